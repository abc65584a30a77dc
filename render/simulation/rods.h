#pragma once

#include "render/simulation/grab.h"
#include "render/simulation/leaders.h"

#include <QByteArray>

namespace coif {

/// The simulation state of one groom's guides, each an elastic rod, and the dispatches that step it.
class Rods {
public:
    /// Solves the rest state again if anything that it depends on has changed. `crowdCell` is the cell size
    /// of the groom's self-collision grid; `scratch` may be shared by all grooms.
    void prepare(Recorder& recorder, const GpuGroom& groom, vec3 restGravity, float crowdCell,
                 Owned<QRhiBuffer>& scratch);

    /// Sets the simulation's level of detail. The old level's followers fade back to being simulated, and the
    /// new level's then fade in. If the hair `isAtRest`, the change is immediate.
    void setLevel(Recorder& recorder, const GpuGroom& groom, int level, bool isAtRest);
    int level() const { return m_level; }

    /// A grab has two steps. reach() runs for every groom, to find the depth of the nearest hair under the
    /// pointer. grip() then attaches each groom's guide points at that depth to the pointer.
    void reach(Recorder& recorder, const GpuGroom& groom, const Grab& grab, QRhiBuffer& hand) const;
    void grip(Recorder& recorder, const GpuGroom& groom, const Grab& grab, QRhiBuffer& hand);

    /// Runs one tick. `job` holds the inputs that do not come from the groom. Returns the number of guides
    /// simulated.
    uint32_t step(Recorder& recorder, const GpuGroom& groom, glsl::RodJob job, QRhiBuffer* coarseKeys,
                  QRhiBuffer* crowd);

private:
    /// All that the rest state depends on.
    struct RestInputs {
        std::shared_ptr<const GroomGeometry> geometry;
        vec3 gravity{0};
        QByteArray fieldsKey;
        float crowdCell = 0;
        float reach = 0; ///< See StrandShape. The stack changes it too.

        bool operator==(const RestInputs&) const = default;
    };

    Bindings bindings(const GpuGroom& groom, const Uniforms& data, QRhiBuffer& grid) const;
    void dispatchHand(Recorder& recorder, ShaderName shader, const GpuGroom& groom, const Grab& grab,
                      QRhiBuffer& hand) const;

    RestInputs m_rest;
    uint32_t m_rodPoints = 0;
    bool m_areNew = true;
    bool m_isGripped = false;
    bool m_isReleasing = false;
    int m_level = 0;
    int m_fadeTicks = 0; ///< Until the followers are no longer simulated.
    uint32_t m_leaderCount = 0;
    std::shared_ptr<const Guides> m_linkedGuides;
    Owned<QRhiBuffer> m_rods;
    Owned<QRhiBuffer> m_points;
    Owned<QRhiBuffer> m_painted;
    Owned<QRhiBuffer> m_links;
    Owned<QRhiBuffer> m_noCrowd; ///< A placeholder binding, for a groom without self-collision.
};

} // namespace coif

#pragma once

#include "render/simulation/grab.h"
#include "render/simulation/leaders.h"

#include <QByteArray>

namespace coif {

/// What the kernels keep of one groom's guides, and their dispatches.
class Rods {
public:
    /// Solves the rest state again if anything that it depends on has changed. `crowdCell` is that of the
    /// grid that the groom is in; `scratch` may be shared by all grooms.
    void prepare(Recorder& recorder, const GpuGroom& groom, vec3 restGravity, float crowdCell,
                 Owned<QRhiBuffer>& scratch);

    /// The old level lets its followers go gradually, and the new one takes them up so, unless the hair
    /// `isAtRest`.
    void setLevel(Recorder& recorder, const GpuGroom& groom, int level, bool isAtRest);
    int level() const { return m_level; }

    /// Every groom reaches for the nearest hair, and then each closes the hand on what it has there.
    void reach(Recorder& recorder, const GpuGroom& groom, const Grab& grab, QRhiBuffer& hand) const;
    void grip(Recorder& recorder, const GpuGroom& groom, const Grab& grab, QRhiBuffer& hand);

    /// One tick. `job` has what does not come from the groom itself. Returns the guides simulated.
    uint32_t step(Recorder& recorder, const GpuGroom& groom, glsl::RodJob job, QRhiBuffer* coarseKeys,
                  QRhiBuffer* crowd);

private:
    /// All that the rest state depends on.
    struct RestInputs {
        std::shared_ptr<const GroomGeometry> geometry;
        vec3 gravity{0};
        QByteArray fieldsKey;
        float crowdCell = 0;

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
    Owned<QRhiBuffer> m_noCrowd; ///< Is bound where a groom is in none.
};

} // namespace coif

#pragma once

#include "render/grooms/gpu_groom.h"
#include "render/simulation/grab.h"

namespace coif {

using GpuGrooms = std::map<GroomId, GpuGroom>;

/// The clock, and the steps that move guides.
class Simulation {
public:
    /// A longer frame is simulated as this long, so that a hitch cannot snowball.
    static constexpr double longestFrameSeconds = 0.1;

    /// Runs the whole substeps that fit and carries the rest over. Returns whether any guide was stepped.
    bool advance(Recorder& recorder, const GpuGrooms& grooms, const Environment& environment, double seconds,
                 const std::set<GroomId>& leftOut);

    /// Takes the grooms' present places as where they have always been, so that a move flings no hair.
    void forgetMoves() { m_positions.clear(); }
    /// Holds until it is set again; nothing lets go.
    void setGrab(const std::optional<Grab>& grab) { m_grab = grab; }
    /// Whether wind blows or a groom has moved, now or so lately that its hair may still swing.
    bool isStirred(const GpuGrooms& grooms, const Environment& environment) const;
    /// Whether any hair may be away from rest.
    bool hasMoved() const { return m_stirredAt.has_value(); }

    double seconds() const;
    void setClock(double seconds, bool hasMoved);

private:
    int64_t m_substeps = 0;
    double m_carriedSeconds = 0;
    std::optional<int64_t> m_stirredAt;
    std::optional<Grab> m_grab;
    std::map<GroomId, vec3> m_positions;
};

} // namespace coif

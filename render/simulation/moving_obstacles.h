#pragma once

#include "render/simulation/leaders.h"
#include "render/simulation/simulation.h"
#include "render/simulation/skin/skin_grid.h"

#include <map>

namespace coif {

/// Keeps each groom's obstacles where its skin and its colliders are now. A groom whose meshes are in their
/// rest pose keeps the distance grid that it grew with, which costs nothing.
class MovingObstacles {
public:
    enum class Purpose { Drawing, Tick, TickAfterJump };

    /// For a tick it leaves out the grooms that are not simulated.
    void place(Recorder& recorder, GpuGrooms& grooms, const PosedScene& scene,
               const std::optional<Viewpoint>& viewpoint, const std::set<GroomId>& leftOut, Purpose purpose);

    const Surroundings& surroundings(GroomId groom) const { return m_grooms.at(groom).surroundings; }
    /// Null if the groom has the grid that it grew with.
    const SkinGrid* grid(GroomId groom) const { return m_grooms.at(groom).grid; }

private:
    struct Placed {
        Surroundings surroundings;
        const SkinGrid* grid = nullptr;
    };
    struct SharedGrid {
        SkinGrid grid;
        SkinGrid::Request request;
        bool isUsed = false;
        bool isNeeded = false;
        int level = 0;
    };

    SharedGrid& gridFor(const GpuGroom& groom, const Surroundings& surroundings);

    std::map<GroomId, Placed> m_grooms;
    /// Keyed by the entity that the grooms grow on and then by their colliders, so that a scalp, brows and a
    /// beard share a grid.
    std::map<std::vector<EntityId>, SharedGrid> m_grids;
    FacetCache m_facets;
};

} // namespace coif

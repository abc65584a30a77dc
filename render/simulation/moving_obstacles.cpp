#include "render/simulation/moving_obstacles.h"

#include "core/groom/grown/geometry.h"
#include "render/simulation/crowd.h"

#include <algorithm>

namespace coif {

MovingObstacles::SharedGrid& MovingObstacles::gridFor(const GpuGroom& groom,
                                                      const Surroundings& surroundings) {
    const GrownGroom& grown = groom.grown();
    std::vector<EntityId> key{grown.ground};
    for (const Body& body : surroundings.meshes)
        key.push_back(body.entity);
    SharedGrid& shared = m_grids[key];
    if (!std::exchange(shared.isUsed, true)) {
        const Obstacles& atRest = *grown.geometry->obstacles;
        const bool isGroundAlone =
            key.size() == 2 && key[1] == grown.ground && atRest.proxies.size() == surroundings.proxies.size();
        shared.request = {.bodies = surroundings.meshes,
                          .restGrid = isGroundAlone ? atRest.grid : nullptr,
                          .level = std::numeric_limits<int>::max()};
    }
    shared.request.hair.add(reachOf(groom));
    return shared;
}

void MovingObstacles::place(Recorder& recorder, GpuGrooms& grooms, const PosedScene& scene,
                            const std::optional<Viewpoint>& viewpoint, const std::set<GroomId>& leftOut,
                            Purpose purpose) {
    m_grooms.clear();
    for (auto& [key, shared] : m_grids)
        shared.isUsed = shared.isNeeded = false;
    for (auto& [id, groom] : grooms) {
        // Reset first, so that if anything below fails, no groom points to a deleted grid.
        groom.setObstacles(nullptr, groom.grown().geometry->obstacles->kernel().obstacles);
        if (groom.grown().guideCount() == 0)
            continue;
        Placed& placed = m_grooms[id];
        placed.surroundings = Surroundings(groom.grown(), scene.rest, scene.moment);
        if (placed.surroundings.meshesAreAtRest)
            continue;
        SharedGrid& shared = gridFor(groom, placed.surroundings);
        shared.request.level =
            std::min(shared.request.level, simulationLevel(groom, viewpoint, shared.level));
        const GroomFields& fields = groom.grown().fields;
        shared.isNeeded |=
            !leftOut.contains(id) && (purpose == Purpose::Drawing ? fields.visible : fields.simulate);
        placed.grid = &shared.grid;
    }
    std::erase_if(m_grids, [](const auto& entry) { return !entry.second.isUsed; });

    std::vector<SkinGrid*> stale;
    for (auto& [key, shared] : m_grids) {
        shared.level = shared.request.level;
        shared.request.isTick = purpose != Purpose::Drawing;
        shared.request.hasPast = purpose == Purpose::Tick;
        if (shared.isNeeded && shared.grid.prepare(recorder, shared.request, m_facets))
            stale.push_back(&shared.grid);
    }
    recorder.sideBySide(stale, [&](SkinGrid* grid) { grid->build(recorder, scene.meshOf); });

    for (const auto& [id, placed] : m_grooms) {
        GpuGroom& groom = grooms.at(id);
        glsl::ObstacleLayout layout = groom.data().obstacles;
        if (!placed.surroundings.proxiesAreAtRest) {
            layout.proxyCount = int(placed.surroundings.proxies.size());
            std::ranges::copy(placed.surroundings.proxies, layout.proxies);
        }
        const bool hasGrid = placed.grid && placed.grid->isBuilt();
        if (hasGrid) {
            layout.gridOrigin = placed.grid->lattice().origin;
            layout.cellsPerMetre = placed.grid->lattice().cellsPerMetre;
            layout.gridSize = placed.grid->lattice().fineSize;
        }
        groom.setObstacles(hasGrid ? &placed.grid->distances() : nullptr, layout);
    }
}

} // namespace coif

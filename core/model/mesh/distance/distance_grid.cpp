#include "core/model/mesh/distance/distance_grid.h"

#include "core/base/error.h"
#include "core/model/mesh/distance/spread.h"

#include <algorithm>

namespace coif {
namespace {

constexpr double nodeBudget = 1e6;
constexpr float marginOfLongestSide = 0.1f; // Never under 8 cells, which is what a cube gets.

DistanceGrid gridAround(const Bounds& bounds) {
    const float margin = marginOfLongestSide * bounds.longestSide();
    const glm::dvec3 extent = glm::dvec3(bounds.size()) + 2.0 * margin;
    DistanceGrid grid;
    grid.cellSize = float(std::cbrt(extent.x * extent.y * extent.z / nodeBudget));
    if (!std::isnormal(grid.cellSize))
        return {};
    grid.size = 2 * ivec3(glm::ceil(0.5 * extent / double(grid.cellSize))) + 1;
    grid.origin = bounds.centre() - grid.cellSize * vec3(grid.size / 2);
    // If the mesh is so far from the origin that floats cannot tell cells apart, rounding uses up the margin,
    // and there is no grid.
    const vec3 low = (bounds.min - grid.origin) / grid.cellSize,
               high = (bounds.max - grid.origin) / grid.cellSize;
    const bool fits =
        glm::all(glm::greaterThan(low, vec3(6))) && glm::all(glm::lessThan(high, vec3(grid.size - 7)));
    return fits ? grid : DistanceGrid();
}

distance::Surface inCells(std::span<const Mesh* const> meshes, const DistanceGrid& grid) {
    distance::Surface surface;
    for (const Mesh* mesh : meshes) {
        const auto base = uint32_t(surface.points.size());
        surface.points.reserve(base + mesh->positions.size());
        surface.triangles.reserve(surface.triangles.size() + mesh->triangles.size());
        for (const vec3 position : mesh->positions)
            surface.points.push_back((position - grid.origin) / grid.cellSize);
        for (const uvec3 triangle : mesh->triangles)
            surface.triangles.push_back(triangle + base);
    }
    return surface;
}

} // namespace

DistanceGrid buildDistanceGrid(std::span<const Mesh* const> meshes, const Progress& progress) {
    const QString activity = Text::tr("Measuring the surface");
    progress.report(activity, 0);
    Bounds bounds;
    for (const Mesh* mesh : meshes) {
        for (const vec3 position : mesh->positions)
            bounds.add(position);
    }
    DistanceGrid grid = gridAround(bounds);
    const distance::Lattice lattice{grid.size};
    if (lattice.count() == 0)
        return {};
    grid.distances.resize(lattice.count());

    const distance::Surface surface = inCells(meshes, grid);
    const std::vector<distance::Side> sides = findSides(surface, lattice);
    progress.report(activity, 0.2f);
    const distance::Band band = findBand(surface, lattice, sides, grid.distances, progress);
    if (band.feet.empty())
        return {};
    progress.report(activity, 0.6f);
    spreadDistances(band, lattice, sides, grid.cellSize, grid.distances);
    return grid;
}

} // namespace coif

#include "render/simulation/skin/skin_grid.h"

#include "render/meshes/gpu_mesh.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace coif {
namespace {

/// The number of nodes at each simulation level. The first gives a bust cells of about 7 mm.
constexpr std::array<uint32_t, 3> nodeBudgets{320'000, 64'000, 16'000};
constexpr uint32_t noKey = 0xffffffffu;

/// Rounds a cell size to steps of about 19%, so that one set of facets serves a body as it moves, and similar
/// bodies too.
float rounded(float cell) {
    return std::exp2(std::round(4 * std::log2(cell)) / 4);
}

double nodesIn(ivec3 size) {
    return double(size.x) * size.y * size.z;
}

/// The part of the bodies that hair can reach, and a margin.
Bounds domainOf(const SkinGrid::Request& request) {
    Bounds domain;
    for (const Body& body : request.bodies) {
        const Bounds whole = body.bounds();
        const Bounds cut{glm::max(whole.min, request.hair.min), glm::min(whole.max, request.hair.max)};
        if (glm::all(glm::lessThanEqual(cut.min, cut.max)))
            domain.add(cut);
    }
    if (domain.isEmpty())
        domain = request.hair;
    return domain.expanded(
        std::max({0.08f * domain.longestSide(), 0.03f * request.hair.longestSide(), 1e-4f}));
}

} // namespace

void SkinGrid::placeLattice(Recorder& recorder, const Request& request) {
    // Cleared first, so that if an allocation fails, the next request rebuilds the grid.
    const bool wasBuilt = std::exchange(m_isBuilt, false);
    const uint32_t budget = nodeBudgets.at(std::size_t(request.level));
    if (std::exchange(m_room, 2 * budget) != 2 * budget || !wasBuilt) {
        Device& device = recorder.device();
        device.fit(m_distances, m_room * sizeof(float));
        device.fit(m_fineKeys, m_room * sizeof(uint32_t));
        device.fit(m_coarseKeys, sizeof(uvec4) * 2 * coarseRoom());
        recorder.fill(*m_fineKeys, m_room, noKey);
        recorder.fill(*m_coarseKeys, std::size_t(8) * coarseRoom(), noKey);
        m_lattice.firstCoarse = 0;
    }

    // The nodes stay where they are for as long as they can, or hair that lies on the skin would feel them
    // move.
    const Bounds domain = domainOf(request);
    const vec3 extent = domain.size();
    // The grid knows distances up to about eight cells, and a small, quick body must be felt before it has
    // passed.
    const float ideal =
        std::max(std::cbrt(extent.x) * std::cbrt(extent.y) * std::cbrt(extent.z / float(budget)),
                 0.003f * request.hair.longestSide());
    if (m_cell < 0.8f * ideal || m_cell > 1.4f * ideal)
        m_cell = rounded(ideal);
    for (;; m_cell = rounded(1.2f * m_cell)) {
        const float coarseCell = glsl::finePerCoarse * m_cell;
        const vec3 low = glm::floor(domain.min / coarseCell);
        const ivec3 cells(glm::ceil(domain.max / coarseCell) - low);
        m_lattice = {low * coarseCell, 1 / m_cell, glsl::finePerCoarse * cells + 1, m_lattice.firstCoarse,
                     cells + 2};
        if (nodesIn(m_lattice.fineSize) <= m_room && nodesIn(m_lattice.coarseSize) <= coarseRoom())
            return;
    }
}

bool SkinGrid::prepare(Recorder& recorder, const Request& request, FacetCache& cache) {
    const bool isNewToTicks = request.isTick && !haveSamePlacements(request.bodies, m_tickBodies);
    if (request.isTick)
        m_moves = isNewToTicks && request.hasPast;
    if (m_isBuilt && !isNewToTicks && haveSamePlacements(request.bodies, m_bodies) &&
        request.hair == m_hair && m_room == 2 * nodeBudgets.at(std::size_t(request.level)))
        return false;

    placeLattice(recorder, request);
    m_parts.resize(request.bodies.size());
    for (std::size_t i = 0; i < m_parts.size(); ++i) {
        const Body& body = request.bodies[i];
        const float growth = glm::determinant(mat3(body.toGroom)) / glm::determinant(body.restStretch);
        const float restCell = rounded(m_cell / std::clamp(std::cbrt(std::abs(growth)), 1e-3f, 1e3f));
        auto facets =
            cache.facetsOf(recorder, body, restCell, float(m_room), i == 0 ? request.restGrid : nullptr);
        if (facets != m_parts[i].facets) {
            recorder.device().fit(m_parts[i].pastCorners,
                                  sizeof(vec4) * 3 * std::max(facets->coarseCount, 1u));
            m_parts[i].facets = std::move(facets);
            m_parts[i].hasPast = false;
        }

        m_moves &= m_parts[i].hasPast;
    }
    m_bodies.assign(request.bodies.begin(), request.bodies.end());
    if (request.isTick)
        m_tickBodies = m_bodies;
    m_hair = request.hair;
    m_isTick = request.isTick;
    return true;
}

void SkinGrid::build(Recorder& recorder, const PosedMeshOf& meshOf) {
    using namespace glsl;
    SkinGridJob job{.isTick = m_isTick, .staleCoarse = m_lattice.firstCoarse, .coarseRoom = coarseRoom()};
    m_lattice.firstCoarse = coarseRoom() - m_lattice.firstCoarse;
    job.lattice = m_lattice;
    const Bindings keys{bind::write(own0Slot, *m_fineKeys), bind::write(own1Slot, *m_coarseKeys)};
    for (std::size_t i = 0; i < m_parts.size(); ++i) {
        Part& part = m_parts[i];
        const RestSkin& skin = *part.facets->skin;
        const GpuMesh& mesh = meshOf(m_bodies[i].entity);
        job.toGroom = m_bodies[i].toGroom;
        job.restSize = skin.grid->size;
        job.restCellMetres = skin.grid->cellSize;
        job.facetCount = part.facets->count;
        job.coarseFacets = part.facets->coarseCount;
        job.hasPast = m_moves;
        job.vertexFloats = GpuMesh::vertexFloats;
        job.mirroring = glm::determinant(skin.stretch) < 0 ? -1.0f : 1.0f;
        recorder.dispatchThreads(
            "simulation/skin/scatter.comp",
            keys + Bindings{bind::uniforms(jobSlot, recorder.uniforms(job)),
                            bind::read(own2Slot, *part.facets->buffer), bind::read(own3Slot, mesh.vertices()),
                            bind::read(own4Slot, mesh.indices()), bind::write(own5Slot, *part.pastCorners),
                            bind::read(gridSlot, *skin.distances)},
            job.facetCount);
        part.hasPast |= m_isTick;
    }
    recorder.dispatchThreads(
        "simulation/skin/resolve.comp",
        keys + Bindings{bind::uniforms(jobSlot, recorder.uniforms(job)), bind::write(gridSlot, *m_distances)},
        std::max(std::size_t(nodesIn(m_lattice.fineSize)), std::size_t(coarseRoom())));
    m_isBuilt = true;
}

} // namespace coif

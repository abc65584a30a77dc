#include "render/meshes/coarse_meshes.h"

#include "core/groom/grown/deformation.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace coif {
namespace {

constexpr float tolerancePixels = 1.0f / 3;
/// The simplification error allowed at level 0, as a share of the mesh's radius.
constexpr float finestShare = 1.0f / 1024;
constexpr int coarsestLevel = 4;
/// Smaller meshes cost nothing to draw, and larger ones would stall the frame that simplifies them.
constexpr std::size_t fewestTriangles = 4000;
constexpr std::size_t mostTriangles = 250'000;

struct Attributes {
    vec3 normal;
    vec2 uv;
};

CoarseTriangles simplified(Recorder& recorder, const Mesh& mesh, float error) {
    std::vector<Attributes> attributes(mesh.positions.size());
    for (std::size_t i = 0; i < attributes.size(); ++i)
        attributes[i] = {mesh.normals[i], mesh.uvsOfTextures()[i]};
    constexpr std::array weights{0.5f, 0.5f, 0.5f, 10.0f, 10.0f};

    std::vector<uint32_t> indices;
    CoarseTriangles coarse{.partStarts = {0}};
    for (const MeshPart& part : mesh.parts) {
        const std::span own(&mesh.triangles.front().x + 3 * std::size_t(part.firstTriangle),
                            3 * std::size_t(part.triangleCount));
        const std::size_t start = indices.size();
        indices.insert(indices.end(), own.begin(), own.end());
        if (!part.isCutOut && !own.empty()) {
            // Locked borders leave no cracks between the parts.
            const std::size_t count = meshopt_simplifyWithAttributes(
                &indices[start], own.data(), own.size(), &mesh.positions.front().x, mesh.positions.size(),
                sizeof(vec3), &attributes.front().normal.x, sizeof(Attributes), weights.data(),
                part.texture.isNull() ? 3 : weights.size(), nullptr, 0, error,
                meshopt_SimplifyLockBorder | meshopt_SimplifySparse | meshopt_SimplifyErrorAbsolute, nullptr);
            indices.resize(start + count);
        }
        coarse.partStarts.push_back(uint32_t(indices.size() / 3));
    }
    coarse.indices = recorder.bufferOf(indices, QRhiBuffer::IndexBuffer);
    return coarse;
}

} // namespace

const CoarseTriangles* CoarseMeshes::choose(Recorder& recorder, const PlacedMesh& placed,
                                            const glsl::FrameData& frame) {
    const Mesh& mesh = *placed.mesh;
    // Skinned meshes are not simplified: a limb that is straight at rest would lose the triangles it needs to
    // bend.
    const bool bends = placed.deformation && placed.deformation->rig;
    if (bends || mesh.triangles.size() < fewestTriangles || mesh.triangles.size() > mostTriangles)
        return nullptr;
    const Bounds bounds = placed.bounds();
    const float distance = glm::distance(frame.eye, glm::clamp(frame.eye, bounds.min, bounds.max));
    const mat3 axes(placed.toWorld);
    const float scale = std::max({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])});
    const float finest = finestShare * mesh.bounds.radius();
    const float allowed = tolerancePixels * distance / (frame.focal * scale * finest);
    if (!(allowed >= 1))
        return nullptr;

    const int level = std::min(std::ilogb(allowed), coarsestLevel);
    std::map<int, CoarseTriangles>& levels = m_levels[placed.mesh];
    if (!levels.contains(level))
        levels.emplace(level, simplified(recorder, mesh, std::ldexp(finest, level)));
    return &levels.at(level);
}

void CoarseMeshes::forgetAllBut(std::span<const PlacedMesh> meshes) {
    std::erase_if(m_levels, [&](const auto& entry) {
        return std::ranges::count(meshes, entry.first, &PlacedMesh::mesh) == 0;
    });
}

} // namespace coif

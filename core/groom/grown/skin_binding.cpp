#include "core/groom/grown/skin_binding.h"

#include "core/base/parallel.h"
#include "core/groom/grown/geometry.h"
#include "core/model/mesh/mesh_cache.h"

namespace coif {
namespace {

SkinBinding skinBindingAt(const Surface& surface, const Deformation& deformation, const TrianglePoint& place,
                          vec3 root) {
    const uvec3 corners = surface.mesh().triangles[place.triangle];
    const vec2 weights = place.barycentric;
    const vec3 normal = interpolate(deformation.mesh->normals, corners, weights);
    return {.corners = corners,
            .second = weights.x,
            .lift = root - interpolate(surface.mesh().positions, corners, weights),
            .third = weights.y,
            .normal = glsl::transformedNormal(deformation.restStretch, normal)};
}

/// Returns a function from a root to its SkinBinding. Imported roots have no triangle, so they are attached
/// to the closest skin.
auto skinBindingFinder(const GroomGeometry& geometry, const Deformation& deformation) {
    return [&, tree = geometry.source ? &geometry.surface->tree() : nullptr](const Root& root) {
        const TrianglePoint place =
            tree ? tree->closest(root.position).value_or(TrianglePoint()) : root.place();
        return skinBindingAt(*geometry.surface, deformation, place, root.position);
    };
}

} // namespace

std::vector<GuideRoot> restRootsOf(const Guides& guides) {
    std::vector<GuideRoot> roots(guides.count());
    for (std::size_t i = 0; i < roots.size(); ++i)
        roots[i] = guides.restRoot(i);
    return roots;
}

std::vector<SkinBinding> guideSkinBindings(const GroomGeometry& geometry, const Deformation& deformation) {
    std::vector<SkinBinding> skinBindings(geometry.guides->count());
    std::ranges::transform(geometry.generated->roots, skinBindings.begin(),
                           skinBindingFinder(geometry, deformation));
    return skinBindings;
}

std::vector<SkinBinding> clumpSkinBindings(const GroomGeometry& geometry, const Deformation& deformation) {
    std::vector<SkinBinding> skinBindings(geometry.binding->clumps.size());
    std::ranges::transform(geometry.binding->binder->roots(), skinBindings.begin(),
                           skinBindingFinder(geometry, deformation));
    return skinBindings;
}

std::vector<SkinBinding> strandSkinBindings(const GroomGeometry& geometry, const Deformation& deformation) {
    const Binding& binding = *geometry.binding;
    const auto finder = skinBindingFinder(geometry, deformation);
    std::vector<SkinBinding> skinBindings(binding.slotCount);
    parallelFor(binding.roots.chunkCount(), [&](std::size_t c) {
        std::ranges::transform(binding.roots.chunk(c), skinBindings.begin() + binding.chunkSlots[c], finder);
    });
    return skinBindings;
}

PosedSkin::PosedSkin(const Deformation& deformation) : m_stretch(deformation.stretch) {
    const Mesh mesh = deformed(deformation);
    const std::vector<vec4> turns = boneTurns(deformation);
    m_vertices.resize(mesh.positions.size());
    parallelFor(m_vertices.size(), [&](std::size_t i) {
        vec4 turn = deformation.rig ? vec4(0) : glsl::noRotation();
        for (std::size_t k = 0; deformation.rig && k < Influence::most; ++k)
            turn +=
                deformation.rig->influences[i].weights[k] * turns[deformation.rig->influences[i].bones[k]];
        m_vertices[i] = {mesh.positions[i], mesh.normals[i],
                         deformation.pose.cached ? deformation.pose.cached->turns[i] : turn};
    });
}

GuideRoot PosedSkin::rootOn(const SkinBinding& skinBinding) const {
    return glsl::rootOn(skinBinding, m_vertices[skinBinding.corners.x], m_vertices[skinBinding.corners.y],
                        m_vertices[skinBinding.corners.z], m_stretch);
}

} // namespace coif

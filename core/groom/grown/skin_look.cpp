#include "core/groom/grown/skin_look.h"

#include "core/groom/grown/geometry.h"
#include "core/groom/kernel/pigment.h"
#include "core/groom/roots/mask.h"

#include <algorithm>

namespace coif {
namespace {

/// Whether roots can grow on over half of the skin, however thinly.
bool coversItsMesh(const GrownGroom& groom) {
    const GroomGeometry& geometry = *groom.geometry;
    const Mesh& mesh = geometry.surface->mesh();
    const PaintMap& density = geometry.paintAndSculpt.map(MapKind::Density);
    float balance = 0;
    for (std::size_t i = 0; i < mesh.triangles.size(); i += 1 + mesh.triangles.size() / 500) {
        const float area = glm::length(areaVector(mesh, mesh.triangles[i]));
        balance += geometry.mask->weight(density, uint32_t(i), vec2(1.0f / 3)) > 0.1f ? area : -area;
    }
    return balance > 0;
}

} // namespace

PartLook lookOf(const PlacedMesh& placed, const MeshPart& part) {
    constexpr Color clay{{0.40f, 0.285f, 0.225f}};
    const bool isWet = part.kind == PartKind::Eye || part.kind == PartKind::Iris ||
                       part.kind == PartKind::Tongue || part.kind == PartKind::Teeth;
    const bool hasOwn = part.color || !part.texture.isNull();
    if (placed.component.color && (part.kind == PartKind::Skin || !hasOwn))
        return {*placed.component.color};
    if (!part.texture.isNull())
        return {part.color.value_or(Color()), true, isWet};
    const bool isFurred = placed.fur && (placed.fur->parts.isEmpty() || part.isAmong(placed.fur->parts));
    return {part.color.value_or(isFurred ? placed.fur->color : clay), false, isWet};
}

void colorSkinUnderFur(GrownScene& scene) {
    for (const GrownGroom& groom : scene.grooms) {
        const GroomGeometry& geometry = *groom.geometry;
        // Fur on a patch of a mesh must not colour all of it.
        if (!groom.fields.colorsSkin || !groom.fields.visible || !geometry.mask || !coversItsMesh(groom))
            continue;
        const auto placed = std::ranges::find(scene.meshes, groom.ground, &PlacedMesh::entity);
        // Skin lies in the fur's shade.
        const Color shaded{0.25f * hairColor(groom.fields.melanin, groom.fields.redness).rgb *
                           groom.fields.dye.rgb};
        if (placed != scene.meshes.end() && !placed->fur)
            placed->fur = {shaded, groom.fields.parts};
    }
}

} // namespace coif

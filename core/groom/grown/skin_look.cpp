#include "core/groom/grown/skin_look.h"

#include "core/groom/grown/geometry.h"
#include "core/groom/kernel/pigment.h"

#include <algorithm>

namespace coif {

PartLook lookOf(const PlacedMesh& placed, const MeshPart& part) {
    constexpr Color clay{{0.40f, 0.285f, 0.225f}};
    const bool isWet = part.kind == PartKind::Eye || part.kind == PartKind::Iris ||
                       part.kind == PartKind::Tongue || part.kind == PartKind::Teeth;
    const bool hasOwn = part.color || !part.texture.isNull();
    if (placed.component.color && (part.kind == PartKind::Skin || !hasOwn))
        return {*placed.component.color};
    if (!part.texture.isNull())
        return {part.color.value_or(Color()), true, isWet};
    return {part.color.value_or(placed.furColor.value_or(clay)), false, isWet};
}

void colorSkinUnderFur(GrownScene& scene) {
    for (const GrownGroom& groom : scene.grooms) {
        const GroomGeometry& geometry = *groom.geometry;
        // Fur on a patch of a mesh must not colour all of it.
        if (!groom.fields.colorsSkin || !groom.fields.visible || !geometry.mask ||
            !(float(groom.strandCount()) > 0.5f * geometry.rootDensity * geometry.surface->area()))
            continue;
        const auto placed = std::ranges::find(scene.meshes, groom.ground, &PlacedMesh::entity);
        // Skin lies in the fur's shade.
        if (placed != scene.meshes.end() && !placed->furColor)
            placed->furColor = Color{0.45f * hairColor(groom.fields.melanin, groom.fields.redness).rgb *
                                     groom.fields.dye.rgb};
    }
}

} // namespace coif

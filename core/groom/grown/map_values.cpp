#include "core/groom/grown/map_values.h"

#include "core/groom/grown/geometry.h"

namespace coif {

float valueBelowPaint(const GrownGroom& groom, MapKind kind, uint32_t triangle, vec2 barycentric) {
    switch (kind) {
    case MapKind::Density:
        return groom.geometry->mask->weight(groom.geometry->surface->mesh().triangles[triangle], barycentric);
    case MapKind::LodFinest:
        return 0.5f * float(groom.fields.lodFinest);
    case MapKind::LodCoarsest:
        return 0.5f * float(groom.fields.lodCoarsest);
    default:
        return 1;
    }
}

float mapValue(const GrownGroom& groom, MapKind kind, uint32_t triangle, vec2 barycentric) {
    return groom.geometry->paintAndSculpt.map(kind).valueAt(
        triangle, barycentric, valueBelowPaint(groom, kind, triangle, barycentric));
}

} // namespace coif

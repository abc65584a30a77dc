#include "core/groom/grown/map_values.h"

#include "core/groom/grown/geometry.h"

namespace coif {

float valueBelowPaint(const GrownGroom& groom, const MapId& map, uint32_t triangle, vec2 barycentric) {
    const std::optional<MapKind> kind = map.kind();
    if (!kind)
        return 0;
    switch (*kind) {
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

float mapValue(const GrownGroom& groom, const MapId& map, uint32_t triangle, vec2 barycentric) {
    return groom.geometry->paintAndSculpt.channels(map).front().valueAt(
        triangle, barycentric, valueBelowPaint(groom, map, triangle, barycentric));
}

vec4 dyeAt(std::span<const PaintMap> dye, uint32_t triangle, vec2 barycentric) {
    vec4 color(0);
    for (int channel = 0; channel < 3; ++channel) {
        const vec2 paint = dye[channel].paintAt(triangle, barycentric);
        if (paint.y <= 0)
            return vec4(0);
        color[channel] = std::min(paint.x / paint.y, 1.0f);
        color.w = paint.y;
    }
    return color;
}

bool canPaint(const GrownGroom& groom, const MapId& map) {
    return groom.geometry->surface && (groom.geometry->mask || !map.kind());
}

} // namespace coif

#include "core/model/mesh/built_in/bust.h"

#include "core/model/mesh/built_in/anatomy.h"
#include "core/model/mesh/built_in/contour.h"

namespace coif::bust {

using namespace clay;

namespace {

/// The origin of the anatomy, in millimetres above the cut. It puts the middle of the chest over z = 0.
constexpr vec3 anatomyOrigin(0, 340, 25);

vec3 toAnatomy(vec3 point) {
    return vec3(std::abs(point.x), point.y, point.z) - anatomyOrigin;
}

float distanceAt(vec3 point) {
    const vec3 p = toAnatomy(point);
    return withEar(p, withBody(p, headDistance(p)));
}

Detail detailAt(vec3 point) {
    const vec3 p = toAnatomy(point);
    const bool inFace = p.z > 55 && p.x < 55;
    // The creases of the eyelids and lips are too shallow for the split test to detect from a larger cell.
    if (inFace && ((p.x > 12 && p.y > -10 && p.y < 13) || (p.x < 30 && p.y > -76 && p.y < -52)))
        return {2, 0.12f};
    if (inFace && p.y > -100 && p.y < 30)
        return {4, 0.11f};
    if (p.y > -125)
        return {7, 0.24f};
    return {14, 0.33f};
}

/// A cylindrical mapping about the neck, with the seam at the back. Over the cranium v follows the arc, not
/// the height.
vec2 uvAt(vec3 point) {
    constexpr float craniumRadius = 80;
    const vec3 p = toAnatomy(point) - vec3(0, 0, -15);
    const float rise = p.y > 0 ? craniumRadius * std::atan2(p.y, std::hypot(p.x, p.z)) : p.y;
    return {glm::clamp(0.5f + std::atan2(p.x, p.z) / (2 * pi), 0.5f, 1.0f),
            (anatomyOrigin.y + rise) / (anatomyOrigin.y + 0.5f * pi * craniumRadius)};
}

/// Closes the cut with a fan. The fan has vertices of its own, so that the rim stays sharp.
void addBase(Mesh& half) {
    constexpr vec3 down(0, -1, 0);
    const auto addFlat = [&](vec3 at) { return addVertex(half, at, down, 0.5f + vec2(at.x, at.z) / 500.0f); };
    const uint32_t hub = addFlat(vec3(0));
    for (size_t i = 0, count = half.triangles.size(); i < count; ++i) {
        for (int side = 0; side < 3; ++side) {
            const vec3 from = half.positions[half.triangles[i][side]];
            const vec3 to = half.positions[half.triangles[i][(side + 1) % 3]];
            if (from.y == 0 && to.y == 0) {
                const uint32_t first = addFlat(to);
                half.triangles.emplace_back(hub, first, addFlat(from));
            }
        }
    }
}

} // namespace

Mesh surface() {
    Mesh mesh = contour({distanceAt, detailAt, {{0, 0, -130}, {230, 470, 160}}, 0.8125f});
    for (const vec3 position : mesh.positions)
        mesh.uvs.push_back(uvAt(position));
    addBase(mesh);
    addMirrorImage(mesh);
    for (vec3& position : mesh.positions)
        position *= 0.001f;
    return mesh;
}

} // namespace coif::bust

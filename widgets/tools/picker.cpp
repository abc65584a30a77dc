#include "widgets/tools/picker.h"

#include "core/groom/grown/geometry.h"
#include "core/groom/grown/mirror.h"
#include "core/groom/grown/shape.h"
#include "core/groom/guides/guides.h"
#include "core/groom/surface/surface.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace coif {

Picker::Picker(GrownGroom groom, const Camera& camera, int heightPixels)
    : m_groom(std::move(groom)), m_screen(camera, heightPixels) {}

vec3 Picker::toGrown(vec3 point) const {
    return (point - vec3(m_groom.toWorld[3])) * mat3(m_groom.toWorld);
}

vec3 Picker::mirrored(vec3 point) const {
    return transformPoint(m_groom.toWorld * mirrorOf(*m_groom.geometry), toGrown(point));
}

std::vector<vec3> Picker::mirrored(std::vector<vec3> points) const {
    for (vec3& point : points)
        point = mirrored(point);
    return points;
}

std::optional<TrianglePoint> Picker::skinAt(vec2 position) const {
    const auto& surface = m_groom.geometry->surface;
    if (!surface)
        return std::nullopt;
    return surface->tree().castRay(toGrown(m_screen.eye),
                                   m_screen.rayThrough(position) * mat3(m_groom.toWorld));
}

std::optional<float> Picker::skinDepth(vec2 position) const {
    const std::optional<TrianglePoint> hit = skinAt(position);
    if (!hit)
        return std::nullopt;
    return transformPoint(m_screen.toView * m_groom.toWorld, hit->position).z;
}

bool Picker::isBehindSkin(vec2 position, float depth) const {
    constexpr float slackPixels = 6;
    return depth - metres(slackPixels * pixel(), depth) > skinDepth(position).value_or(depth);
}

float Picker::middleDepth() const {
    const Guides& guides = *m_groom.geometry->guides;
    Bounds roots;
    for (std::size_t i = 0; i < guides.count(); ++i)
        roots.add(vec3(guides.guide(i)[0].position));
    const vec3 middle = transformPoint(m_groom.toWorld, roots.isEmpty() ? vec3(0) : roots.centre());
    return std::max(m_screen.depthOf(middle), 0.1f * m_groom.geometry->meshSize);
}

std::optional<float> Picker::hairDepth(vec2 position, float reach) const {
    // Hair beside the pointer is preferred to what is directly under it only if the gain in depth is at least
    // this many times the sideways distance.
    constexpr float asideCost = 3;
    std::optional<float> depth = skinDepth(position);
    float best = depth.value_or(std::numeric_limits<float>::max());

    const Guides& guides = *m_groom.geometry->guides;
    const mat4 toView = m_screen.toView * m_groom.toWorld;
    const auto covered = std::size_t(std::ceil(strandShape(m_groom).reach * float(guides.pointsPerGuide)));
    for (std::size_t i = 0; i < guides.count(); ++i) {
        for (const CurvePoint& point :
             guides.guide(i).first(std::min<std::size_t>(covered, guides.pointsPerGuide))) {
            const vec3 view = transformPoint(toView, vec3(point.position));
            const float aside = glm::distance(vec2(view), position * m_screen.slope * view.z);
            if (view.z > 0 && aside < metres(reach, view.z) && view.z + asideCost * aside < best) {
                best = view.z + asideCost * aside;
                depth = view.z;
            }
        }
    }
    return depth;
}

bool Picker::isFur() const {
    constexpr float furShare = 0.1f;
    const GroomGeometry& geometry = *m_groom.geometry;
    return geometry.mask && strandShape(m_groom).axisLength < furShare * geometry.meshSize;
}

} // namespace coif

#include "core/brushes/area_paint.h"

#include "core/base/polygon.h"
#include "core/groom/curves/polyline.h"
#include "core/groom/surface/face_painter.h"

#include <algorithm>

namespace coif {

PaintArea lassoArea(const Surface& surface, const Sight& sight, std::span<const vec3> corners, bool through) {
    // About a millimetre on a bust.
    const float edge = surface.mesh().bounds.longestSide() / 400;
    const auto depthOf = [sight, polygon = sight.placesOf(corners)](vec3 point) {
        return insidePolygon(polygon, sight.placeOf(point)) / sight.scaleAt(point);
    };
    return {[=](vec3 point) { return glm::clamp(0.5f + 0.5f * depthOf(point) / edge, 0.0f, 1.0f); },
            [=](vec3 centre, float radius) -> std::optional<float> {
                const float depth = depthOf(centre);
                if (depth < -1.2f * radius - edge)
                    return std::nullopt;
                return depth > 1.2f * radius + edge ? std::numeric_limits<float>::max() : edge;
            },
            through ? std::nullopt : std::optional(sight)};
}

PaintArea gradientArea(vec3 from, vec3 to) {
    const float length = glm::distance(from, to);
    const auto shareOf = [=](vec3 point) { return glm::dot(point - from, to - from) / (length * length); };
    return {[=](vec3 point) { return glm::clamp(1 - shareOf(point), 0.0f, 1.0f); },
            [=](vec3 centre, float radius) -> std::optional<float> {
                const float share = shareOf(centre), reach = radius / length;
                if (share - reach > 1)
                    return std::nullopt;
                // Between its ends the gradient is linear, as the paint of one piece is.
                const bool hasEnd = std::abs(share) < reach || std::abs(share - 1) < reach;
                return hasEnd ? length / 12 : std::numeric_limits<float>::max();
            }};
}

PaintArea lineArea(std::vector<vec3> line, float width) {
    const Shared shared(std::move(line));
    const auto distanceOf = [shared](vec3 point) { return nearestOnLine(*shared, point).distance; };
    return {[=](vec3 point) { return 1 - glm::smoothstep(0.3f * width, 0.6f * width, distanceOf(point)); },
            [=](vec3 centre, float radius) {
                return distanceOf(centre) > radius + width ? std::nullopt : std::optional(width / 3);
            }};
}

PaintArea strokeThrough(const Stroke& stroke, vec3 eye, bool speckles) {
    const Sight sight(eye, std::array{stroke.points.front().position});
    // The stroke as the eye sees it: the sweeps that are already painted, and then the new ones.
    std::vector<Sweep> flat;
    for (std::size_t i = 0; i < stroke.points.size(); ++i) {
        const StrokePoint point{vec3(sight.placeOf(stroke.points[i].position), 0), stroke.points[i].pressure};
        flat.push_back({i == 0 ? point : flat.back().to, point});
    }
    const Shared sweeps(std::move(flat));
    const auto imagesOf = [sight, mirror = stroke.mirror](vec3 point) {
        return std::array{vec3(sight.placeOf(point), 0),
                          vec3(sight.placeOf(mirror ? transformPoint(*mirror, point) : point), 0)};
    };
    const auto coverageOf = [=, &stroke](std::span<const Sweep> some, vec3 point) {
        float best = 0;
        for (const vec3 image : imagesOf(point)) {
            for (const Sweep& sweep : some) {
                const StrokePoint nearest = sweep.nearestTo(image);
                best = std::max(best, stroke.strength * nearest.pressure *
                                          stroke.weightAt(glm::distance(image, nearest.position)));
            }
        }
        return speckles ? best * stroke.speckleAt(point) : best;
    };
    return {[=, &stroke](vec3 point) {
                const float now = coverageOf(std::span(*sweeps).subspan(stroke.done), point);
                const float before = now > 0 ? coverageOf(std::span(*sweeps).first(stroke.done), point) : 0;
                return now > before ? (now - before) / (1 - before) : 0;
            },
            [=, &stroke](vec3 centre, float radius) -> std::optional<float> {
                for (const vec3 image : imagesOf(centre)) {
                    for (const Sweep& sweep : std::span(*sweeps).subspan(stroke.done)) {
                        if (glm::distance(image, sweep.nearestTo(image).position) <
                            stroke.radius + 1.2f * radius * sight.scaleAt(centre))
                            return stroke.radius / 10;
                    }
                }
                return std::nullopt;
            }};
}

PaintMap paintedOver(const PaintMap& map, const Surface& surface, const PaintArea& area, vec2 paint,
                     float strength, const Progress& progress) {
    const Mesh& mesh = surface.mesh();
    const Repaint repaint{
        [&](const std::array<PaintVertex, 3>& piece) {
            const auto [centre, radius] =
                sphereAround(piece[0].position, piece[1].position, piece[2].position);
            const std::optional<float> finest = area.finest(centre, radius);
            // This bounds the memory that one command can ask for.
            return finest ? std::optional(std::max(*finest, 2e-4f * mesh.bounds.longestSide())) : finest;
        },
        [&](const PaintVertex& vertex) {
            const float share = strength * area.coverage(vertex.position);
            return share > 0 ? Paint::rounded(glm::mix(vertex.paint.exact(), paint, share)) : vertex.paint;
        }};
    const auto repaintOf = [&](uint32_t index) -> std::optional<Repaint> {
        const uvec3 triangle = mesh.triangles[index];
        const auto [centre, radius] =
            sphereAround(mesh.positions[triangle.x], mesh.positions[triangle.y], mesh.positions[triangle.z]);
        if (!area.finest(centre, radius) || (area.onlySeenBy && area.onlySeenBy->isHidden(centre, &surface)))
            return std::nullopt;
        return repaint;
    };
    return repaintAll(surface, map, repaintOf, progress);
}

} // namespace coif

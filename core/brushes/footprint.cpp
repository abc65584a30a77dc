#include "core/brushes/footprint.h"

#include <algorithm>

namespace coif {

std::vector<Touch> touchesTo(const Surface& surface, const Stroke& stroke, std::size_t point, float reach) {
    const TriangleTree& tree = surface.tree();
    std::vector<Sweep> sweeps = stroke.sweepsTo(point, 0.5f * stroke.radius);
    if (sweeps.size() > 1 && tree.closest(sweeps.front().from.position, stroke.radius) &&
        tree.closest(sweeps.back().to.position, stroke.radius)) {
        for (std::size_t i = 1; i < sweeps.size(); ++i) {
            const vec3 onSkin = tree.closest(sweeps[i].from.position)->position;
            sweeps[i - 1].to.position = sweeps[i].from.position = onSkin;
        }
        // Where the closest point of the skin jumps, as across a hollow, do not paint the gap.
        for (Sweep& sweep : sweeps) {
            if (sweep.length() > 3 * stroke.radius)
                sweep.from = sweep.to;
        }
    }

    std::vector<Touch> touches;
    for (const Sweep& sweep : sweeps) {
        const float within = reach + 0.5f * sweep.length();
        const std::optional<TrianglePoint> place = tree.closest(sweep.middle(), within);
        if (place)
            touches.push_back({sweep, *place});
        if (!stroke.mirror)
            continue;
        // No head is exactly symmetrical, so the mirrored sweep is moved to the nearest skin that faces the
        // mirrored direction, at the same height above the skin as the original.
        Sweep twin = stroke.mirrored(sweep);
        const vec3 facing =
            place ? mat3(*stroke.mirror) * surface.normalAt(place->triangle, place->barycentric) : vec3(0);
        const vec3 image = place ? transformPoint(*stroke.mirror, place->position) : twin.middle();
        const std::optional<TrianglePoint> other = tree.closest(image, place ? 3 * within : within, facing);
        if (!other)
            continue;
        if (place) {
            twin.from.position += other->position - image;
            twin.to.position += other->position - image;
        }
        touches.push_back({twin, *other});
    }
    return touches;
}

std::vector<uint32_t> footprintOf(const Surface& surface, const Touch& touch, float reach) {
    constexpr float turnedAway = -0.5f; // 120 degrees.
    constexpr float turnedAlike = 0.3f;

    const Mesh& mesh = surface.mesh();
    std::vector<uint32_t> near =
        surface.tree().within(touch.sweep.middle(), reach + 0.5f * touch.sweep.length());
    // A brush about as large as the mesh is meant to cover all of it, including the far side.
    if (reach > 0.75f * mesh.bounds.longestSide())
        return near;

    const auto faceNormal = [&](uint32_t triangle) {
        return normalizeOr(areaVector(mesh, mesh.triangles[triangle]), vec3(0));
    };
    // Favour the face normal: on a thin part with few triangles, the smooth normal leans round the rim.
    const vec3 own = faceNormal(touch.place.triangle);
    const vec3 up =
        normalizeOr(own + 0.5f * surface.normalAt(touch.place.triangle, touch.place.barycentric), own);

    const Adjacency& adjacency = surface.adjacency();
    std::vector<bool> isReached(near.size());
    std::vector<uint32_t> open;
    const auto enter = [&](uint32_t triangle) {
        const auto found = std::ranges::lower_bound(near, triangle);
        if (found == near.end() || *found != triangle || isReached[found - near.begin()] ||
            glm::dot(faceNormal(triangle), up) < turnedAway)
            return;
        isReached[found - near.begin()] = true;
        open.push_back(triangle);
    };
    for (enter(touch.place.triangle); !open.empty();) {
        const uvec3 around = adjacency.neighbours(open.back());
        open.pop_back();
        std::ranges::for_each(std::array{around.x, around.y, around.z}, enter);
    }

    // A head is often made of shells that overlap without being connected, so also take the triangles of
    // other shells that face the same way.
    std::vector<uint32_t> reached;
    for (std::size_t i = 0; i < near.size(); ++i) {
        if (isReached[i] || (adjacency.shell(near[i]) != adjacency.shell(touch.place.triangle) &&
                             glm::dot(faceNormal(near[i]), up) > turnedAlike))
            reached.push_back(near[i]);
    }
    return reached;
}

} // namespace coif

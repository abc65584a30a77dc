#include "core/groom/ties/bundle.h"

#include "core/groom/curves/polyline.h"

#include <algorithm>

namespace coif {

Bundle hangingBundle(const TieSite& site, const Flow& flow, glsl::ObstacleKernel obstacles, float metres,
                     float fullRadius, float tipTaper) {
    Bundle bundle{.step = metres / Bundle::steps, .heldMetres = site.bandLength()};
    const float openLength = 1.1f * site.scalpRadius * std::min(site.thickness, 1.0f);
    const float pathMetres = lengthOfLine(site.path);
    // A bundle is stiffer than one fibre: it cannot bend tighter than it is thick.
    const float droop = std::min(flow.droopRate(), 0.9f / fullRadius);
    Tracer tip{obstacles, site.position, site.axis};
    vec4 turn = glsl::noRotation();
    for (int i = 0; i <= Bundle::steps; ++i) {
        const float along = bundle.step * float(i);
        const float opened = glm::clamp((along - site.bandLength()) / openLength, 0.0f, 1.0f);
        const float openness = opened * (2 - opened);
        const float taper = (1 - 0.15f * glm::smoothstep(1.5f * openLength, 4 * openLength, along)) *
                            (1 - tipTaper * glm::smoothstep(0.25f, 0.8f, along / metres));
        const float radius = glm::mix(site.cinchedRadius(), fullRadius * taper, openness);
        bundle.rings.push_back({tip.position, turn, radius, glm::mix(tiedSpread, 1.0f, openness)});

        const vec3 before = tip.direction;
        if (along + 2 * bundle.step < pathMetres) {
            const vec3 ahead = pointAlong(site.path, along + 4 * bundle.step) - tip.position;
            tip.direction = normalizeOr(before + normalizeOr(ahead, before), before);
        } else if (along > site.bandLength()) {
            tip.direction = normalizeOr(before + flow.down * (droop * bundle.step), before);
        } else if (tipTaper > 0) {
            tip.direction = normalizeOr(
                before - flow.down * (0.35f * tipTaper * bundle.step / site.bandLength()), before);
        }
        tip.advance(bundle.step, std::min(radius, along));
        turn = glsl::transported(turn, before, tip.direction);
    }
    return bundle;
}

Bundle tailOf(const TieSite& site, const Flow& flow, glsl::ObstacleKernel obstacles) {
    return hangingBundle(site, flow, obstacles, std::max(flow.length, lengthOfLine(site.path)),
                         site.tieRadius() * (1.5f + 3.0f * flow.volume), 0.9f * site.slack);
}

Bundle bunOf(const TieSite& site, glsl::ObstacleKernel obstacles) {
    constexpr float coils = 1.85f;
    constexpr float twists = 1.6f;
    const float rope = 0.2f * site.scalpRadius * site.thickness * (0.9f + 0.25f * site.slack);
    const vec3 up = perpendicular(site.axis, vec3(0, 1, 0));
    const vec3 aside = glm::cross(site.axis, up);

    // In the rope's radii: how far the coil is from the axis, and how far from the tie.
    std::vector<vec3> line;
    for (int i = 0; i <= 4 * Bundle::steps; ++i) {
        const float u = float(i) / (4 * Bundle::steps);
        const float angle = 2 * pi * coils * u;
        const float out = 0.85f * glm::smoothstep(0.0f, 0.16f, u) + 1.1f * glm::smoothstep(0.2f, 0.68f, u) -
                          0.85f * glm::smoothstep(0.82f, 1.0f, u);
        const float rise = std::min(u / 0.14f, 1.0f);
        const float height = 1.9f * rise * (2 - rise) - 1.9f * glm::smoothstep(0.25f, 0.9f, u);
        vec3 point = site.position +
                     rope * (height * site.axis + out * (std::cos(angle) * up + std::sin(angle) * aside));
        if (const vec4 obstacle = obstacles.nearestObstacle(point); obstacle.w < 0.6f * rope * rise)
            point += obstacles.obstacleNormal(obstacle) * (0.6f * rope * rise - obstacle.w);
        line.push_back(point);
    }
    line = evenlySpaced(line, Bundle::steps + 1);
    smoothLine(line, 2);

    Bundle bundle{.heldMetres = std::numeric_limits<float>::max()};
    vec4 turn = glsl::noRotation();
    vec3 tangent = site.axis;
    for (int i = 0; i <= Bundle::steps; ++i) {
        const float u = float(i) / Bundle::steps;
        const float open = glm::smoothstep(0.0f, 0.15f, u) - 0.65f * glm::smoothstep(0.75f, 1.0f, u);
        const float twist = pi * twists * u;
        bundle.rings.push_back({line[std::size_t(i)],
                                glsl::composed(turn, vec4(site.axis * std::sin(twist), std::cos(twist))),
                                glm::mix(site.cinchedRadius(), 1.15f * rope, open),
                                glm::mix(tiedSpread, 0.3f + 0.3f * site.slack, open)});
        const vec3 next =
            normalizeOr(line[std::size_t(std::min(i + 1, Bundle::steps))] - line[std::size_t(i)], tangent);
        turn = glsl::transported(turn, std::exchange(tangent, next), next);
    }
    return bundle;
}

float WeaveProfile::tuftMetres() const {
    return weave.bundles < 2 ? 0 : std::min(7 * weave.radius * size, 0.2f * metres);
}

float WeaveProfile::at(float along) const {
    const float end = metres - tuftMetres();
    if (along < knotMetres)
        return tiedSpread * (1 - along / knotMetres);
    if (along > end && tuftMetres() > 0)
        return tuftSpread * (along - end) / tuftMetres();
    const float ramp = 2.5f * weave.radius * size;
    const float fed =
        feedingMetres > 0 ? glm::mix(0.62f, 1.0f, glm::smoothstep(0.0f, 0.7f, along / feedingMetres)) : 1;
    const float tapered =
        glm::mix(1.0f, 0.68f,
                 glm::smoothstep(0.3f, 1.0f, (along - feedingMetres) / std::max(end - feedingMetres, ramp)));
    const float ending = tuftMetres() > 0 ? (end - along) / ramp : 1;
    return -size * fed * tapered * std::min({(along - knotMetres) / ramp, ending, 1.0f});
}

void weaveBundle(Bundle& bundle, const WeaveProfile& profile, vec3 across, glsl::ObstacleKernel obstacles) {
    const float radius = profile.weave.radius * profile.size;
    const float knotRadius = profile.knotMetres > 0 ? bundle.rings.front().radius : 0;
    for (std::size_t i = 0; i < bundle.rings.size(); ++i) {
        Bundle::Ring& ring = bundle.rings[i];
        const float along = bundle.step * float(i);
        ring.spread = profile.at(along);
        // The guides close in on the centre line as the weave opens, and open out again in the tuft.
        ring.radius = along < profile.knotMetres + 2 * radius
                          ? knotRadius * (1 - glm::smoothstep(0.7f * profile.knotMetres,
                                                              profile.knotMetres + 2 * radius, along))
                          : 2 * radius * std::max(ring.spread, 0.0f) / profile.tuftSpread;

        const vec3 tangent = normalizeOr(bundle.rings[std::min(i + 1, bundle.rings.size() - 1)].centre -
                                             bundle.rings[std::max<std::size_t>(i, 1) - 1].centre,
                                         vec3(0, -1, 0));
        across = perpendicular(tangent, across);
        if (obstacles.nearestObstacle(ring.centre).w < 4 * radius) {
            const vec3 level = glm::cross(smoothNormal(obstacles, ring.centre, radius), tangent);
            const float rate = i == 0 && profile.feedingMetres > 0 ? 10 : bundle.step / (4 * radius);
            across += level * (glm::dot(level, across) < 0 ? -rate : rate);
        }
        const vec4 frame = frameAlong(tangent, across);
        bundle.frames.push_back(i > 0 && glm::dot(frame, bundle.frames.back()) < 0 ? -frame : frame);
    }
}

} // namespace coif

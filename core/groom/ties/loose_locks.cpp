#include "core/groom/ties/loose_locks.h"

#include "core/base/parallel.h"
#include "core/groom/guides/smooth_noise.h"

#include <algorithm>

namespace coif {

void shapeWisp(Guides& guides, std::size_t i, const Root& root, const GuideStyle& style, float scalpRadius) {
    constexpr int steps = 48;
    const Flow& flow = *style.flow;
    const vec4 random = glsl::unitFloats(glsl::hashBits(root.id + 43));
    const float metres = std::min(scalpRadius * (0.55f + 0.9f * random.x), flow.length);
    const float step = metres / steps;
    const vec3 aside = perpendicular(flow.down, glm::cross(root.normal, flow.down));
    // From the temples, wisps fall beside the face and not over it.
    const vec3 backward = flow.head && root.position.z > flow.head->centre.z ? vec3(0, 0, -1) : vec3(0);
    glsl::ObstacleKernel obstacles = style.obstacles->kernel();
    Tracer tip{obstacles, root.position, normalizeOr(root.normal + 0.6f * flow.down, root.normal)};
    std::vector<vec4> path{vec4(root.position, 1)};
    for (int k = 1; k <= steps; ++k) {
        const float u = float(k) / steps;
        const float phase = 2 * pi * (random.y + u * (0.9f + 0.8f * random.z));
        const vec3 heading =
            flow.down + (0.2f + 0.7f * u) * (std::sin(phase) * aside + 0.6f * std::cos(phase) * root.normal) +
            0.3f * (1 - u) * backward;
        tip.direction = normalizeOr(tip.direction + heading * (7 * step / scalpRadius), tip.direction);
        tip.advance(step, std::min(0.07f * scalpRadius, 0.5f * step * float(k)));
        path.emplace_back(tip.position, 1 - 0.2f * std::sin(pi * u));
    }
    guides.setShape(i, path, metres, aside);
}

void kinkLoc(Guides& guides, std::size_t i, const Root& root, float radius) {
    const vec4 random = glsl::unitFloats(glsl::hashBits(root.id + 47));
    const float metres = guides.lengthOf(i);
    std::vector<vec4> path;
    for (const CurvePoint& point : guides.guide(i)) {
        const float along = metres * float(path.size()) / float(guides.pointsPerGuide - 1);
        const vec3 kink(smoothNoise(50.0f * vec3(random) + vec3(along / (14 * radius), 0, 0), root.id));
        path.emplace_back(vec3(point.position) + kink * std::min(5 * radius, 0.3f * along), 1);
    }
    guides.setShape(i, path, metres * (1 - 0.25f * random.w),
                    glm::cross(root.normal, vec3(path.back()) - root.position));
}

void layLocksApart(Guides& guides, std::span<const std::size_t> locks, float radius,
                   const Obstacles& obstacles) {
    constexpr int rounds = 16;
    const std::size_t count = guides.pointsPerGuide;
    for (int round = 0; round < rounds && locks.size() > 1; ++round) {
        std::vector<vec3> points;
        for (const std::size_t lock : locks) {
            for (const CurvePoint& point : guides.guide(lock))
                points.emplace_back(point.position);
        }
        const NearestPoints search(points);
        // How far a point must move to clear the segments of other locks.
        const auto pushAt = [&](std::size_t index) {
            vec3 push(0);
            std::array<uint32_t, 12> found{};
            for (const uint32_t other : search.nearest(points[index], found)) {
                if (other / count == index / count || other % count == 0)
                    continue;
                const vec3 edge = points[other - 1] - points[other];
                const float share =
                    glm::dot(points[index] - points[other], edge) / (glm::dot(edge, edge) + 1e-30f);
                const vec3 gap = points[index] - (points[other] + glm::clamp(share, -0.5f, 0.5f) * edge);
                push += normalizeOr(gap, vec3(0)) * std::max(2 * radius - glm::length(gap), 0.0f);
            }
            return push * std::min(0.5f, radius / (glm::length(push) + 1e-20f));
        };
        parallelFor(locks.size(), [&](std::size_t n) {
            std::array<vec3, Guides::mostPoints + 1> pushes{};
            for (std::size_t k = 1; k < count; ++k)
                pushes[k + 1] = pushes[k] = pushAt(n * count + k);
            const std::span<CurvePoint> guide = guides.guide(locks[n]);
            const std::span<const vec3> old = std::span(points).subspan(n * count, count);
            glsl::ObstacleKernel kernel = obstacles.kernel();
            Tracer tip{kernel, old[0], vec3(0, 1, 0)};
            float metres = 0;
            for (std::size_t k = 1; k < count; ++k) {
                const vec3 straight =
                    k + 1 < count ? glm::mix(old[k], 0.5f * (old[k - 1] + old[k + 1]), 0.2f) : old[k];
                const vec3 target = straight + (pushes[k - 1] + pushes[k] + pushes[k + 1]) / 3.0f;
                const float step = glm::distance(old[k - 1], old[k]);
                metres += step;
                tip.direction = normalizeOr(target - tip.position, tip.direction);
                tip.advance(std::max(step, 1e-12f), std::min(radius, 0.7f * metres));
                guide[k].position = vec4(tip.position, guide[k].position.w);
            }
            guides.finishShape(
                locks[n], guides.lengthOf(locks[n]),
                glsl::transported(guide[0].frame, old[1] - old[0], vec3(guide[1].position) - old[0]));
        });
    }
}

} // namespace coif

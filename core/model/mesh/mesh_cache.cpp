#include "core/model/mesh/mesh_cache.h"

#include "core/base/error.h"
#include "core/model/mesh/cage.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace coif {
namespace {

template <class Key, class Value, class Make>
Value remembered(std::deque<std::pair<Key, Value>>& latest, Key key, const Make& make) {
    constexpr std::size_t most = 4;
    if (const auto known = std::ranges::find(latest, key, &std::pair<Key, Value>::first);
        known != latest.end())
        return known->second;
    latest.emplace_front(key, make());
    latest.resize(std::min(latest.size(), most));
    return latest.front().second;
}

std::vector<uvec2> walkOver(std::span<const uvec3> triangles, std::size_t count) {
    std::vector<std::vector<uint32_t>> neighbours(count);
    for (const uvec3 triangle : triangles) {
        for (int k = 0; k < 3; ++k)
            neighbours[triangle[k]].push_back(triangle[(k + 1) % 3]);
    }
    std::vector<uvec2> walk;
    std::vector<bool> isReached(count);
    for (const uvec3 triangle : triangles) {
        if (isReached[triangle.x])
            continue;
        isReached[triangle.x] = true;
        walk.emplace_back(triangle.x, walk.empty() ? triangle.x : walk.back().x);
        for (std::size_t next = walk.size() - 1; next < walk.size(); ++next) {
            const uint32_t from = walk[next].x;
            for (const uint32_t place : neighbours[from]) {
                if (!isReached[place])
                    walk.emplace_back(place, from);
                isReached[place] = true;
            }
        }
    }
    return walk;
}

} // namespace

MeshCache::MeshCache(const Mesh& rest, Stencils vertices, std::vector<double> seconds, FrameReader read)
    : m_positions(rest.positions), m_normals(rest.normals), m_triangles(rest.triangles),
      m_places(firstOfEachPosition(rest.positions)), m_vertices(std::move(vertices)),
      m_seconds(std::move(seconds)), m_read(std::move(read)) {
    for (uvec3& triangle : m_triangles)
        triangle = {m_places[triangle.x], m_places[triangle.y], m_places[triangle.z]};
    m_walk = walkOver(m_triangles, m_places.size());
    m_axes = skinAxes(m_positions);
}

/// At each place: any two directions along the skin, and its normal.
std::vector<mat3> MeshCache::skinAxes(const std::vector<vec3>& positions) const {
    std::vector<mat3> axes(positions.size(), mat3(0));
    for (const uvec3 t : m_triangles) {
        const vec3 area = glm::cross(positions[t.y] - positions[t.x], positions[t.z] - positions[t.x]);
        for (int k = 0; k < 3; ++k)
            axes[t[k]][2] += area;
    }
    for (const uvec2 step : m_walk) {
        const vec3 normal = normalizeOr(axes[step.x][2], vec3(0, 1, 0));
        const vec3 along =
            glm::normalize(glm::cross(normal, std::abs(normal.x) < 0.6f ? vec3(1, 0, 0) : vec3(0, 1, 0)));
        axes[step.x] = {along, glm::cross(normal, along), normal};
    }
    return axes;
}

void MeshCache::addTurns(CachedShape& shape) const {
    const std::vector<mat3> axes = skinAxes(shape.positions);
    // The twist about the normal that takes the edges around a place closest to where they are now, as a
    // complex number.
    std::vector<vec2> twists(axes.size(), vec2(0));
    for (const uvec3 t : m_triangles) {
        for (int k = 0; k < 3; ++k) {
            const uint32_t from = t[k], to = t[(k + 1) % 3];
            const vec3 then = (m_positions[to] - m_positions[from]) * m_axes[from];
            const vec3 now = (shape.positions[to] - shape.positions[from]) * axes[from];
            twists[from] += vec2(then.x * now.x + then.y * now.y, then.x * now.y - then.y * now.x);
        }
    }
    std::vector<glm::quat> turns(axes.size(), glm::quat(1, 0, 0, 0));
    for (const uvec2 step : m_walk) {
        const vec3 twist = normalizeOr(vec3(twists[step.x], 0), vec3(1, 0, 0));
        const glm::quat turn = glm::normalize(
            glm::quat_cast(axes[step.x] * mat3(twist, vec3(-twist.y, twist.x, 0), vec3(0, 0, 1)) *
                           glm::transpose(m_axes[step.x])));
        turns[step.x] = glm::dot(turn, turns[step.y]) < 0 ? -turn : turn;
    }
    for (std::size_t i = 0; i < m_places.size(); ++i) {
        const glm::quat turn = turns[m_places[i]];
        shape.turns.emplace_back(turn.x, turn.y, turn.z, turn.w);
        shape.normals.push_back(turn * m_normals[i]);
    }
}

MeshCache::Points MeshCache::frame(std::size_t index) const {
    return remembered(m_frames, index, [&] {
        std::vector<vec3> positions = m_positions;
        try {
            const std::vector<vec3> points = m_read(index);
            for (std::size_t i = 0; i < positions.size(); ++i)
                positions[i] = m_vertices.sumAt(i, points);
        } catch (const Error& error) {
            m_problem = error.message();
        }
        return std::make_shared<const std::vector<vec3>>(std::move(positions));
    });
}

std::shared_ptr<const CachedShape> MeshCache::at(double seconds) const {
    // Times are sums of steps, and a frame's own time must not wake its neighbour.
    constexpr double rounding = 1e-6;
    seconds = std::clamp(seconds, 0.0, m_seconds.back());
    const auto before =
        std::size_t(std::ranges::upper_bound(m_seconds, seconds + rounding) - m_seconds.begin()) - 1;
    const bool isOnFrame = seconds < m_seconds[before] + rounding;
    const std::scoped_lock lock(m_mutex);
    return remembered(m_shapes, isOnFrame ? m_seconds[before] : seconds, [&] {
        CachedShape shape{.positions = *frame(before)};
        if (!isOnFrame) {
            const Points next = frame(before + 1);
            const auto share =
                float((seconds - m_seconds[before]) / (m_seconds[before + 1] - m_seconds[before]));
            for (std::size_t i = 0; i < next->size(); ++i)
                shape.positions[i] += share * ((*next)[i] - shape.positions[i]);
        }
        for (const vec3 position : shape.positions)
            shape.bounds.add(position);
        addTurns(shape);
        return std::make_shared<const CachedShape>(std::move(shape));
    });
}

QString MeshCache::problem() const {
    const std::scoped_lock lock(m_mutex);
    return m_problem;
}

} // namespace coif

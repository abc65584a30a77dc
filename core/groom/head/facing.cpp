#include "core/groom/head/facing.h"

#include "core/groom/head/cranium.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace coif::head {
namespace {

/// A facing this close to an axis is taken to be that axis: no scan is quite straight.
constexpr float snapDegrees = 6;

/// Calls visit(level, a, b) for each segment in which one of `count` level planes cuts the mesh. The planes
/// are `step` apart, from `top` down, and the ends are (z, x), so that their angle runs from +Z toward +X.
template <class Visit>
void forEachLevelCut(const Mesh& mesh, float top, float step, int count, const Visit& visit) {
    std::vector<int> firstBelow(mesh.positions.size());
    std::ranges::transform(mesh.positions, firstBelow.begin(), [&](vec3 position) {
        const float level = (top - position.y) / step + 1;
        return level > 0 ? int(std::min(level, float(count))) : 0;
    });
    for (const uvec3 triangle : mesh.triangles) {
        const ivec3 levels(firstBelow[triangle.x], firstBelow[triangle.y], firstBelow[triangle.z]);
        const int end = std::max({levels.x, levels.y, levels.z});
        for (int level = std::min({levels.x, levels.y, levels.z}); level < end; ++level) {
            std::array<vec2, 2> ends{};
            for (int from = 0, found = 0; from < 3; ++from) {
                const int to = (from + 1) % 3;
                if ((levels[from] <= level) == (levels[to] <= level))
                    continue;
                const vec3 a = mesh.positions[triangle[from]];
                const vec3 b = mesh.positions[triangle[to]];
                const vec3 end3 =
                    glm::mix(a, b, glm::clamp((top - step * float(level) - a.y) / (b.y - a.y), 0.0f, 1.0f));
                ends[found++] = {end3.z, end3.x};
            }
            visit(level, ends[0], ends[1]);
        }
    }
}

template <std::size_t count>
std::array<vec2, count> compassDirections() {
    std::array<vec2, count> directions{};
    for (std::size_t i = 0; i < count; ++i) {
        const float angle = 2 * pi * float(i) / count;
        directions[i] = {std::cos(angle), std::sin(angle)};
    }
    return directions;
}

/// The top of a mesh, measured alike from every side.
struct Dome {
    vec2 centre;
    float brow;   ///< The height at which the dome is as tall for its length as a cranium is.
    float radius; ///< Half its greatest width.
};

std::optional<Dome> findDome(const Mesh& mesh) {
    constexpr int levels = 128;
    constexpr std::size_t sides = 16;
    const std::array directions = compassDirections<sides>();
    const vec2 origin(mesh.bounds.centre().z, mesh.bounds.centre().x);
    const float step = mesh.bounds.size().y / levels;

    std::array<float, sides> reaches{};
    reaches.fill(std::numeric_limits<float>::lowest());
    std::vector reachesByLevel(levels, reaches);
    forEachLevelCut(mesh, mesh.bounds.max.y - 0.5f * step, step, levels, [&](int level, vec2 a, vec2 b) {
        for (std::size_t i = 0; i < sides; ++i) {
            float& reach = reachesByLevel[level][i];
            reach =
                std::max({reach, glm::dot(a - origin, directions[i]), glm::dot(b - origin, directions[i])});
        }
    });
    for (int level = 0; level < levels; ++level) {
        std::ranges::transform(reaches, reachesByLevel[level], reaches.begin(),
                               [](float a, float b) { return std::max(a, b); });
        // The Steiner point of the outline, which lies on any line of symmetry.
        vec2 centre = origin;
        float width = 0;
        for (std::size_t i = 0; i < sides; ++i) {
            centre += 2.0f / sides * reaches[i] * directions[i];
            width = std::max(width, reaches[i] + reaches[(i + sides / 2) % sides]);
        }
        if (level >= levels / 30 && width > 0 && step * (float(level) + 0.5f) >= 0.46f * width)
            return Dome{centre, mesh.bounds.max.y - 0.46f * width, 0.5f * width};
    }
    return {};
}

/// The distance of the outermost surface from the dome's axis, in the dome's radii, all the way round and
/// from the forehead down to the chin.
class Girth {
public:
    Girth(const Mesh& mesh, const Dome& dome) {
        const std::array directions = compassDirections<spokes>();
        const auto crossOf = [](vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; };
        const auto spokeOf = [](vec2 point) { return std::atan2(point.y, point.x) * spokes / (2 * pi); };
        const auto add = [&](int level, vec2 from, vec2 to) {
            vec2 a = (from - dome.centre) / dome.radius;
            vec2 b = (to - dome.centre) / dome.radius;
            if (crossOf(a, b) < 0)
                std::swap(a, b);
            const float first = spokeOf(a) + spokes;
            const float last = first + std::max(std::remainder(spokeOf(b) - first, float(spokes)), 0.0f);
            for (auto spoke = int(std::ceil(first)); float(spoke) <= last; ++spoke) {
                const float radius = crossOf(a, b) / crossOf(directions[spoke % spokes], b - a);
                float& outermost = m_radii[level][spoke % spokes];
                if (radius > outermost && radius < 1.6f)
                    outermost = radius;
            }
        };
        forEachLevelCut(mesh, dome.brow + 0.4f * dome.radius, 1.5f * dome.radius / levels, levels, add);
    }

    /// The whole degrees, from 0 to 179, of the upright plane that best mirrors the head.
    int planeOfSymmetry() const {
        // Reflection in the plane at d degrees takes spoke s to spoke d - s.
        std::array<float, spokes> errors{};
        for (const std::array<float, spokes>& radii : m_radii) {
            std::array<float, std::size_t(2) * spokes> twice{};
            std::ranges::copy(radii, std::ranges::copy(radii, twice.begin()).out);
            for (int spoke = 0; spoke < spokes; ++spoke) {
                // The limit keeps an earring or a hole on one side from deciding.
                for (int degrees = 0; degrees < spokes; ++degrees)
                    errors[degrees] +=
                        std::min(std::abs(radii[spoke] - twice[spokes + degrees - spoke]), 0.15f);
            }
        }
        return int(std::ranges::min_element(errors) - errors.begin());
    }

    /// How much further the lowest third reaches toward `degrees`, from 0 to 179, than away from it. The jaw
    /// stands much further from the axis than the nape does.
    float jawToward(int degrees) const {
        constexpr int count = levels / 3;
        float sum = 0;
        for (int level = levels - count; level < levels; ++level)
            sum += m_radii[level][degrees / 2] - m_radii[level][(degrees / 2 + spokes / 2) % spokes];
        return sum / count;
    }

private:
    static constexpr int levels = 30;
    static constexpr int spokes = 180;
    std::array<std::array<float, spokes>, levels> m_radii{};
};

float snapped(float degrees) {
    const float axis = 90 * std::round(degrees / 90);
    return std::remainder(std::abs(degrees - axis) <= snapDegrees ? axis : degrees, 360.0f) + 0.0f;
}

} // namespace

std::optional<float> facingOf(const Mesh& mesh) {
    if (!(mesh.bounds.size().y > 0) || !std::isfinite(mesh.bounds.longestSide()))
        return {};
    const std::optional<Dome> dome = findDome(mesh);
    if (!dome)
        return {};
    const Girth girth(mesh, *dome);
    const int plane = girth.planeOfSymmetry();
    const float jaw = girth.jawToward(plane);
    const float front = snapped(float(jaw < 0 ? plane + 180 : plane));

    const std::optional<Head> ahead = findCranium(mesh, front);
    if (ahead && (ahead->hasNose || std::abs(jaw) > 0.25f))
        return front;
    // Modelled hair that covers the nape can outweigh the jaw.
    const float back = snapped(front + 180);
    if (const std::optional<Head> behind = findCranium(mesh, back); behind && behind->hasNose)
        return back;
    // A head with no features, such as a mannequin's, is taken to face the usual way.
    if (findCranium(mesh))
        return 0.0f;
    return ahead ? std::optional(front) : std::nullopt;
}

} // namespace coif::head

namespace coif {

float facingDegrees(const GroomFields& fields, const std::function<float()>& found) {
    const float axis =
        fields.facing == Facing::Auto ? found() : 90 * float(int(fields.facing) - int(Facing::PlusZ));
    return std::remainder(axis + fields.facingOffset, 360.0f);
}

} // namespace coif

#include "core/groom/head/face.h"

#include "core/base/parallel.h"
#include "core/groom/head/ear_outline.h"
#include "core/groom/head/profile.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace coif::head {
namespace {

/// The average face, in millimetres.
constexpr std::array<float, 5> averageLevels{-112, -63, -44, 0, 111};
constexpr float averageHalfWidth = 75;
constexpr float averageMouthZ = 90;
constexpr float averageMouthWidth = 51;

/// Maps a height between two rising lists of levels, and beyond their ends at the same rate.
float betweenLevels(float height, const std::array<float, 5>& from, const std::array<float, 5>& to) {
    std::size_t i = 0;
    while (i + 2 < from.size() && height > from[i + 1])
        ++i;
    return glm::mix(to[i], to[i + 1], (height - from[i]) / std::max(from[i + 1] - from[i], 1e-20f));
}

/// The face as seen from the front.
struct FrontView {
    const Head& head;
    const TriangleTree& tree;

    std::optional<TrianglePoint> hit(float x, float y) const {
        return tree.castRay({x, y, head.centre.z + 1.5f * head.radii.z}, {0, 0, -head.radii.z}, 1.5f);
    }
    float depth(float x, float y) const {
        const std::optional<TrianglePoint> found = hit(x, y);
        return found ? found->position.z : head.centre.z;
    }
};

/// The height of the corner between the upper lip and the nose: the point furthest behind the line from one
/// to the other.
float baseOfNose(const FrontView& view, vec3 mouth, vec3 tip) {
    const float lip = glm::mix(mouth.y, tip.y, 0.25f);
    const float lipDepth = view.depth(tip.x, lip);
    float base = 0;
    float deepest = std::numeric_limits<float>::lowest();
    for (int step = 6; step <= 18; ++step) {
        const float share = float(step) / 24;
        const float height = glm::mix(lip, tip.y, share);
        const float behind = glm::mix(lipDepth, tip.z, share) - view.depth(tip.x, height);
        if (behind > deepest) {
            deepest = behind;
            base = height;
        }
    }
    return base;
}

/// How far the line between the lips runs to one `side`, in millimetres of an average head. It ends where the
/// face no longer has a level groove.
float cornerOfMouth(const FrontView& view, vec3 mouth, float side) {
    const float millimetre = view.head.radii.x / averageHalfWidth;
    const auto grooveAt = [&](int across) {
        constexpr std::size_t span = 6;
        std::array<float, 37> depths{};
        for (std::size_t i = 0; i < depths.size(); ++i)
            depths[i] = view.depth(mouth.x + side * float(across) * millimetre,
                                   mouth.y + (0.5f * float(i) - 9) * millimetre);
        float deepest = 0;
        for (std::size_t i = span; i + span < depths.size(); ++i)
            deepest = std::max(deepest, 0.5f * (depths[i - span] + depths[i + span]) - depths[i]);
        return deepest / millimetre;
    };
    int across = 20;
    while (across < 30 && grooveAt(across) > 0.9f)
        ++across;
    return float(across);
}

uint32_t partOfTriangle(const Mesh& mesh, uint32_t triangle) {
    return uint32_t(std::ranges::upper_bound(mesh.parts, triangle, {}, &MeshPart::firstTriangle) -
                    mesh.parts.begin());
}

} // namespace

Face::Face(const Mesh& mesh, const Head& head, const TriangleTree& tree, const Adjacency& adjacency)
    : m_centreX(head.centre.x), m_halfWidth(head.radii.x) {
    const auto [chin, mouth, nose, bridge] = findProfile(head, tree);
    const FrontView view{head, tree};
    // The bridge of the nose is a little above the eyes.
    const float eyes = glm::mix(bridge.y, mouth.y, 0.07f);
    m_levels = {chin.y, mouth.y, baseOfNose(view, mouth, nose), eyes, head.centre.y + head.radii.y};
    m_noseX = nose.x;
    m_mouthScale = (cornerOfMouth(view, mouth, -1) + cornerOfMouth(view, mouth, 1)) / averageMouthWidth;
    const float earAngle = 0.5f * (EarOutline(head.ears[0]).front() + EarOutline(head.ears[1]).front());
    m_earZ = head.centre.z + 0.75f * head.radii.z * std::cos(glm::clamp(earAngle, 1.4f, 1.8f));
    m_mouthZ = std::max(mouth.z, m_earZ + 0.5f * head.radii.z);
    findOpenSkin(mesh, head, tree, adjacency);
}

float Face::millimetre() const {
    return m_halfWidth / averageHalfWidth;
}

vec3 Face::toAverage(vec3 position) const {
    const float z = averageMouthZ * (position.z - m_earZ) / (m_mouthZ - m_earZ);
    const float middle = glm::mix(m_centreX, m_noseX, glm::smoothstep(0.0f, 70.0f, z));
    vec2 place(averageHalfWidth * (position.x - middle) / m_halfWidth,
               betweenLevels(position.y, m_levels, averageLevels));
    // The lower lip keeps to the size of the head, however long or short the chin is.
    if (position.y < m_levels[1]) {
        const float bySize = averageLevels[1] + averageHalfWidth * (position.y - m_levels[1]) / m_halfWidth;
        place.y = glm::mix(place.y, bySize, glm::smoothstep(averageLevels[0], averageLevels[1] - 8, place.y));
    }
    const float nearMouth =
        1 - glm::smoothstep(32.0f, 62.0f, glm::distance(place, vec2(0, averageLevels[1])));
    return {place.x / glm::mix(1.0f, m_mouthScale, nearMouth), place.y, z};
}

vec3 Face::fromAverage(vec3 place) const {
    const float middle = glm::mix(m_centreX, m_noseX, glm::smoothstep(0.0f, 70.0f, place.z));
    return {middle + m_halfWidth * place.x / averageHalfWidth,
            betweenLevels(place.y, averageLevels, m_levels),
            glm::mix(m_earZ, m_mouthZ, place.z / averageMouthZ)};
}

void Face::findOpenSkin(const Mesh& mesh, const Head& head, const TriangleTree& tree,
                        const Adjacency& adjacency) {
    // The skin is the connected pieces, of one part each, that show on the forehead, the cheeks, the nose and
    // the chin.
    const auto pieceOf = [&](uint32_t triangle) {
        return std::pair(adjacency.shell(triangle), partOfTriangle(mesh, triangle));
    };
    std::set<std::pair<uint32_t, uint32_t>> skin;
    for (const vec2 spot : {vec2(15, 45), vec2(5, 20), vec2(45, 35), vec2(3, -25), vec2(35, -32),
                            vec2(52, -35), vec2(36, -62), vec2(10, -50), vec2(8, -92)}) {
        for (const float side : {-1.0f, 1.0f}) {
            const vec3 place = fromAverage({side * spot.x, spot.y, averageMouthZ});
            if (const std::optional<TrianglePoint> hit = FrontView{head, tree}.hit(place.x, place.y))
                skin.insert(pieceOf(hit->triangle));
        }
    }
    m_eyelids = findEyelids(
        [&](vec2 spot) -> std::optional<FaceHit> {
            const vec3 place = fromAverage({spot, averageMouthZ});
            const std::optional<TrianglePoint> hit = FrontView{head, tree}.hit(place.x, place.y);
            return hit ? std::optional(FaceHit{hit->position, skin.contains(pieceOf(hit->triangle))})
                       : std::nullopt;
        },
        millimetre());

    m_openSkin.resize(mesh.positions.size());
    for (uint32_t i = 0; i < mesh.triangles.size(); ++i) {
        if (const uvec3 corners = mesh.triangles[i]; skin.contains(pieceOf(i)))
            m_openSkin[corners.x] = m_openSkin[corners.y] = m_openSkin[corners.z] = 1;
    }

    const std::array ears{EarOutline(head.ears[0]), EarOutline(head.ears[1])};
    parallelFor(m_openSkin.size(), [&](std::size_t i) {
        const vec3 position = mesh.positions[i];
        const ChartPoint point = toChart(head, position);
        if (m_openSkin[i] == 0 || point.radius > 2 || point.place.y < 2 * chinLevel ||
            ears[point.onLeft].distance(point.place) < 0) {
            m_openSkin[i] = 0;
            return;
        }
        // From the inside of the mouth or the nose, every way out meets more skin before it has gone far.
        const vec3 normal = mesh.normals[i];
        const vec3 outward = normalizeOr((position - head.centre) * vec3(1, 0, 1), vec3(0, 0, 1));
        const auto escapes = [&](vec3 way) {
            return glm::dot(way, normal) > 0 &&
                   !tree.castRay(position + 0.004f * m_halfWidth * normal, m_halfWidth * way, 1.2f);
        };
        const std::array ways{normal, outward, normalizeOr(normal + outward, normal), vec3(0, 0, 1)};
        m_openSkin[i] = std::ranges::any_of(ways, escapes) ? 1 : 0;
    });
}

} // namespace coif::head

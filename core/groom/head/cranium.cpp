#include "core/groom/head/cranium.h"

#include "core/groom/head/loose_parts.h"
#include "core/model/mesh/alignment.h"

#include <algorithm>
#include <cmath>

namespace coif::head {
namespace {

/// Where and how finely to cut a mesh.
struct Cuts {
    int count;
    float bottom;
    float middleX;
    float reach;       ///< Geometry further than this from middleX is left out.
    float cheekOffset; ///< How far beside the middle the cheeks would be.
};

/// Level cuts through a mesh at even steps, from the top down.
class Slices {
public:
    Slices(const Mesh& mesh, const Cuts& cuts)
        : m_cuts(cuts), m_top(mesh.bounds.max.y), m_step((m_top - cuts.bottom) / float(cuts.count)),
          m_outlines(cuts.count), m_middles(cuts.count), m_cheeks(cuts.count) {
        std::vector<int> firstBelow(mesh.positions.size());
        for (size_t i = 0; i < firstBelow.size(); ++i)
            firstBelow[i] = indexAt(mesh.positions[i].y);
        for (const uvec3 triangle : mesh.triangles) {
            const ivec3 levels(firstBelow[triangle.x], firstBelow[triangle.y], firstBelow[triangle.z]);
            const int end = std::max({levels.x, levels.y, levels.z});
            for (int slice = std::min({levels.x, levels.y, levels.z}); slice < end; ++slice) {
                vec3 ends[2];
                for (int a = 0, found = 0; a < 3; ++a) {
                    const int b = (a + 1) % 3;
                    if ((levels[a] <= slice) != (levels[b] <= slice))
                        ends[found++] = pointWhere(mesh.positions[triangle[a]], mesh.positions[triangle[b]],
                                                   1, heightOf(slice));
                }
                add(slice, ends[0], ends[1]);
            }
        }
    }

    int count() const { return m_cuts.count; }
    float heightOf(int slice) const { return m_top - (float(slice) + 0.5f) * m_step; }
    /// The first slice below a height, or count().
    int indexAt(float height) const {
        const float index = (m_top - height) / m_step + 0.5f;
        return index > 0 ? int(std::min(index, float(count()))) : 0;
    }
    const Bounds& outline(int slice) const { return m_outlines[slice]; }

    /// How far the middle of a slice stands forward of the places beside it where cheeks would be.
    float ridge(int slice) const {
        return m_middles[slice].isEmpty() || m_cheeks[slice].isEmpty()
                   ? 0
                   : m_middles[slice].max.z - m_cheeks[slice].max.z;
    }

private:
    static vec3 pointWhere(vec3 a, vec3 b, int axis, float value) {
        return glm::mix(a, b, glm::clamp((value - a[axis]) / (b[axis] - a[axis]), 0.0f, 1.0f));
    }

    void add(int slice, vec3 a, vec3 b) {
        const float middle = m_cuts.middleX;
        if (std::min(std::abs(a.x - middle), std::abs(b.x - middle)) > m_cuts.reach)
            return;
        m_outlines[slice].add(a);
        m_outlines[slice].add(b);
        const auto addWhere = [&](Bounds& bounds, float x) {
            if ((a.x < x) != (b.x < x))
                bounds.add(pointWhere(a, b, 0, x));
        };
        addWhere(m_middles[slice], middle);
        addWhere(m_cheeks[slice], middle - m_cuts.cheekOffset);
        addWhere(m_cheeks[slice], middle + m_cuts.cheekOffset);
    }

    Cuts m_cuts;
    float m_top;
    float m_step;
    std::vector<Bounds> m_outlines;
    std::vector<Bounds> m_middles;
    std::vector<Bounds> m_cheeks;
};

/// The brow lies this share of the head's depth below the crown.
constexpr float browDrop = 0.46f;

std::optional<Head> fitDome(const Slices& slices, const Bounds& whole) {
    const float top = whole.max.y;
    // No head is a smaller share of a standing figure than this.
    const int first = slices.indexAt(top - whole.size().y / 30);
    Bounds dome;
    for (int slice = 0; slice < slices.count(); ++slice) {
        dome.add(slices.outline(slice));
        const float drop = browDrop * dome.size().z;
        if (slice < first || dome.isEmpty() || top - slices.heightOf(slice) < drop)
            continue;
        // The width is taken higher up, clear of the ears.
        const Bounds& temples = slices.outline(std::min(slices.indexAt(top - 0.8f * drop), slice));
        return Head{{temples.centre().x, top - drop, dome.centre().z},
                    {0.51f * temples.size().x, drop, 0.5f * dome.size().z}};
    }
    return {};
}

bool hasHeadProportions(const Head& head, const Bounds& whole) {
    const vec3 radii = head.radii;
    const bool overBody =
        std::abs(head.centre.z - whole.centre().z) < 2 * radii.z && whole.size().z < 1.2f * whole.size().y;
    return radii.x > 0.55f * radii.z && radii.x < 1.5f * radii.z && overBody;
}

/// The height at which the profile falls back to the throat, or nothing if it never does.
std::optional<float> findChin(const Slices& slices, const Head& head) {
    const int end = slices.indexAt(head.centre.y - 2.2f * head.radii.y);
    for (int slice = slices.indexAt(head.centre.y - 0.6f * head.radii.y); slice < end; ++slice) {
        if (slices.outline(slice).max.z < head.centre.z + 0.5f * head.radii.z)
            return slices.heightOf(slice);
    }
    return {};
}

/// Whether the profile dips anywhere between two slices, as that of a convex shape never does.
bool hasHollow(const Slices& slices, int first, int end, float depth) {
    const auto front = [&](int slice) { return slices.outline(slice).max.z; };
    const int span = std::max((end - first) / 6, 1);
    for (int slice = first + span; slice + span < end; ++slice) {
        if (!slices.outline(slice).isEmpty() &&
            front(slice) + depth < 0.5f * front(slice - span) + 0.5f * front(slice + span))
            return true;
    }
    return false;
}

/// Whether there is a narrow ridge between the brow and the chin that stands further forward than the brow,
/// with a dip in the profile.
bool hasNose(const Slices& slices, const Head& head) {
    const int brow = slices.indexAt(head.centre.y);
    const int mouth = slices.indexAt(glm::mix(head.centre.y, head.chinHeight, 0.75f));
    for (int slice = brow; slice < mouth; ++slice) {
        const bool standsOut =
            slices.outline(slice).max.z > slices.outline(brow).max.z + 0.04f * head.radii.z;
        if (standsOut && slices.ridge(slice) > slices.ridge(brow) + 0.12f * head.radii.z)
            return hasHollow(slices, brow, mouth, 0.02f * head.radii.z);
    }
    return false;
}

/// Whether the mesh narrows near the chin, and has a wider body below that.
bool hasNeck(const Slices& slices, const Head& head) {
    const int lowestNeck = slices.indexAt(head.chinHeight - 0.5f * head.radii.y);
    float neckWidth = std::numeric_limits<float>::max();
    for (int slice = slices.indexAt(head.centre.y); slice < slices.count(); ++slice) {
        const vec3 halfSize = 0.5f * slices.outline(slice).size();
        if (slice < lowestNeck && halfSize.x < 0.85f * head.radii.x && halfSize.z < 0.8f * head.radii.z)
            neckWidth = std::min(neckWidth, halfSize.x);
        if (halfSize.x > head.radii.x && halfSize.x / 1.5f > neckWidth)
            return true;
    }
    return false;
}

} // namespace

std::optional<Head> findCranium(const Mesh& mesh) {
    const Bounds& whole = mesh.bounds;
    if (!(whole.size().y > 0) || !std::isfinite(whole.longestSide()))
        return {};
    const auto rough = fitDome({mesh, {96, whole.min.y, whole.centre().x, whole.size().x, 0}}, whole);
    if (!rough || !hasHeadProportions(*rough, whole))
        return {};

    // Cut again around the head alone, so that a whole figure is measured as finely as a bust.
    const vec3 radii = rough->radii;
    const Slices slices(
        mesh, {192, whole.max.y - 4.5f * radii.y, rough->centre.x, 1.8f * radii.x, 0.36f * radii.x});
    auto head = fitDome(slices, whole);
    if (!head || !hasHeadProportions(*head, whole))
        return {};
    head->chinHeight = findChin(slices, *head).value_or(head->centre.y - 1.5f * head->radii.y);
    head->hasNose = hasNose(slices, *head);
    return head->hasNose || hasNeck(slices, *head) ? head : std::nullopt;
}

std::optional<Head> findCranium(const Mesh& mesh, float degrees) {
    if (degrees == 0)
        return findCranium(mesh);
    const mat3 turn = facingTurn(degrees);
    Mesh turned{.positions = mesh.positions, .triangles = mesh.triangles};
    for (vec3& position : turned.positions)
        position = turn * position;
    turned.bounds = boundsOfTriangles(turned);
    return findCranium(turned);
}

} // namespace coif::head

#include "core/groom/coat/body_finder.h"

#include "core/groom/coat/body_volume.h"

#include <algorithm>
#include <numeric>

namespace coif {
namespace {

using Way = std::vector<BodyMark>;

Mesh withoutProps(const Mesh& mesh, const BodyClues& clues) {
    Mesh body{.positions = mesh.positions, .normals = mesh.normals};
    for (std::size_t i = 0; i < mesh.parts.size(); ++i) {
        const MeshPart& part = mesh.parts[i];
        for (uint32_t k = 0; !clues.isProp[i] && k < part.triangleCount; ++k) {
            const uvec3 triangle = body.triangles.emplace_back(mesh.triangles[part.firstTriangle + k]);
            for (int corner = 0; corner < 3; ++corner)
                body.bounds.add(mesh.positions[triangle[corner]]);
        }
    }
    return body;
}

std::size_t nearestOnWay(std::span<const BodyMark> way, vec3 point) {
    return std::size_t(
        std::ranges::min_element(way, {},
                                 [&](const BodyMark& mark) { return glm::distance(mark.position, point); }) -
        way.begin());
}

class BodyFinder {
public:
    BodyFinder(const Mesh& mesh, const BodyClues& clues, const Progress& progress)
        : m_mesh(withoutProps(mesh, clues)), m_clues(clues), m_volume(m_mesh, progress) {}

    std::optional<FoundBody> run() {
        if (m_volume.cells().empty())
            return std::nullopt;
        findAxis();
        std::vector<Limb> limbs = fourLegs();
        const bool standsOnFourLegs = !limbs.empty();
        if (!standsOnFourLegs)
            limbs = limbsOfSkeleton();
        if (limbs.empty())
            return std::nullopt;
        if (!facesAhead())
            m_ahead = -m_ahead;
        // Front before hind, and the animal's left before its right.
        const auto order = [&](const Limb& limb) {
            return placeOf(limb.top).z + placeOf(limb.top).y + 0.25f * placeOf(limb.paw).x;
        };
        std::ranges::stable_sort(limbs, std::greater(), order);

        FoundBody found{{spineOf(limbs)}, standsOnFourLegs};
        for (const Limb& limb : limbs) {
            const Way way = m_volume.wayFrom(m_volume.nearest(limb.paw));
            BodyMark middle = way[nearestOnWay(way, 0.5f * (limb.paw + limb.top))];
            const BodyVolume::Cell& top = m_volume.cells()[m_volume.nearest(limb.top)];
            BodyMark paw{limb.paw, std::max(way[std::min<std::size_t>(2, way.size() - 1)].radius,
                                            0.7f * middle.radius)};
            const float topRadius = std::min(top.depth, 1.6f * middle.radius);
            // A depth measures the narrow side of a flat leg or a long paw, whose far edge would then count
            // as trunk.
            if (standsOnFourLegs) {
                middle.radius = std::max(middle.radius, 0.6f * reachAround(middle, limb, limbs));
                paw.radius = std::max(paw.radius, 0.7f * reachAround(paw, limb, limbs));
            }
            found.marks.all.insert(found.marks.all.end(), {{top.position, topRadius}, middle, paw});
        }
        return found;
    }

private:
    struct Limb {
        vec3 top;
        vec3 paw;
    };

    /// Across the body from its plane of symmetry, above its lowest point, and ahead of its middle.
    vec3 placeOf(vec3 point) const {
        const vec3 offset = point - m_middle;
        return {glm::dot(offset, glm::cross(vec3(0, 1, 0), m_ahead)), point.y - m_mesh.bounds.min.y,
                glm::dot(offset, m_ahead)};
    }

    /// How far a standing leg reaches from a mark on it, at the mark's height. No more than 2.5 of its radii.
    float reachAround(const BodyMark& mark, const Limb& leg, std::span<const Limb> legs) const {
        float reach = 0;
        for (const BodyVolume::Cell& cell : m_volume.cells()) {
            const float away = glm::distance(cell.position, mark.position);
            const auto fromPaw = [&](const Limb& limb) { return glm::distance(limb.paw, cell.position); };
            if (std::abs(cell.position.y - mark.position.y) < m_volume.cellSize() && away < 5 * mark.radius &&
                &*std::ranges::min_element(legs, {}, fromPaw) == &leg)
                reach = std::max(reach, away);
        }
        return std::min(reach, 2.5f * mark.radius);
    }

    /// Of the body's two principal level axes, it is the one in the plane about which it is more nearly
    /// symmetric.
    void findAxis() {
        const std::vector<BodyVolume::Cell>& cells = m_volume.cells();
        for (const BodyVolume::Cell& cell : cells)
            m_middle += cell.position / float(cells.size());
        vec2 moments(0);
        for (const BodyVolume::Cell& cell : cells) {
            const vec3 offset = cell.position - m_middle;
            moments += vec2(offset.z * offset.z - offset.x * offset.x, 2 * offset.x * offset.z);
        }
        const float angle = 0.5f * std::atan2(moments.y, moments.x);
        const vec3 longer(std::sin(angle), 0, std::cos(angle)), shorter(longer.z, 0, -longer.x);
        const auto mirrored = [&](vec3 across) {
            return std::ranges::count_if(cells, [&](const BodyVolume::Cell& cell) {
                return m_volume.contains(cell.position -
                                         2 * glm::dot(cell.position - m_middle, across) * across);
            });
        };
        m_ahead = mirrored(shorter) >= mirrored(longer) ? longer : shorter;
    }

    /// Empty unless the lowest part of the body is in four places, with open ground between the front and the
    /// hind.
    std::vector<Limb> fourLegs() const {
        std::vector<vec3> low;
        Bounds prints;
        for (const BodyVolume::Cell& cell : m_volume.cells()) {
            if (placeOf(cell.position).y < 0.1f * m_mesh.bounds.size().y) {
                low.push_back(cell.position);
                prints.add(placeOf(cell.position));
            }
        }
        // A trunk or a tail that reaches the ground is in the middle.
        std::erase_if(low, [&](vec3 point) { return std::abs(placeOf(point).x) < 0.1f * prints.size().x; });
        prints = {};
        for (const vec3 point : low)
            prints.add(placeOf(point));
        std::array<std::vector<vec3>, 4> paws;
        std::size_t between = 0;
        for (const vec3 point : low) {
            const vec3 place = placeOf(point) - vec3(0, 0, prints.centre().z);
            paws[(place.x > 0 ? 1 : 0) + (place.z > 0 ? 2 : 0)].push_back(point);
            between += std::abs(place.z) < 0.06f * prints.size().z ? 1 : 0;
        }
        const auto isFaint = [&](const std::vector<vec3>& paw) { return 25 * paw.size() <= low.size(); };
        if (std::ranges::any_of(paws, isFaint) || 50 * between > low.size() ||
            prints.size().z < 0.7f * prints.size().x)
            return {};
        std::vector<Limb> limbs;
        for (const std::vector<vec3>& points : paws) {
            const vec3 paw = meanOfPoints(points);
            // The middle of the body is at the height of the deepest cell between the legs.
            const auto depthOver = [&](const BodyVolume::Cell& cell) {
                return std::abs(placeOf(cell.position).z - prints.centre().z) < m_volume.cellSize()
                           ? cell.depth
                           : 0;
            };
            const BodyVolume::Cell belly = std::ranges::max(m_volume.cells(), {}, depthOver);
            limbs.push_back({{paw.x, belly.position.y - 0.3f * belly.depth, paw.z}, paw});
        }
        return limbs;
    }

    std::vector<Limb> limbsOfSkeleton() const {
        std::vector<Limb> limbs;
        for (const BodyClues::Limb& limb :
             m_clues.head.empty() ? std::span<const BodyClues::Limb>() : m_clues.limbs) {
            const vec3 top = meanOfPoints(limb.top);
            if (limbs.size() < BodyMarks::mostLimbs)
                limbs.push_back({top, std::ranges::max(limb.all, {}, [&](vec3 point) {
                                     return glm::distance(point, top);
                                 })});
        }
        return limbs;
    }

    bool facesAhead() const {
        for (const std::vector<vec3>* face : {&m_clues.nose, &m_clues.eyes, &m_clues.teeth, &m_clues.head}) {
            if (!face->empty())
                return placeOf(meanOfPoints(*face)).z >
                       (m_clues.tail.empty() ? 0 : placeOf(meanOfPoints(m_clues.tail)).z);
        }
        // A head is modelled in more detail than a rump, and carried higher.
        Bounds body;
        for (const BodyVolume::Cell& cell : m_volume.cells())
            body.add(placeOf(cell.position));
        float balance = 0;
        for (const vec3 position : m_mesh.positions) {
            const vec3 place = placeOf(position) - vec3(0, 0, body.centre().z);
            if (std::abs(place.z) > 0.2f * body.size().z)
                balance += std::copysign(place.y * place.y, place.z);
        }
        return balance > 0;
    }

    /// The cell in the plane of symmetry that sticks out furthest at the front (1) or the rear (-1).
    /// `byDistance` is how much a long way round counts, as for a tail that hangs. With `among`, it is by one
    /// of those points.
    std::size_t endOf(float end, float byDistance, std::span<const vec3> among) const {
        Bounds near;
        for (const vec3 point : among)
            near.add(point);
        near = near.expanded(m_volume.cellSize());
        const std::vector<BodyVolume::Cell>& cells = m_volume.cells();
        return std::size_t(
            std::ranges::max_element(
                cells, {},
                [&](const BodyVolume::Cell& cell) {
                    const vec3 place = placeOf(cell.position);
                    const bool isCandidate =
                        among.empty() ? end * place.z > 0 && place.y > 0.12f * m_mesh.bounds.size().y
                                      : near.contains(cell.position);
                    const float aside = among.empty() || end > 0
                                            ? std::max(std::abs(place.x) - 0.6f * m_volume.cellSize(), 0.0f)
                                            : 0;
                    return std::pair(isCandidate, end * place.z + byDistance * cell.distance - 8 * aside);
                }) -
            cells.begin());
    }

    /// `spine` runs from the nose to the shoulders.
    std::size_t headOn(std::span<const BodyMark> spine) const {
        if (!m_clues.skull.empty())
            return nearestOnWay(spine, meanOfPoints(m_clues.skull));
        if (!m_clues.eyes.empty()) {
            const BodyMark& atEyes = spine[nearestOnWay(spine, meanOfPoints(m_clues.eyes))];
            return nearestOnWay(spine, atEyes.position - 0.6f * atEyes.radius * m_ahead);
        }
        // The thickest place before a neck, if there is one.
        std::size_t thickest = 0;
        for (std::size_t k = 0; k < spine.size(); ++k) {
            if (spine[k].radius > spine[thickest].radius)
                thickest = k;
            else if (spine[k].radius < 0.88f * spine[thickest].radius &&
                     spine[thickest].radius > 0.4f * spine.back().radius)
                return thickest;
        }
        return spine.size() * 2 / 5;
    }

    std::vector<BodyMark> spineOf(std::span<const Limb> limbs) const {
        Way spine = m_volume.wayFrom(endOf(1, 0.25f, m_clues.nose.empty() ? m_clues.head : m_clues.nose));
        const Way tail = m_volume.wayFrom(endOf(-1, 0.8f, m_clues.tail));
        spine.insert(spine.end(), tail.rbegin() + 1, tail.rend());
        std::size_t shoulders = spine.size() - 1, hips = 0;
        for (const Limb& limb : limbs) {
            shoulders = std::min(shoulders, nearestOnWay(spine, limb.top));
            hips = std::max(hips, nearestOnWay(spine, limb.top));
        }
        std::size_t base = hips;
        while (base + 1 < spine.size() && spine[base].radius > 0.55f * spine[hips].radius)
            ++base;
        // A bushy tail is thickest well behind its base, which is then the narrowest place.
        for (std::size_t k = hips + 1; k < base; ++k) {
            if (spine[k].radius < 0.8f * spine[hips].radius && spine[k + 1].radius > spine[k].radius)
                base = k;
        }
        spine.front().position =
            std::ranges::min(m_mesh.positions, {},
                             [&, near = spine.front().position + m_volume.cellSize() * m_ahead](vec3 point) {
                                 return glm::distance(point, near);
                             });
        return {spine.front(),    spine[headOn(std::span(spine).first(shoulders + 1))],
                spine[shoulders], spine[hips],
                spine[base],      spine[std::midpoint(base, spine.size() - 1)],
                spine.back()};
    }

    Mesh m_mesh;
    const BodyClues& m_clues;
    BodyVolume m_volume;
    vec3 m_middle{0};
    vec3 m_ahead{0, 0, 1};
};

} // namespace

std::optional<FoundBody> findBody(const Mesh& mesh, const BodyClues& clues, const Progress& progress) {
    return BodyFinder(mesh, clues, progress).run();
}

} // namespace coif

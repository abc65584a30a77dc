#include "core/groom/coat/coat_maps.h"

#include "core/groom/coat/body_field.h"
#include "core/groom/surface/face_painter.h"

#include <algorithm>

namespace coif {
namespace {

/// In the order of coatMaskNames().
enum class CoatMask { Underside, Back, Muzzle, Ears, Socks, TailTip };

/// Paint may differ from its formula by this many 4096ths, which saves most of its memory.
constexpr int coatTolerance = 60;

std::vector<uvec3> bareTrianglesOf(const Mesh& mesh) {
    std::vector<uvec3> triangles;
    for (const MeshPart& part : mesh.parts) {
        if (part.kind != PartKind::Skin)
            std::ranges::copy(std::span(mesh.triangles).subspan(part.firstTriangle, part.triangleCount),
                              std::back_inserter(triangles));
    }
    return triangles;
}

/// 1 between two values, and 0 from `soft` beyond them.
float within(float value, float low, float high, float soft) {
    return glm::smoothstep(low - soft, low, value) * (1 - glm::smoothstep(high, high + soft, value));
}

class CoatPainter {
public:
    CoatPainter(const Coat& coat, const Surface& surface, const Progress& progress)
        : m_regions(coat.regions), m_surface(surface), m_progress(progress),
          m_body(coat.marks.transformed(mat4(surface.stretch()))),
          m_headRadius(m_body.marks().all[BodyMarks::Head].radius),
          m_bareTriangles(bareTrianglesOf(surface.mesh())) {
        if (!m_bareTriangles.empty())
            m_bare.emplace(surface.mesh().positions, m_bareTriangles);
    }

    /// It only takes hair away, so the Mask fields still limit the rest.
    PaintMap density() const {
        return painted([this](vec3 point) { return Paint::rounded({0, 1 - densityAt(point)}); }, {});
    }
    PaintMap length() const {
        return painted([this](vec3 point) { return Paint::solid(lengthAt(point)); }, {});
    }
    /// Short fur is as sparse as long, so it must be wider to hide the skin.
    PaintMap width() const {
        return painted(
            [this](vec3 point) {
                return Paint::solid(glm::clamp(std::pow(lengthAt(point), -0.4f), 1.0f, 1.8f));
            },
            Paint::solid(1));
    }
    PaintMap melanin() const {
        return painted(
            [this](vec3 point) {
                return Paint::solid(1 - m_regions.paleness * maskAt(CoatMask::Underside, point));
            },
            Paint::solid(1));
    }
    PaintMap mask(CoatMask which) const {
        return painted([=, this](vec3 point) { return Paint::solid(maskAt(which, point)); }, Paint::solid(0));
    }

private:
    PaintMap painted(const std::function<Paint(vec3)>& paintAt, Paint ground) const {
        const vec3 head = m_body.marks().all[BodyMarks::Head].position,
                   nose = m_body.marks().all[BodyMarks::Nose].position;
        const float shortest = 0.003f * m_surface.mesh().bounds.longestSide();
        const Repaint repaint{
            [&](const std::array<PaintVertex, 3>& piece) -> std::optional<float> {
                const auto [centre, radius] =
                    sphereAround(piece[0].position, piece[1].position, piece[2].position);
                const float fromFace =
                    std::min(glm::distance(centre, head), glm::distance(centre, nose)) - radius;
                return std::max(m_headRadius * (fromFace < 1.5f * m_headRadius ? 0.12f : 0.35f), shortest);
            },
            [&](const PaintVertex& vertex) { return paintAt(vertex.position); }, coatTolerance};
        return repaintAll(m_surface, {.ground = ground}, [&](uint32_t) { return repaint; }, m_progress);
    }

    float fromNose(vec3 point) const {
        return glm::distance(point, m_body.marks().all[BodyMarks::Nose].position) / m_headRadius;
    }

    float densityAt(vec3 point) const {
        const BodyPlace place = m_body.at(point);
        const float onTrunk = 1 - glm::smoothstep(0.3f, 0.6f, place.onLimb);
        switch (m_regions.area) {
        case CoatArea::Mane:
            return within(place.spine, 1.05f, 1.95f, 0.15f) * glm::smoothstep(0.82f, 0.93f, -place.under) *
                   (1 - place.onEar) * onTrunk;
        case CoatArea::Tail:
            return glm::smoothstep(4.1f, 4.4f, place.spine) * onTrunk;
        case CoatArea::Whiskers:
            return within(fromNose(point), 0.42f, 0.72f, 0.08f) * within(place.under, -0.35f, 0.25f, 0.15f);
        case CoatArea::Body:
            break;
        }
        return glm::smoothstep(0.2f, 0.32f, fromNose(point));
    }

    float lengthAt(vec3 point) const {
        const BodyPlace place = m_body.at(point);
        const CoatRegions& r = m_regions;
        // Each is a place along the spine, and the length there.
        const std::array<vec2, 9> knots{{{0, 0.3f * r.face},
                                         {0.55f, 0.5f * r.face},
                                         {0.95f, r.face},
                                         {1.5f, r.ruff},
                                         {2, 0.5f * (1 + r.ruff)},
                                         {2.5f, 1},
                                         {4, 1},
                                         {4.8f, r.tail},
                                         {6.01f, r.tail}}};
        const auto next = std::ranges::upper_bound(knots.begin() + 1, knots.end() - 1, place.spine, {},
                                                   [](vec2 knot) { return knot.x; });
        float length = glm::mix((next - 1)->y, next->y, glm::smoothstep((next - 1)->x, next->x, place.spine));
        length *= glm::mix(1.0f, r.belly,
                           within(place.spine, 2, 3.2f, 0.6f) * glm::smoothstep(0.2f, 0.8f, place.under));
        const float onLeg = glm::mix(glm::mix(0.9f, r.legs, glm::smoothstep(0.0f, 0.55f, place.downLimb)),
                                     0.5f * r.legs, glm::smoothstep(0.55f, 0.95f, place.downLimb));
        length = glm::mix(glm::mix(length, onLeg, place.onLimb), 0.55f * r.face, place.onEar);
        // Fur must not hang over the eyes, the nose or the claws.
        const float clearing = 0.55f * m_headRadius;
        if (const std::optional<TrianglePoint> bare =
                m_bare ? m_bare->closest(point, clearing) : std::nullopt)
            length = std::min(
                length, glm::mix(0.2f * r.face, length,
                                 glm::smoothstep(0.0f, clearing, glm::distance(point, bare->position))));
        return length;
    }

    float maskAt(CoatMask which, vec3 point) const {
        const BodyPlace place = m_body.at(point);
        switch (which) {
        case CoatMask::Underside:
            return glm::smoothstep(0.1f, 0.65f, place.under) *
                   (1 - place.onLimb * glm::smoothstep(0.1f, 0.5f, place.downLimb)) *
                   (1 - glm::smoothstep(3.6f, 4.4f, place.spine)) * (1 - place.onEar);
        case CoatMask::Back:
            return glm::smoothstep(0.15f, 0.9f, -place.under) * glm::smoothstep(1.0f, 1.9f, place.spine) *
                   (1 - place.onLimb);
        case CoatMask::Muzzle:
            return 1 - glm::smoothstep(0.45f, 0.8f, place.spine);
        case CoatMask::Ears:
            return place.onEar;
        case CoatMask::Socks:
            return place.onLimb * glm::smoothstep(0.35f, 0.7f, place.downLimb);
        case CoatMask::TailTip:
            break;
        }
        return glm::smoothstep(5.2f, 5.55f, place.spine) * (1 - place.onLimb);
    }

    const CoatRegions& m_regions;
    const Surface& m_surface;
    const Progress& m_progress;
    BodyField m_body;
    float m_headRadius;
    std::vector<uvec3> m_bareTriangles;
    std::optional<TriangleTree> m_bare;
};

PaintMap repaintedMap(const PaintMap& own, const PaintMap& before, const PaintMap& after,
                      const Surface& surface, const Progress& progress) {
    if (own == before)
        return after;
    const float finest = 0.006f * surface.mesh().bounds.longestSide();
    const auto repaintOf = [&](uint32_t triangle) {
        return Repaint{[finest](const std::array<PaintVertex, 3>&) { return std::optional(finest); },
                       [&, triangle](const PaintVertex& vertex) {
                           const vec2 old = before.paintAt(triangle, vertex.barycentric);
                           const float untouched =
                               1 - glm::smoothstep(0.02f, 0.1f, glm::distance(vertex.paint.exact(), old));
                           return Paint::rounded(vertex.paint.exact() +
                                                 untouched *
                                                     (after.paintAt(triangle, vertex.barycentric) - old));
                       }};
    };
    return repaintAll(surface, own, repaintOf, progress);
}

} // namespace

QStringList coatMaskNames() {
    return {"Underside", "Back", "Muzzle", "Ears", "Socks", "Tail tip"};
}

PaintAndSculpt paintedCoat(const Coat& coat, const Surface& surface, const QStringList& masks,
                           const Progress& progress) {
    const CoatPainter painter(coat, surface, progress);
    PaintAndSculpt paint{.skin = surface.skin()};
    paint.flow.coat = coat;
    paint.map(MapKind::Density) = painter.density();
    if (coat.regions.area == CoatArea::Body) {
        paint.map(MapKind::Length) = painter.length();
        paint.map(MapKind::Width) = painter.width();
        paint.map(MapKind::Melanin) = painter.melanin();
    }
    const QStringList names = coatMaskNames();
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (masks.contains(names[i]))
            paint.namedMaps.push_back({names[i], painter.mask(CoatMask(i))});
    }
    return paint;
}

PaintAndSculpt repaintedCoat(PaintAndSculpt own, const PaintAndSculpt& before, const PaintAndSculpt& after,
                             const Surface& surface, const Progress& progress) {
    for (const MapId& id : after.mapIds()) {
        if (own.has(id) && (before.isPainted(id) || after.isPainted(id)))
            own.channels(id)[0] = repaintedMap(own.channels(id)[0], before.channels(id)[0],
                                               after.channels(id)[0], surface, progress);
    }
    own.flow.coat = after.flow.coat;
    return own;
}

} // namespace coif

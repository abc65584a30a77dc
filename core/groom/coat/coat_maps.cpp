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

constexpr float mostCrowding = 4;

/// How many times denser fur is for being so short, as a share of that on the back.
float crowdingOf(float length) {
    return glm::clamp(std::pow(length, -0.8f), 1.0f, mostCrowding);
}

/// From -1 to 1, in swells about 1 across. It keeps the borders of markings from being ruled lines.
float wander(vec3 place) {
    const vec3 warped = 5.0f * place + 1.7f * glm::sin(3.1f * vec3(place.z, place.x, place.y));
    return glm::dot(glm::sin(warped), glm::cos(1.3f * vec3(warped.y, warped.z, warped.x))) / 1.5f;
}

class CoatPainter {
public:
    CoatPainter(const Coat& coat, const Surface& surface, const Progress& progress)
        : m_regions(coat.regions), m_surface(surface), m_progress(progress),
          m_body(coat.marks.transformed(mat4(surface.stretch()))),
          m_headRadius(m_body.marks().all[BodyMarks::Head].radius),
          m_hasNosePart(std::ranges::count(surface.mesh().parts, PartKind::Nose, &MeshPart::kind) > 0),
          m_bareTriangles(bareTrianglesOf(surface.mesh())) {
        if (!m_bareTriangles.empty())
            m_bare.emplace(surface.mesh().positions, m_bareTriangles);
    }

    /// It only takes hair away, so the Mask fields still limit the rest. Short fur is kept denser than long.
    PaintMap density() const {
        return painted([this](vec3 point, vec3) { return Paint::rounded({0, 1 - densityAt(point)}); },
                       Paint::rounded({0, m_regions.area == CoatArea::Body ? 1 - 1 / mostCrowding : 1}));
    }
    PaintMap length() const {
        return painted([this](vec3 point, vec3) { return Paint::solid(lengthAt(point)); }, Paint::solid(1));
    }
    /// Fur that is too short for crowding to make up for it is wider.
    PaintMap width() const {
        return painted(
            [this](vec3 point, vec3) {
                const float length = lengthAt(point);
                return Paint::solid(glm::clamp(1 / (length * crowdingOf(length)), 1.0f, 3.0f));
            },
            Paint::solid(1));
    }
    PaintMap melanin() const {
        return painted(
            [this](vec3 point, vec3 normal) {
                return Paint::solid(1 - m_regions.paleness * maskAt(CoatMask::Underside, point, normal));
            },
            Paint::solid(1));
    }
    PaintMap mask(CoatMask which) const {
        return painted(
            [=, this](vec3 point, vec3 normal) { return Paint::solid(maskAt(which, point, normal)); },
            Paint::solid(0));
    }

private:
    PaintMap painted(const std::function<Paint(vec3 point, vec3 normal)>& paintAt, Paint ground) const {
        const vec3 head = m_body.marks().all[BodyMarks::Head].position,
                   nose = m_body.marks().all[BodyMarks::Nose].position;
        const float shortest = 0.003f * m_surface.mesh().bounds.longestSide();
        const auto finest = [&](const std::array<PaintVertex, 3>& piece) -> std::optional<float> {
            const auto [centre, radius] =
                sphereAround(piece[0].position, piece[1].position, piece[2].position);
            const float fromFace =
                std::min(glm::distance(centre, head), glm::distance(centre, nose)) - radius;
            return std::max(m_headRadius * (fromFace < 1.5f * m_headRadius ? 0.12f : 0.35f), shortest);
        };
        const auto repaintOf = [&](uint32_t triangle) {
            const uvec3 corners = m_surface.mesh().triangles[triangle];
            return Repaint{finest,
                           [&, corners](const PaintVertex& vertex) {
                               return paintAt(vertex.position, interpolate(m_surface.mesh().normals, corners,
                                                                           vertex.barycentric));
                           },
                           coatTolerance};
        };
        return repaintAll(m_surface, {.ground = ground}, repaintOf, m_progress);
    }

    float fromNose(vec3 point) const {
        return glm::distance(point, m_body.marks().all[BodyMarks::Nose].position) / m_headRadius;
    }

    float densityAt(vec3 point) const {
        const BodyPlace place = m_body.at(point);
        const float onTrunk = 1 - glm::smoothstep(0.3f, 0.6f, place.onLimb);
        switch (m_regions.area) {
        case CoatArea::Mane:
            return within(place.spine, 1.25f, 1.95f, 0.12f) * glm::smoothstep(0.82f, 0.93f, -place.under) *
                   (1 - place.onEar) * onTrunk;
        case CoatArea::Tail:
            return glm::smoothstep(4.1f, 4.4f, place.spine) * onTrunk;
        case CoatArea::Whiskers:
            return within(fromNose(point), 0.5f, 0.9f, 0.08f) * within(place.under, -0.1f, 0.4f, 0.12f);
        case CoatArea::Body:
            break;
        }
        const float offNose = m_hasNosePart ? 1 : glm::smoothstep(0.36f, 0.44f, fromNose(point));
        return offNose * crowdingOf(lengthAt(point)) / mostCrowding;
    }

    float lengthAt(vec3 point) const {
        const BodyPlace place = m_body.at(point);
        const CoatRegions& r = m_regions;
        // Each is a place along the spine, and the length there.
        const std::array<vec2, 9> knots{{{0, 0.4f * r.face},
                                         {0.55f, 0.6f * r.face},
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
        length = glm::mix(glm::mix(length, onLeg, place.onLimb), 0.7f * r.face, place.onEar);
        // Fur must not hang over the eyes, the nose or the claws.
        const float clearing = 0.4f * m_headRadius;
        if (const std::optional<TrianglePoint> bare =
                m_bare ? m_bare->closest(point, clearing) : std::nullopt)
            length = std::min(
                length, glm::mix(0.3f * r.face, length,
                                 glm::smoothstep(0.0f, clearing, glm::distance(point, bare->position))));
        return length;
    }

    /// A thigh is below the spine too, but only its inside is pale.
    float undersideAt(const BodyPlace& place, vec3 point, vec3 normal) const {
        const float aside =
            glm::dot(point - m_body.marks().all[BodyMarks::Shoulders].position, m_body.left());
        const float outward =
            glm::dot(normal, m_body.left()) * glm::clamp(4 * aside / m_headRadius, -1.0f, 1.0f);
        const float onFace = 1 - glm::smoothstep(0.9f, 1.6f, place.spine);
        const float under = place.under + 0.35f * onFace - 0.55f * (1 - onFace) * std::max(outward, 0.0f) +
                            0.08f * wander(point / m_headRadius);
        return glm::smoothstep(0.05f, 0.65f, under) *
               (1 - place.onLimb * glm::smoothstep(0.1f, 0.5f, place.downLimb)) *
               (1 - glm::smoothstep(3.3f, 4.2f, place.spine)) * (1 - place.onEar);
    }

    float maskAt(CoatMask which, vec3 point, vec3 normal) const {
        const BodyPlace place = m_body.at(point);
        switch (which) {
        case CoatMask::Underside:
            return undersideAt(place, point, normal);
        case CoatMask::Back:
            return glm::smoothstep(0.1f, 0.9f, 0.15f * wander(point / m_headRadius) - place.under) *
                   glm::smoothstep(1.0f, 1.9f, place.spine) * (1 - place.onLimb);
        case CoatMask::Muzzle:
            return 1 - glm::smoothstep(0.45f, 0.8f, place.spine);
        case CoatMask::Ears:
            return glm::smoothstep(0.4f, 1.0f, place.onEar);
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
    bool m_hasNosePart;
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
                           return Paint::rounded(glm::mix(
                               vertex.paint.exact(), after.paintAt(triangle, vertex.barycentric), untouched));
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

float meanCrowding(const PaintAndSculpt& coat, const Mesh& mesh) {
    vec2 sums(0);
    for (uint32_t i = 0; i < mesh.triangles.size(); ++i) {
        const float taken = coat.map(MapKind::Density).paintAt(i, vec2(1.0f / 3)).y;
        sums += glm::length(areaVector(mesh, mesh.triangles[i])) * vec2(mostCrowding * (1 - taken), 1);
    }
    return sums.x / sums.y;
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

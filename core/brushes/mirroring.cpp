#include "core/brushes/mirroring.h"

#include "core/brushes/trims.h"
#include "core/groom/curves/polyline.h"
#include "core/groom/grown/mirror.h"
#include "core/groom/roots/root_number.h"
#include "core/groom/sculpt/guide_edit.h"
#include "core/groom/surface/face_painter.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace coif {
namespace {

/// The longest edge of the smallest piece of paint in a sphere; a huge number if the paint there is even.
float finestPaintNear(const PaintMap& map, const Surface& surface, vec3 centre, float radius) {
    const Mesh& mesh = surface.mesh();
    float finest = std::numeric_limits<float>::max();
    for (const uint32_t index : surface.tree().within(centre, radius)) {
        const PaintedFace* face = map.faces.find(index);
        if (!face)
            continue;
        const uvec3 triangle = mesh.triangles[index];
        face->forEachPieceNear(
            {mesh.positions[triangle.x], mesh.positions[triangle.y], mesh.positions[triangle.z]}, centre,
            radius, [&](const PaintPiece& piece) {
                if (piece.paints[0] == piece.paints[1] && piece.paints[0] == piece.paints[2])
                    return;
                const auto cornerAt = [&](std::size_t k) {
                    return interpolate(mesh.positions, triangle, piece.barycentrics[k]);
                };
                finest = std::min(finest, 1.5f * sphereAround(cornerAt(0), cornerAt(1), cornerAt(2)).second);
            });
    }
    return finest;
}

} // namespace

Mirroring::Mirroring(const GroomGeometry& geometry, MirrorFrom from)
    : m_geometry(geometry), m_from(from), m_mirror(mirrorOf(geometry)) {}

bool Mirroring::isReplaced(vec3 point) const {
    // On a file's strands the mirror may lie across Z.
    const vec3 across = point - transformPoint(m_mirror, point);
    const float side = std::abs(across.x) > std::abs(across.z) ? across.x : -across.z;
    return m_from == MirrorFrom::BothSides || (side < 0) == (m_from == MirrorFrom::PlusX);
}

PaintMap Mirroring::of(const PaintMap& map, const Progress& progress) const {
    if (map.faces.isEmpty())
        return map;
    const Surface& surface = *m_geometry.surface;
    const auto twinOf = [&](vec3 point) {
        return surface.tree().closest(transformPoint(m_mirror, point)).value_or(TrianglePoint());
    };
    Repaint repaint{[&](const std::array<PaintVertex, 3>& piece) -> std::optional<float> {
                        if (std::ranges::none_of(piece, [&](const PaintVertex& corner) {
                                return isReplaced(corner.position);
                            }))
                            return std::nullopt;
                        const auto [centre, radius] =
                            sphereAround(piece[0].position, piece[1].position, piece[2].position);
                        return std::max(finestPaintNear(map, surface, twinOf(centre).position, radius),
                                        2e-4f * surface.mesh().bounds.longestSide());
                    },
                    [&](const PaintVertex& vertex) {
                        if (!isReplaced(vertex.position))
                            return vertex.paint;
                        const TrianglePoint twin = twinOf(vertex.position);
                        return Paint::rounded(map.paintAt(twin.triangle, twin.barycentric));
                    },
                    8};
    return repaintAll(surface, map, [&](uint32_t) { return repaint; }, progress);
}

SkinPoint Mirroring::imageOf(const SkinPoint& point) const {
    const GuideStyle& style = *m_geometry.generated->style;
    const vec3 image = transformPoint(m_mirror, style.stretch * point.position);
    if (!style.surface)
        return {glm::inverse(style.stretch) * image};
    return style.surface->toSkin(style.surface->tree().closest(image).value_or(TrianglePoint()));
}

Shared<std::vector<SkinPoint>> Mirroring::of(const Shared<std::vector<SkinPoint>>& points) const {
    std::vector<SkinPoint> result;
    for (const SkinPoint& point : *points) {
        const bool isKept = !isReplaced(m_geometry.generated->style->stretch * point.position);
        if (isKept)
            result.push_back(point);
        if (isKept || m_from == MirrorFrom::BothSides)
            result.push_back(imageOf(point));
    }
    return result.empty() ? Shared<std::vector<SkinPoint>>() : Shared(std::move(result));
}

void Mirroring::mirrorGuideLists(SculptLayer& layer) const {
    layer.addedGuides = of(layer.addedGuides);
    // Scattered guides have no exact twins, so those that were deleted are matched to the nearest.
    std::vector<SkinPoint> deleted = *of(layer.deletedGuides);
    const GuideStyle& style = *m_geometry.generated->style;
    for (SkinPoint& point : style.roots.empty() ? std::span<SkinPoint>() : std::span(deleted)) {
        const vec3 position = style.stretch * point.position;
        point = skinPointOf(style, std::ranges::min(style.roots, {}, [&](const Root& root) {
                                return glm::distance(root.position, position);
                            }));
    }
    layer.deletedGuides = Shared(std::move(deleted));
}

void Mirroring::mirrorEdits(SculptLayer& layer, std::size_t index, const GroomGeometry& now) const {
    const SculptedGuides& before = *m_geometry.sculpted;
    std::vector<vec3> roots;
    for (const Root& root : m_geometry.generated->roots)
        roots.push_back(root.position);
    const NearestPoints search(roots);
    std::vector<SparseArray<GuideEdit>::Change> edits;
    for (uint32_t i = 0; i < now.guides->count() && !roots.empty(); ++i) {
        const vec3 root = now.generated->roots[i].position;
        if (!isReplaced(root))
            continue;
        const uint32_t twin = search.nearest(transformPoint(m_mirror, root));
        GuideEdit edit = before.layers()[index].editOf(twin, now.guides->pointsPerGuide - 1);
        if (!edit.turns.empty()) {
            GuideCurve wanted = before.withLayers(twin, index).rescaled(edit.lengthScale);
            for (vec3& turn : edit.turns)
                turn = before.mirrored(turn);
            wanted.turn(edit.turns, 1);
            edit.turns =
                turnsBetween(*now.sculpted, now.sculpted->withLayers(i, index).rescaled(edit.lengthScale), 1,
                             [&](std::size_t k) { return mat3(m_mirror) * wanted.direction(k); });
        }
        edits.push_back(
            {i, edit == GuideEdit() ? nullptr : std::make_shared<const GuideEdit>(std::move(edit))});
    }
    const SculptLayer anchored = anchoredAtGuides(now.sculpted->layers()[index], *now.generated);
    layer.anchors = anchored.anchors;
    layer.edits = anchored.edits.with(std::move(edits));
}

void Mirroring::mirrorCuts(std::span<SculptLayer> layers, const GrownGroom& before,
                           const std::function<GrownGroom()>& regrow, const Progress& progress) const {
    const auto hasCuts = [](const SculptLayer& layer) { return !layer.trims->empty(); };
    const std::vector<Root> oldRoots = m_geometry.roots->flattened();
    if (oldRoots.empty() || std::ranges::none_of(layers, hasCuts))
        return;
    std::vector<vec3> positions(oldRoots.size());
    std::ranges::transform(oldRoots, positions.begin(), &Root::position);
    const NearestPoints search(std::move(positions));
    const std::vector<Root> roots = regrow().geometry->roots->flattened();
    std::vector<uint32_t> twins(roots.size());
    for (std::size_t i = 0; i < roots.size(); ++i)
        twins[i] = search.nearest(transformPoint(m_mirror, roots[i].position));

    SculptLayer* top = nullptr;
    std::vector<bool> isCut(roots.size());
    for (SculptLayer& layer : layers) {
        if (!hasCuts(layer))
            continue;
        std::vector<StrandTrim> trims;
        for (std::size_t i = 0; i < roots.size(); ++i) {
            if (!isReplaced(roots[i].position))
                continue;
            const float factor = trimOf(layer, numberOf(oldRoots[twins[i]]));
            trims.push_back({numberOf(roots[i]), std::uint16_t(factor * StrandTrim::one)});
            isCut[i] = isCut[i] || (factor != 1 && layer.isActive());
        }
        setTrims(layer, std::move(trims));
        top = layer.isActive() ? &layer : top;
    }
    if (!top)
        return;

    // Each strand has a random length of its own, so its twin's factor alone would fray a blunt cut.
    const GrownGroom now = regrow();
    const Strands wanted = strandsAsGrown(before, progress), strands = strandsAsGrown(now, progress);
    std::vector<float> factors(roots.size(), 1);
    for (std::size_t i = 0; i < roots.size(); ++i) {
        if (isCut[i])
            factors[i] = lengthOfLine(wanted.strand(twins[i])) / (lengthOfLine(strands.strand(i)) + 1e-20f);
    }
    addTrims(*top, roots, factors);
}

} // namespace coif

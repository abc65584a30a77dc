#include "core/groom/guides/generated_guides.h"

#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/groom/roots/root_number.h"

#include <glm/matrix.hpp>

#include <unordered_map>

namespace coif {

namespace {

/// A strand follows guides up to about this many spacings away.
constexpr float guideReach = 1.5f;
constexpr float shortestGuide = 0.02f;

/// The length map's highest value around a guide's root. A strand can be shorter than its guides but not
/// longer, so a guide must be as long as any strand that follows it.
float lengthScaleAt(const GuideStyle& style, const PaintMap& map, const Root& root) {
    const Mesh& mesh = style.surface->mesh();
    const float radius = guideReach * style.spacing;
    float highest = std::max(map.valueAt(root.triangle, root.barycentric), shortestGuide);
    if (map.faces.isEmpty())
        return highest;
    for (const uint32_t triangle : style.surface->tree().within(root.position, radius)) {
        const PaintedFace* face = map.faces.find(triangle);
        if (!face) {
            highest = std::max(highest, map.over(map.ground.exact(), 1));
            continue;
        }
        const uvec3 corners = mesh.triangles[triangle];
        face->forEachPieceNear(
            {mesh.positions[corners.x], mesh.positions[corners.y], mesh.positions[corners.z]}, root.position,
            radius, [&](const PaintPiece& piece) {
                for (const Paint paint : piece.paints)
                    highest = std::max(highest, map.over(paint.exact(), 1));
            });
    }
    return highest;
}

/// Bounds that enclose all the skin on which the two maps may differ.
Bounds changedSkin(const Mesh& mesh, const PaintMap& a, const PaintMap& b) {
    if (!a.hasGroundOf(b))
        return mesh.bounds;
    Bounds bounds;
    for (const uint32_t triangle : a.faces.differences(b.faces)) {
        for (int k = 0; k < 3 && triangle < mesh.triangles.size(); ++k)
            bounds.add(mesh.positions[mesh.triangles[triangle][k]]);
    }
    return bounds;
}

void shapeGuides(const GuideStyle& style, std::span<const GuideRequest> requests, Guides& guides,
                 const Progress& progress) {
    constexpr std::size_t together = 8;
    parallelFor((requests.size() + together - 1) / together, [&](std::size_t batch) {
        progress.throwIfCancelled();
        const auto some =
            requests.subspan(batch * together, std::min(together, requests.size() - batch * together));
        if (style.shapeTogether)
            return style.shapeTogether(guides, some);
        for (const GuideRequest& request : some)
            style.shape(guides, request.index, *request.root, request.scales);
    });
}

} // namespace

SkinPoint skinPointOf(const GuideStyle& style, const Root& root) {
    return {glm::inverse(style.stretch) * root.position,
            style.surface ? root.triangle : SkinPoint::noTriangle, root.barycentric};
}

bool isSameGuide(const GuideStyle& style, const SkinPoint& point, const Root& root) {
    return glm::distance(style.stretch * point.position, root.position) < 0.05f * style.spacing;
}

std::vector<Root> guideRootsOf(const GuideStyle& style, std::span<const Root> extras,
                               const PaintAndSculpt& paintAndSculpt) {
    std::vector<Root> roots = style.roots;
    roots.insert(roots.end(), extras.begin(), extras.end());
    if (style.sections) {
        const std::span<const ScalpSections::Part> parts = style.sections->parts();
        std::erase_if(roots, [&](const Root& root) { return parts[style.sections->at(root)].hasOneGuide; });
        for (const ScalpSections::Part& part : parts) {
            if (part.hasOneGuide)
                roots.push_back(*part.middle);
        }
    }
    for (const SculptLayer& layer : paintAndSculpt.layers) {
        if (!layer.isActive() || roots.empty())
            continue;
        if (!layer.deletedGuides->empty()) {
            std::vector<vec3> positions;
            for (const SkinPoint& point : *layer.deletedGuides)
                positions.push_back(style.stretch * point.position);
            const NearestPoints search(std::move(positions));
            const Root first = roots.front();
            std::erase_if(roots, [&](const Root& root) {
                return isSameGuide(style, (*layer.deletedGuides)[search.nearest(root.position)], root);
            });
            if (roots.empty() && layer.addedGuides->empty())
                roots.push_back(first);
        }
        for (const SkinPoint& point : *layer.addedGuides)
            roots.push_back(style.rootNear(style.stretch * point.position));
    }
    roots.resize(std::min<std::size_t>(roots.size(), Guides::mostGuides));
    for (Root& root : roots)
        root.section = style.sections ? style.sections->at(root) : 0;
    return roots;
}

GeneratedGuides generateGuides(std::shared_ptr<const GuideStyle> style, std::vector<Root> roots,
                               const PaintAndSculpt& paintAndSculpt, const GeneratedGuides* earlier,
                               const Progress& progress) {
    const std::size_t count = roots.size();
    GeneratedGuides generated{std::move(style),
                              std::move(roots),
                              std::vector<GuideScales>(count),
                              std::vector<uint64_t>(count),
                              paintAndSculpt.map(MapKind::Length),
                              Guides(count, generated.style->segments)};
    const GuideStyle& own = *generated.style;
    Guides& guides = generated.guides;
    guides.length = own.length;
    guides.braid = own.braid;

    std::unordered_map<uint64_t, std::size_t> known;
    Bounds repainted;
    if (earlier && earlier->style == generated.style) {
        for (std::size_t i = 0; i < earlier->roots.size(); ++i)
            known.emplace(earlier->roots[i].identity(), i);
        if (own.surface)
            repainted = changedSkin(own.surface->mesh(), earlier->lengthMap, generated.lengthMap)
                            .expanded(1.01f * guideReach * own.spacing);
    }

    std::vector<uint8_t> isShaped(count);
    parallelFor(count, [&](std::size_t i) {
        progress.throwIfCancelled();
        const Root& root = generated.roots[i];
        const auto old = known.find(root.identity());
        GuideScales& scales = generated.scales[i];
        if (own.surface) {
            const bool keepsLength = old != known.end() && !repainted.contains(root.position);
            scales = {keepsLength ? earlier->scales[old->second].length
                                  : lengthScaleAt(own, generated.lengthMap, root),
                      paintAndSculpt.map(MapKind::Gravity).valueAt(root.triangle, root.barycentric),
                      paintAndSculpt.map(MapKind::Stiffness).valueAt(root.triangle, root.barycentric)};
        }
        generated.signatures[i] = Digest(root.identity(), scales.length, scales.gravity).value();
        isShaped[i] = old != known.end() && earlier->signatures[old->second] == generated.signatures[i];
        if (isShaped[i])
            guides.copyShape(i, earlier->guides, old->second);
        guides.rootNormals[i] = root.normal;
        guides.ids[i] = numberOf(root);
        guides.stiffnessScales[i] = scales.stiffness;
    });

    std::vector<GuideRequest> requests;
    for (std::size_t i = 0; i < count; ++i) {
        if (!isShaped[i])
            requests.push_back({i, &generated.roots[i], generated.scales[i]});
    }
    shapeGuides(own, requests, guides, progress);
    return generated;
}

} // namespace coif

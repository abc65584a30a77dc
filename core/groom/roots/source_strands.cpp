#include "core/groom/roots/source_strands.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/groom/kernel/glsl.h"
#include "core/groom/roots/strand_fit.h"
#include "core/groom/surface/surface.h"
#include "core/groom/surface/symmetry.h"
#include "core/model/fields/groom_fields.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace coif {
namespace {

constexpr std::size_t rootsPerChunk = 1024;

RootSet rootsOf(const Strands& strands) {
    RootSet roots;
    for (std::size_t first = 0; first < strands.count(); first += rootsPerChunk) {
        std::vector<Root> chunk;
        for (std::size_t i = first; i < std::min(first + rootsPerChunk, strands.count()); ++i) {
            const uint32_t id = glsl::hashBits(uint32_t(i));
            chunk.push_back(
                {strands.strand(i)[0], vec3(0), vec2(0), vec2(0), uint32_t(i), id, glsl::unitFloat(id)});
        }
        roots.append(std::move(chunk));
    }
    return roots;
}

void place(Strands& strands, const StrandPlacement& placement, const mat3& stretch) {
    convertUnits(strands, placement.scale, placement.zUp);
    if (!placement.takesEntityScale || stretch == mat3(1))
        return;
    const float widthScale = std::cbrt(std::abs(glm::determinant(stretch)));
    for (vec3& point : strands.points)
        point = stretch * point;
    for (float& width : strands.widthsMm)
        width *= widthScale;
}

void turnRound(Curves& curves, std::span<const uint32_t> indices) {
    const std::vector<uint32_t>& offsets = curves.strands.offsets;
    const auto reverseEach = [&](auto& values) {
        for (const uint32_t i : values.empty() ? std::span<const uint32_t>() : indices)
            std::reverse(values.begin() + offsets[i], values.begin() + offsets[i + 1]);
    };
    reverseEach(curves.strands.points);
    reverseEach(curves.strands.widthsMm);
    reverseEach(curves.colors);
}

/// Reverses the strands that are stored tip first, and says how many in `warnings`. If there are none,
/// returns the same set without copying.
std::shared_ptr<const StrandSet> withRootsFirst(std::shared_ptr<const StrandSet> set, const RootFit& fit,
                                                const TriangleTree& skin, QStringList& warnings) {
    const std::vector<uint32_t> strands = tipFirstStrands(set->strands, fit, skin);
    const std::vector<uint32_t> guides = tipFirstStrands(set->guides.strands, fit, skin);
    if (strands.empty() && guides.empty())
        return set;
    const auto turned = std::make_shared<StrandSet>(*set);
    turnRound(*turned, strands);
    turnRound(turned->guides, guides);
    warnings << Text::tr("Turned round %n strand(s) that the file has tip first.", nullptr,
                         int(strands.size() + guides.size()));
    return turned;
}

std::shared_ptr<const StrandSet> movedBy(StrandSet set, const mat4& move) {
    for (Strands* strands : {&set.strands, &set.guides.strands}) {
        for (vec3& point : strands->points)
            point = transformPoint(move, point);
    }
    return std::make_shared<const StrandSet>(std::move(set));
}

QString offSkinWarning(float metres, bool isByHand) {
    const QString distance = metres < 1 ? Text::tr("%L1 cm").arg(100 * metres, 0, 'f', 1)
                                        : Text::tr("%L1 m").arg(metres, 0, 'f', 1);
    return (isByHand
                ? Text::tr("The roots of the file's strands are %1 off the mesh. Check importScale and "
                           "importZUp.")
                : Text::tr("The roots of the file's strands are %1 off the mesh, and no usual unit or up "
                           "axis puts them on it. They may have been made for another mesh."))
        .arg(distance);
}

} // namespace

bool isPlacedByHand(const GroomFields& fields) {
    return fields.setByHand.contains("importScale") || fields.setByHand.contains("importZUp");
}

std::pair<const Curves&, std::size_t> SourceStrands::curveAt(std::size_t index) const {
    if (index < strands.count())
        return {*set, index};
    return {set->guides, index - strands.count()};
}

std::span<const TrianglePoint> SourceStrands::placesOn(const Surface& surface) const {
    return places->get([&] {
        const TriangleTree& tree = surface.tree();
        std::vector<TrianglePoint> closest(strands.count());
        parallelFor(closest.size(), [&](std::size_t i) {
            closest[i] = tree.closest(strands.strand(i)[0]).value_or(TrianglePoint());
        });
        return closest;
    });
}

SourceStrands adoptStrands(std::shared_ptr<const StrandSet> file, const GroomFields& fields,
                           const mat3& stretch, const Surface* surface) {
    // A file's strands are in the entity's space, so they are seated there and then turned with the skin.
    const mat3 turn = surface ? surface->turn() : mat3(1);
    const Surface* const turnedSurface = surface;
    if (surface && surface->unturned())
        surface = surface->unturned();
    StrandPlacement placement{fields.importScale, fields.importZUp};
    std::optional<RootFit> fit;
    if (surface) {
        fit = (isPlacedByHand(fields) ? measureFit : findFit)(StrandEnds(file->strands), placement,
                                                              surface->tree(), stretch);
        placement = fit->placement;
    }

    const std::size_t count = file->strands.count();
    const bool isCapped =
        fields.showsSource() && fields.capsSourceStrands() && std::cmp_less(fields.strands, count);
    const bool takesGuides = fields.sourceAsGuides && file->guides.strands.count() > 0;
    if (isCapped || takesGuides || placement.matrix(stretch) != mat3(1)) {
        const auto own = std::make_shared<StrandSet>(
            takesGuides ? StrandSet{file->guides}
            : isCapped  ? StrandSet{gathered(*file, evenIndices(count, fields.strands)), file->guides,
                                    file->groupNames}
                        : *file);
        place(own->strands, placement, stretch);
        place(own->guides.strands, placement, stretch);
        file = own;
    }
    QStringList warnings;
    if (fit && fit->isOnSkin())
        file = withRootsFirst(std::move(file), *fit, surface->tree(), warnings);
    else if (fit)
        warnings << offSkinWarning(fit->meanGapMetres, isPlacedByHand(fields));
    if (turn != mat3(1))
        file = movedBy(*file, mat4(turn));
    return placedStrands(std::move(file), fields, turnedSurface, std::move(warnings));
}

SourceStrands placedStrands(std::shared_ptr<const StrandSet> set, const GroomFields& fields,
                            const Surface* surface, QStringList warnings) {
    if (fields.importMirror)
        set = movedBy(*set, surface ? mirrorOf(*surface, fields.showsSource() ? MirrorUse::FileStrands
                                                                              : MirrorUse::GrownHair)
                                    : reflectionAcross(0));

    const Strands& strands = set->strands;
    Bounds bounds;
    for (const vec3 point : strands.points)
        bounds.add(point);
    uint32_t mostPoints = 2;
    for (std::size_t i = 0; i < strands.count(); ++i)
        mostPoints = std::max(mostPoints, uint32_t(strands.strand(i).size()));

    return {std::move(set), strands, rootsOf(strands), bounds, mostPoints, std::move(warnings)};
}

void arcFractions(std::span<const vec3> strand, std::vector<float>& fractions) {
    fractions.assign(strand.size(), 0);
    for (std::size_t i = 1; i < strand.size(); ++i)
        fractions[i] = fractions[i - 1] + glm::distance(strand[i - 1], strand[i]);
    const float length = std::max(fractions.back(), 1e-20f);
    for (float& fraction : fractions)
        fraction = std::round(fraction / length * 65535) / 65535;
}

} // namespace coif

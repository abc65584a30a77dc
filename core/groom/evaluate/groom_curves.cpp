#include "core/groom/evaluate/groom_curves.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/groom/evaluate/clump_ids.h"
#include "core/groom/evaluate/evaluate.h"
#include "core/groom/evaluate/hair_volume.h"
#include "core/groom/evaluate/strand_colors.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/root_colors.h"
#include "core/groom/grown/shape.h"

#include <algorithm>
#include <set>

namespace coif {
namespace {

/// The root UVs from the groom's strand file, or else from the skin under each root. Empty if there are none.
std::vector<vec2> uvsOf(const GroomGeometry& geometry, std::span<const Root> roots) {
    const SourceStrands* source = geometry.source.get();
    const Mesh* mesh = geometry.surface ? &geometry.surface->mesh() : nullptr;
    const bool hasOwn = source && !source->set->rootUvs.empty();
    if (!hasOwn && (!mesh || std::ranges::all_of(mesh->uvs, [](vec2 uv) { return uv == vec2(0); })))
        return {};
    const TriangleTree* tree = source && mesh ? &geometry.surface->tree() : nullptr;
    std::vector<vec2> uvs(roots.size(), vec2(0));
    parallelFor(roots.size(), [&](std::size_t i) {
        if (!source) {
            uvs[i] = roots[i].uv;
        } else if (const auto [curves, index] = source->curveAt(roots[i].triangle); !curves.rootUvs.empty()) {
            uvs[i] = curves.rootUvs[index];
        } else if (const auto place = tree ? tree->closest(roots[i].position) : std::nullopt) {
            uvs[i] = interpolate(mesh->uvs, mesh->triangles[place->triangle], place->barycentric);
        }
    });
    return uvs;
}

void addBlends(Curves& curves, const Binding& binding) {
    for (std::size_t c = 0; c < binding.strands.chunkCount(); ++c) {
        for (const StrandRecord& record : binding.strands.chunk(c)) {
            curves.closestGuides.emplace_back(guidesOf(record));
            curves.guideWeights.push_back(glm::abs(record.weights));
        }
    }
}

std::vector<uint32_t> guideGroups(const GroomGeometry& geometry) {
    std::vector<uint32_t> groups;
    if (!geometry.source)
        return groups;
    for (const Root& root : geometry.generated->roots) {
        const auto [curves, index] = geometry.source->curveAt(root.triangle);
        groups.push_back(groupOf(curves.strands, index));
    }
    return groups;
}

std::vector<uint32_t> wishedGuides(const GroomGeometry& geometry, CurveRequest wishes) {
    const std::vector<Root>& roots = geometry.generated->roots;
    std::vector<uint32_t> indices = evenIndices(roots.size(), roots.size());
    const PaintMap& density = geometry.paintAndSculpt.map(MapKind::Density);
    if (wishes.areGuidesHair && geometry.mask && !density.isClear())
        std::erase_if(indices, [&](uint32_t i) {
            return geometry.mask->weight(density, roots[i].triangle, roots[i].barycentric) <= 0;
        });
    return indices;
}

StrandSet evaluated(const NamedGroom& groom, const ScenePose* pose, CurveRequest wishes,
                    const Progress& progress) {
    const GrownGroom& grown = groom.grown;
    const GroomGeometry& geometry = *grown.geometry;
    StrandSet set;
    if (wishes.strands) {
        set.strands = pose ? evaluateInPose(grown, *pose, progress) : evaluateAtRest(grown, progress);
        if (const float scale = drawnWidthScale(grown); scale != 1) {
            for (float& width : set.strands.widthsMm)
                width *= scale;
        }
        if (wishes.uvs)
            set.rootUvs = uvsOf(geometry, geometry.roots->flattened());
        if (wishes.colors)
            set.colors = pointColors(grown, set.strands, groom.meshColor);
        if (wishes.clumps)
            set.clumpIds = clumpIdsOf(grown);
        if (wishes.shading)
            set.roughness.assign(set.strands.points.size(), materialOf(grown).roughness);
        if (wishes.guides)
            addBlends(set, *geometry.binding);
        if (geometry.source)
            set.ids = geometry.source->set->ids;
    }
    if (wishes.guides) {
        set.guides.strands = evaluateGuides(grown, pose);
        set.guides.strands.groups = guideGroups(geometry);
        const StrandShape shape = strandShape(grown);
        const float toDrawnMm = 1000 * drawnWidthScale(grown);
        taper(set.guides.strands, toDrawnMm * shape.widthRoot, toDrawnMm * shape.widthTip);
        if (wishes.uvs)
            set.guides.rootUvs = uvsOf(geometry, geometry.generated->roots);
        set.guides = gathered(set.guides, wishedGuides(geometry, wishes));
    }
    return set;
}

/// The names, by id, of the groups that the groom's strands are in. A groom without groups from a file is one
/// group.
std::map<uint32_t, QString> groupNamesOf(const NamedGroom& groom) {
    const SourceStrands* source = groom.grown.geometry->source.get();
    std::set<uint32_t> groups;
    if (source)
        groups.insert(source->strands.groups.begin(), source->strands.groups.end());
    if (groups.size() < 2)
        return {{groups.empty() ? 0 : *groups.begin(), groom.name}};
    std::map<uint32_t, QString> names;
    for (const uint32_t group : groups) {
        const auto own = source->set->groupNames.find(group);
        names[group] =
            own != source->set->groupNames.end() ? own->second : groom.name + u' ' + QString::number(group);
    }
    return names;
}

} // namespace

StrandSet curvesOf(std::span<const NamedGroom> grooms, const ScenePose* pose, CurveRequest wishes,
                   const Progress& progress) {
    std::size_t points = 0;
    for (const NamedGroom& groom : grooms)
        points += groom.grown.pointCount();
    if (points > std::numeric_limits<uint32_t>::max())
        throw Error(Text::tr("These grooms have too many points for one file. Export them one at a time."));

    StrandSet all;
    for (const NamedGroom& groom : grooms) {
        StrandSet part = evaluated(groom, pose, wishes, progress);
        const uint32_t firstGroup = all.groupNames.empty() ? 0 : all.groupNames.rbegin()->first + 1;
        for (const auto& [group, name] : groupNamesOf(groom))
            all.groupNames[firstGroup + group] = name;
        for (Strands* strands : {&part.strands, &part.guides.strands}) {
            strands->groups.resize(strands->count());
            for (uint32_t& group : strands->groups)
                group += firstGroup;
        }
        for (ivec3& guides : part.closestGuides)
            guides += int(all.guides.strands.count());
        append(all.guides, std::exchange(part.guides, {}));
        append(all, std::move(part));
    }
    if (wishes.shading && all.strands.count() > 0) {
        // The grooms shade each other.
        const HairVolume volume(std::array{HairVolume::Fibres{all.strands}}, 400'000);
        all.occlusion.resize(all.strands.points.size());
        parallelFor(all.occlusion.size(),
                    [&](std::size_t i) { all.occlusion[i] = volume.opennessAt(all.strands.points[i]); });
    }
    return all;
}

std::vector<vec3> restRootsOf(const GrownGroom& groom, CurveRequest wishes) {
    const GroomGeometry& geometry = *groom.geometry;
    std::vector<vec3> roots;
    if (wishes.strands) {
        for (const Root& root : geometry.roots->flattened())
            roots.push_back(root.position);
    } else {
        for (const uint32_t i : wishedGuides(geometry, wishes))
            roots.push_back(geometry.generated->roots[i].position);
    }
    return roots;
}

} // namespace coif

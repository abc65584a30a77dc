#include "core/io/strands/curve_scene.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>
#include <set>

namespace coif::formats {
namespace {

/// The ids of the strands and then of the guides: their own if all are unique, or else their indices.
std::vector<std::int32_t> idsOf(const StrandSet& set) {
    const std::size_t count = set.strands.count() + set.guides.strands.count();
    std::vector<std::int32_t> ids = set.ids;
    ids.insert(ids.end(), set.guides.ids.begin(), set.guides.ids.end());
    std::vector<std::int32_t> sorted = ids;
    std::ranges::sort(sorted);
    std::size_t known = ids.size();
    if (sorted.empty() || set.ids.size() != set.strands.count() || sorted.front() < 0 ||
        std::ranges::adjacent_find(sorted) != sorted.end() ||
        uint64_t(sorted.back()) + count > uint64_t(std::numeric_limits<std::int32_t>::max()))
        known = 0;
    ids.resize(count);
    std::iota(ids.begin() + std::ptrdiff_t(known), ids.end(), known > 0 ? sorted.back() + 1 : 0);
    return ids;
}

/// USD allows no more than a C identifier, and Maya no more either.
std::string freeIdentifier(const QString& name, std::set<QString>& taken) {
    static const QRegularExpression accents(R"(\p{M})"), others("[^A-Za-z0-9]+");
    QString stem = name.normalized(QString::NormalizationForm_D).remove(accents).replace(others, "_");
    if (stem.isEmpty() || stem.front().isDigit())
        stem.prepend(u'_');
    QString result = stem;
    for (int number = 2; !taken.insert(result).second; ++number)
        result = stem + u'_' + QString::number(number);
    return result.toStdString();
}

template <class Vector>
auto part(const Vector& values, std::size_t first, std::size_t count) {
    return std::span(values).subspan(values.empty() ? 0 : first, values.empty() ? 0 : count);
}

void takePoints(CurveRun& run, const StrandSet& frame, std::size_t count) {
    run.points = part((run.isGuide ? frame.guides.strands : frame.strands).points, run.firstPoint, count);
    // Accumulate in a local variable, which the points cannot alias, so that it stays in registers.
    Bounds bounds;
    for (const vec3 point : run.points)
        bounds.add(point);
    run.bounds = bounds.expanded(run.widest / 2);
}

/// Of the curves [first, end).
CurveRun runOf(const Contents& contents, bool isGuide, std::size_t first, std::size_t end,
               std::span<const std::int32_t> ids) {
    const StrandSet& set = contents.set;
    const Curves& curves = isGuide ? set.guides : set;
    const Strands& strands = curves.strands;
    const std::size_t firstPoint = strands.offsets[first], points = strands.offsets[end] - firstPoint;
    CurveRun run{.group = std::int32_t(groupOf(strands, first)),
                 .isGuide = isGuide,
                 .firstPoint = firstPoint,
                 .rootUvs = part(curves.rootUvs, first, end - first),
                 .colors = part(curves.colors, firstPoint, points),
                 .guideWeights = part(curves.guideWeights, first, end - first),
                 .clumpIds = part(curves.clumpIds, first, end - first),
                 .roughness = part(curves.roughness, firstPoint, points),
                 .occlusion = part(curves.occlusion, firstPoint, points)};
    const std::span<const std::int32_t> guideIds = ids.subspan(set.strands.count());
    // The weights name their guides by id.
    const bool hasIds = contents.plan.attributes.ids || !set.closestGuides.empty();
    for (std::size_t i = first; i < end; ++i) {
        run.pointCounts.push_back(std::int32_t(strands.strand(i).size()));
        if (hasIds)
            run.ids.push_back((isGuide ? guideIds : ids)[i]);
    }
    const auto idOf = [&](int guide) { return guide < 0 ? -1 : guideIds[guide]; };
    for (const ivec3 guides : part(curves.closestGuides, first, end - first))
        run.closestGuides.emplace_back(idOf(guides.x), idOf(guides.y), idOf(guides.z));

    const std::span<const float> thousandths = part(strands.widthsMm, firstPoint, points);
    run.widths.resize(thousandths.size());
    float widest = 0;
    for (std::size_t i = 0; i < thousandths.size(); ++i)
        widest = std::max(widest, run.widths[i] = thousandths[i] / 1000);
    run.widest = widest * float(contents.plan.metresPerWidthUnit / contents.plan.metresPerUnit);
    takePoints(run, set, points);
    return run;
}

} // namespace

CurveScene curveSceneOf(const Contents& contents) {
    const auto& [set, plan, animation] = contents;
    CurveScene scene{.space = {plan.metresPerUnit, plan.metresPerWidthUnit, plan.zUp},
                     .isForUnreal = plan.target == ExportTarget::Unreal,
                     .frames = animation.frames,
                     .fps = animation.fps,
                     .startSeconds = animation.startSeconds};
    const std::vector<std::int32_t> ids = idsOf(set);
    std::set<QString> taken;
    for (const bool isGuide : {false, true}) {
        const Strands& strands = isGuide ? set.guides.strands : set.strands;
        for (std::size_t first = 0, end = 0; first < strands.count(); first = end) {
            const uint32_t group = groupOf(strands, first);
            while (end < strands.count() && groupOf(strands, end) == group)
                ++end;
            CurveRun& run = scene.runs.emplace_back(runOf(contents, isGuide, first, end, ids));
            const auto named = set.groupNames.find(group);
            const QString name =
                named == set.groupNames.end() ? QString("group_%1").arg(group) : named->second;
            run.groupName = name.toStdString();
            run.name = freeIdentifier(isGuide ? name + "_guides" : name, taken);
        }
    }
    if (animation.nextFrame)
        scene.advance = [&next = animation.nextFrame,
                         frame = std::make_shared<StrandSet>()](std::vector<CurveRun>& runs) {
            *frame = {}; // Free the old frame first, so that two are never in memory at once.
            *frame = next();
            for (CurveRun& run : runs)
                takePoints(run, *frame, run.points.size());
        };
    return scene;
}

} // namespace coif::formats

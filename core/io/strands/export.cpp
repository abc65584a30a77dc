#include "core/io/strands/export.h"

#include "core/base/error.h"
#include "core/io/disk/file_set.h"
#include "core/io/strands/format.h"
#include "core/io/strands/tressfx_bones.h"
#include "core/model/fields/groom_fields.h"

#include <algorithm>
#include <set>

namespace coif {
namespace {

/// Far thinner than any hair, and still a number that an engine can divide by.
constexpr float thinnestMm = 0.001f;

/// Hair that resampling shortens by more than this share has lost curls, and not just cut corners.
constexpr double mostShortening = 0.03;

double totalLength(const Strands& strands, std::span<const uint32_t> indices) {
    double length = 0;
    for (const uint32_t i : indices) {
        const std::span<const vec3> strand = strands.strand(i);
        for (std::size_t k = 1; k < strand.size(); ++k)
            length += glm::distance(strand[k - 1], strand[k]);
    }
    return length;
}

/// Which curves are written, and with how many points. It is found once, so all frames have one topology.
struct Selection {
    std::vector<uint32_t> indices;
    std::vector<uint32_t> offsets{0};
    bool isResampled = false;

    void applyTo(Curves& curves) const {
        if (indices.size() != curves.strands.count() || !std::ranges::is_sorted(indices))
            curves = gathered(curves, indices);
        if (offsets != curves.strands.offsets)
            resample(curves, offsets);
    }
};

bool hasNoLength(std::span<const vec3> strand) {
    return std::ranges::all_of(strand, [&](vec3 point) { return point == strand.front(); });
}

/// Turns a groom's curves into those of the file.
class Preparation {
public:
    Preparation(const ExportPlan& plan, StrandSet& set)
        : m_plan(plan), m_curves(plan.curves), m_warnings(plan.warnings) {
        formats::checkValues(set);
        formats::checkValues(set.guides);
        if (m_curves == CurveChoice::Guides && set.guides.strands.count() == 0) {
            if (plan.areCurvesChosen)
                throw Error(Text::tr("there are no guides."));
            m_curves = CurveChoice::Strands;
        }
        dropUnwanted(set);
        m_strands = select(set.strands, true);
        m_guides = select(set.guides.strands, m_curves == CurveChoice::Guides);
        if (m_strands.indices.empty() && m_guides.indices.empty())
            throw Error(Text::tr("there are no strands."));
        renumberGuides(set);
        if (plan.widths == ExportWidths::Drawn && plan.mostStrands && m_curves != CurveChoice::Guides)
            widenSubset(set.strands, *plan.mostStrands);
        const double length = m_strands.isResampled ? totalLength(set.strands, m_strands.indices) : 0;
        shape(set);
        if (length > 0)
            warnOfLostCurls(set.strands, length);
    }

    const QStringList& warnings() const { return m_warnings; }
    /// For each strand of the file, its index among the curves that it was chosen from.
    std::span<const uint32_t> strandIndices() const { return m_strands.indices; }

    /// For a later frame of a cache.
    void repeatOn(StrandSet& set) const {
        dropUnwanted(set);
        shape(set);
    }

private:
    bool isForEngine() const { return m_plan.target != ExportTarget::Any; }

    void dropUnwanted(StrandSet& set) const {
        Curves& strands = set;
        if (m_curves == CurveChoice::Guides)
            strands = m_plan.marksGuides ? Curves() : std::exchange(set.guides, {});
        else if (m_curves == CurveChoice::Strands)
            set.guides = {};
        const auto keep = [](auto& values, bool isWanted) {
            if (!isWanted)
                values = std::remove_reference_t<decltype(values)>();
        };
        for (Curves* curves : {&strands, &set.guides}) {
            keep(curves->rootUvs, m_plan.attributes.uvs);
            keep(curves->colors, m_plan.attributes.colors);
            keep(curves->ids, m_plan.attributes.ids);
            keep(curves->clumpIds, m_plan.attributes.clumps);
            keep(curves->roughness, m_plan.attributes.shading);
            keep(curves->occlusion, m_plan.attributes.shading);
            keep(curves->closestGuides, set.guides.strands.count() > 0);
            keep(curves->guideWeights, set.guides.strands.count() > 0);
        }
    }

    Selection select(const Strands& strands, bool isCapped) {
        const std::size_t most = isCapped && m_plan.mostStrands ? *m_plan.mostStrands : strands.count();
        Selection selection{evenIndices(strands.count(), most)};
        if (isForEngine()) {
            const auto empty = int(
                std::erase_if(selection.indices, [&](uint32_t i) { return hasNoLength(strands.strand(i)); }));
            if (empty > 0)
                m_warnings << Text::tr("Left out %n strand(s) of no length.", nullptr, empty);
        }
        if (m_plan.format->holds.groups && !std::ranges::is_sorted(strands.groups))
            std::ranges::stable_sort(selection.indices, {}, [&](uint32_t i) { return strands.groups[i]; });

        const bool isTressFx = m_plan.format == &formats::tressFx;
        uint32_t fewestPoints = 2, mostPoints = m_plan.mostPoints.value_or(std::numeric_limits<int>::max());
        if (m_plan.pointsPerStrand)
            fewestPoints = mostPoints = *m_plan.pointsPerStrand;
        else if (isTressFx)
            fewestPoints = mostPoints = formats::tressFxPointsFor(formats::mostPointsPerStrand(strands));
        int changed = 0;
        uint64_t total = 0;
        for (const uint32_t i : selection.indices) {
            const uint32_t own = strands.offsets[i + 1] - strands.offsets[i];
            const uint32_t points = std::clamp(own, fewestPoints, mostPoints);
            changed += points != own;
            selection.offsets.push_back(uint32_t(total += points));
        }
        formats::checkCounts(selection.indices.size(), total);
        selection.isResampled = changed > 0;
        if (changed > 0 && !m_plan.pointsPerStrand)
            m_warnings << (isTressFx
                               ? Text::tr("TressFX takes 4, 8, 16, 32 or 64 points a strand, so %n "
                                          "strand(s) were resampled to %1.",
                                          nullptr, changed)
                               : Text::tr("The target takes at most %1 points a strand, so %n strand(s) "
                                          "were resampled.",
                                          nullptr, changed))
                              .arg(mostPoints);
        return selection;
    }

    /// Widens the strands so that `kept` of them cover as much area as all of them did.
    static void widenSubset(Strands& strands, int kept) {
        const float widening = std::max(float(strands.count()) / float(kept), 1.0f);
        for (float& width : strands.widthsMm)
            width *= widening;
    }

    void warnOfLostCurls(const Strands& resampled, double formerLength) {
        const double lost =
            1 - totalLength(resampled, evenIndices(resampled.count(), resampled.count())) / formerLength;
        if (lost > mostShortening)
            m_warnings << Text::tr(
                              "At %1 points a strand, curls and bends are lost: the hair is %2% shorter.")
                              .arg(formats::mostPointsPerStrand(resampled))
                              .arg(qRound(100 * lost));
    }

    void renumberGuides(StrandSet& set) const {
        std::vector<int> places(set.guides.strands.count(), -1);
        for (std::size_t i = 0; i < m_guides.indices.size(); ++i)
            places[m_guides.indices[i]] = int(i);
        for (ivec3& guides : set.closestGuides) {
            for (int k = 0; k < 3; ++k)
                guides[k] = guides[k] < 0 ? -1 : places[guides[k]];
        }
    }

    void shape(StrandSet& set) const {
        m_strands.applyTo(set);
        m_guides.applyTo(set.guides);
    }

    const ExportPlan& m_plan;
    CurveChoice m_curves;
    QStringList m_warnings;
    Selection m_strands;
    Selection m_guides;
};

/// Unreal draws a strand with no width a centimetre wide, and one root of no width spoils a whole set in
/// Unity.
void fixWidths(Strands& strands, QStringList& warnings) {
    if (strands.widthsMm.empty() && !strands.points.empty()) {
        const GroomFields usual;
        taper(strands, usual.widthRoot, usual.widthTip);
        warnings
            << Text::tr(
                   "The strands had no widths, so they were given %L1 mm at the root and %L2 mm at the tip.")
                   .arg(usual.widthRoot)
                   .arg(usual.widthTip);
    }
    int fixed = 0;
    for (std::size_t i = 0; i < strands.count(); ++i)
        fixed += strands.widthsMm[strands.offsets[i]] == 0;
    // A tip of zero width is normal, so it is fixed without a warning.
    std::ranges::replace(strands.widthsMm, 0.0f, thinnestMm);
    if (fixed > 0)
        warnings << Text::tr("%n strand(s) had no width at the root, and were given %L1 mm.", nullptr, fixed)
                        .arg(thinnestMm);
}

void toFileSpace(StrandSet& set, const ExportPlan& plan) {
    const auto scale = float(plan.scale / plan.metresPerUnit),
               widthScale = float(plan.scale / plan.metresPerWidthUnit);
    if (scale == 1 && widthScale == 1 && !plan.zUp)
        return;
    for (Strands* strands : {&set.strands, &set.guides.strands}) {
        for (vec3& point : strands->points)
            point = scale * (plan.zUp ? vec3(point.x, -point.z, point.y) : point);
        for (float& width : strands->widthsMm)
            width *= widthScale;
    }
}

ExportReport reportOn(const StrandSet& set, const ExportPlan& plan, int frames, QStringList warnings) {
    std::set<uint32_t> groups;
    for (const Strands* strands : {&set.strands, &set.guides.strands}) {
        for (std::size_t i = 0; i < strands->count(); ++i)
            groups.insert(groupOf(*strands, i));
    }
    const formats::Holds& holds = plan.format->holds;
    if (groups.size() > 1 && !holds.groups)
        warnings << Text::tr("This format has no groups, so the strands were written as one.");
    if (!holds.widths && plan.target == ExportTarget::Any && !set.strands.widthsMm.empty())
        warnings << Text::tr("This format holds no widths.");
    if (plan.target != ExportTarget::Any && plan.attributes.uvs && !set.strands.points.empty() &&
        set.rootUvs.empty())
        warnings << Text::tr("The strands have no root UVs, for lack of a mesh with UVs under them.");
    return {.strands = set.strands.count(),
            .guides = set.guides.strands.count(),
            .points = std::size_t(set.strands.offsets.back()) + set.guides.strands.offsets.back(),
            .groups = holds.groups ? groups.size() : 1,
            .frames = frames,
            .files = plan.bonePath.isEmpty() ? QStringList{plan.path} : QStringList{plan.path, plan.bonePath},
            .warnings = std::move(warnings)};
}

uint64_t estimatedBytes(const StrandSet& set, const ExportPlan& plan, const ExportReport& report) {
    const formats::Sizes& sizes = plan.format->sizes;
    const bool hasWidths = !set.strands.widthsMm.empty() || !set.guides.strands.widthsMm.empty();
    const uint64_t uvs = plan.target == ExportTarget::Unity ? report.points : report.strands + report.guides;
    return sizes.strand * (report.strands + report.guides) + sizes.position * report.points * report.frames +
           (hasWidths ? sizes.width * report.points : 0) + sizes.color * set.colors.size() +
           (plan.attributes.uvs ? sizes.uv * uvs : 0) +
           sizes.width * (set.clumpIds.size() + set.roughness.size() + set.occlusion.size()) +
           (report.guides > 0 ? sizes.blend * report.strands : 0);
}

/// Calls `step`, and adds the file's name to its Error.
template <class Step>
auto namingFile(const QString& path, const Step& step) {
    try {
        return step();
    } catch (const Error& cause) {
        throw formats::cannotWrite(path, cause);
    }
}

/// The last steps before the format's writer, on a set that has been prepared.
ExportReport finish(const ExportPlan& plan, const Preparation& preparation, StrandSet& set, int frames) {
    ExportReport report = reportOn(set, plan, frames, preparation.warnings());
    if (plan.target != ExportTarget::Any && plan.format->holds.widths) {
        fixWidths(set.strands, report.warnings);
        fixWidths(set.guides.strands, report.warnings);
    }
    toFileSpace(set, plan);
    report.bytes = estimatedBytes(set, plan, report);
    report.warnings.removeDuplicates();
    return report;
}

ExportReport write(FileSet& files, const ExportPlan& plan, StrandSet& set, StrandAnimation animation,
                   const StrandBones& bones, const Progress& progress) {
    const Preparation preparation = namingFile(plan.path, [&] { return Preparation(plan, set); });
    ExportReport report = finish(plan, preparation, set, animation.frames);
    if (animation.nextFrame)
        animation.nextFrame = [&, next = animation.nextFrame] {
            StrandSet frame = next();
            formats::checkValues(frame);
            formats::checkValues(frame.guides);
            preparation.repeatOn(frame);
            toFileSpace(frame, plan);
            return frame;
        };
    files.add(plan.path, [&](QIODevice& file) {
        formats::Output output(file, progress, report.bytes);
        report.warnings +=
            namingFile(plan.path, [&] { return plan.format->write(output, {set, plan, animation}); });
    });
    if (!plan.bonePath.isEmpty())
        files.add(plan.bonePath, [&](QIODevice& file) {
            formats::Output output(file, progress, report.bytes);
            namingFile(plan.bonePath,
                       [&] { formats::writeTressFxBones(output, bones, preparation.strandIndices()); });
        });
    report.bytes = uint64_t(files.bytes());
    return report;
}

} // namespace

ExportReport exportStrands(const ExportPlan& plan, StrandSet set, const StrandAnimation& animation,
                           const InputFiles& inputs, const Progress& progress, const StrandBones& bones) {
    progress.report(Text::tr("Writing strands"), 0);
    FileSet files(inputs);
    ExportReport report = write(files, plan, set, animation, bones, progress);
    progress.throwIfCancelled();
    files.commit();
    return report;
}

ExportReport estimateExport(const ExportPlan& plan, StrandSet set, int frames, const Progress& progress,
                            const StrandBones& bones) {
    // Alembic and USD hold all that they are given. For a simpler format, run its writer without saving,
    // since only the writer knows what is lost.
    if (plan.format->holds.frames)
        return finish(plan, namingFile(plan.path, [&] { return Preparation(plan, set); }), set, frames);
    FileSet counted(InputFiles::none(), FileSet::Mode::OnlyCount);
    return write(counted, plan, set, {}, bones, progress);
}

} // namespace coif

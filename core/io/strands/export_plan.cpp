#include "core/io/strands/export_plan.h"

#include "core/base/error.h"
#include "core/io/strands/format.h"

#include <algorithm>

namespace coif {
namespace {

constexpr double centimetre = 0.01;

struct TargetNeeds {
    const char* label = "";
    QStringList extensions; ///< Empty for all.
    double metresPerUnit = 1;
    std::optional<double> metresPerWidthUnit;
    double metresPerMeshUnit = 1;
    CurveChoice curves = CurveChoice::Strands;
    bool knowsGuides = false;
    StrandAttributes attributes;
    std::optional<int> mostPoints;
};

TargetNeeds needsOf(ExportTarget target) {
    const QStringList usd{"usdc", "usda", "usdz", "usd"};
    switch (target) {
    case ExportTarget::Unreal:
        return {.label = "Unreal",
                .extensions = QStringList{"abc"} + usd,
                .metresPerUnit = centimetre,
                .metresPerMeshUnit = centimetre,
                .curves = CurveChoice::Both,
                .knowsGuides = true,
                .attributes = {true, true, true, true, true},
                .mostPoints = 255};
    case ExportTarget::Unity:
        // Unity's Alembic importer multiplies positions by 0.01, and its hair package multiplies widths by
        // 0.01.
        return {.label = "Unity",
                .extensions = {"abc"},
                .metresPerUnit = centimetre,
                .metresPerWidthUnit = centimetre,
                .attributes = {.uvs = true}};
    case ExportTarget::Blender:
        // Blender reads root UVs from USD, but not from Alembic.
        return {
            .label = "Blender", .extensions = usd + QStringList{"abc", "obj"}, .attributes = {.uvs = true}};
    case ExportTarget::TressFx:
        // TressFX simulates every strand in the file, and grows its own follow hairs around them.
        return {.label = "TressFX",
                .extensions = {"tfx"},
                .curves = CurveChoice::Guides,
                .attributes = {.uvs = true}};
    case ExportTarget::Any:
        break;
    }
    return {.knowsGuides = true, .attributes = {true, true, true}};
}

QString extensionsWith(bool StrandFormat::* ability) {
    std::vector<StrandFormat> formats = strandFormats();
    std::erase_if(formats, [&](const StrandFormat& format) { return !(format.*ability); });
    return listExtensions(formats);
}

void check(const ExportRequest& request, const formats::Format* format, const TargetNeeds& needs) {
    if (!format || !format->write)
        throw Error(Text::tr("the name must end in one of %1.")
                        .arg(listExtensions(strandFormatsFor(request.target))));
    if (!needs.extensions.isEmpty() && !needs.extensions.contains(format->extension))
        throw Error(Text::tr("for %1, the name must end in one of %2.")
                        .arg(needs.label, listExtensions(strandFormatsFor(request.target))));
    if (request.isAnimated && !format->holds.frames)
        throw Error(
            Text::tr("an animated cache must be one of %1.").arg(extensionsWith(&StrandFormat::animates)));
    if (request.curves == CurveChoice::Both && !needs.knowsGuides)
        throw Error(
            Text::tr("%1 would draw the guides as strands. Export one or the other.").arg(needs.label));
    if (request.curves == CurveChoice::Both && !format->holds.guides)
        throw Error(
            Text::tr("only %1 hold guides beside strands.").arg(extensionsWith(&StrandFormat::holdsGuides)));
    if (!request.pointsPerStrand)
        return;
    const auto points = uint32_t(*request.pointsPerStrand);
    if (needs.mostPoints && *request.pointsPerStrand > *needs.mostPoints)
        throw Error(Text::tr("%1 takes at most %2 points a strand.").arg(needs.label).arg(*needs.mostPoints));
    if (format == &formats::tressFx && formats::tressFxPointsFor(points) != points)
        throw Error(Text::tr("TressFX takes 4, 8, 16, 32 or 64 points a strand, not %1.").arg(points));
}

StrandAttributes attributesFor(const ExportRequest& request, const formats::Format& format,
                               const TargetNeeds& needs, QStringList& warnings) {
    const StrandAttributes wanted = request.attributes.value_or(needs.attributes);
    const auto kept = [&](bool isWanted, bool isHeld, const QString& warning) {
        if (request.attributes && isWanted && !isHeld)
            warnings << warning;
        return isWanted && isHeld;
    };
    return {kept(wanted.uvs, format.holds.uvs, Text::tr("This format holds no root UVs.")),
            kept(wanted.colors, format.holds.colors, Text::tr("This format holds no colours.")),
            kept(wanted.ids, format.holds.ids, Text::tr("This format holds no ids.")),
            kept(wanted.clumps, format.holds.primvars, Text::tr("This format holds no clump ids.")),
            kept(wanted.shading, format.holds.primvars,
                 Text::tr("This format holds no roughness or occlusion."))};
}

} // namespace

const QStringList& exportTargetNames() {
    static const QStringList names{"any", "unreal", "unity", "blender", "tressfx"};
    return names;
}

std::vector<StrandFormat> strandFormatsFor(ExportTarget target) {
    std::vector<StrandFormat> formats = strandFormats();
    if (const QStringList extensions = needsOf(target).extensions; !extensions.isEmpty()) {
        std::erase_if(formats,
                      [&](const StrandFormat& format) { return !extensions.contains(format.extension); });
        std::ranges::sort(formats, {},
                          [&](const StrandFormat& format) { return extensions.indexOf(format.extension); });
    }
    return formats;
}

double metresPerMeshUnitFor(ExportTarget target) {
    return needsOf(target).metresPerMeshUnit;
}

ExportPlan planExport(const ExportRequest& request) {
    const formats::Format* format = formats::namedBy(request.path);
    const TargetNeeds needs = needsOf(request.target);
    try {
        check(request, format, needs);
    } catch (const Error& cause) {
        throw formats::cannotWrite(request.path, cause);
    }
    const double unit = request.metresPerUnit.value_or(needs.metresPerUnit);
    ExportPlan plan{.path = request.path,
                    .format = format,
                    .target = request.target,
                    .scale = request.scale,
                    .metresPerUnit = unit,
                    .metresPerWidthUnit = needs.metresPerWidthUnit.value_or(unit),
                    .zUp = request.zUp,
                    .curves = request.curves.value_or(needs.curves),
                    .areCurvesChosen = request.curves.has_value(),
                    .marksGuides = needs.knowsGuides && format->holds.guides,
                    .mostStrands = request.mostStrands,
                    .pointsPerStrand = request.pointsPerStrand,
                    .mostPoints = needs.mostPoints,
                    .widths = request.widths};
    if (request.target == ExportTarget::TressFx)
        plan.bonePath = request.path.chopped(qsizetype(qstrlen(format->extension))) + "tfxbone";
    plan.attributes = attributesFor(request, *format, needs, plan.warnings);
    return plan;
}

} // namespace coif

#include "widgets/model/export_settings.h"

#include "core/base/error.h"
#include "core/commands/mesh_export.h"
#include "core/io/scene_json.h"
#include "widgets/model/request_json.h"
#include "widgets/model/stored_values.h"

#include <QLocale>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <climits>

namespace coif {
namespace {

template <class Settings, class Visitor>
void visitExport(Settings& s, const Visitor& visit) {
    using S = ExportSettings;
    const auto visitCount = [&](const char* key, auto& count, Range range) {
        visit(key, count, int(range.min), int(range.max));
    };
    visit("export/destination", s.destination, Destination::Unreal, Destination::Cache);
    visit("export/pose", s.pose, S::Pose::Rest, S::Pose::Current);
    visit("export/scale", s.scale, 1e-6, 1e6);
    visit("export/curves", s.curves, S::Curves::Automatic, S::Curves::Both);
    visit("export/limitsStrands", s.limitsStrands, false, true);
    visitCount("export/strands", s.strands, S::strandRange);
    visit("export/points", s.points, 0, 64);
    visit("export/widths", s.widths, S::Widths::True, S::Widths::Drawn);
    visit("export/units", s.units, S::Units::Metres, S::Units::Inches);
    visit("export/upAxis", s.upAxis, UpAxis::Y, UpAxis::Z);
    visit("export/shape", s.shape, S::Shape::Cards, S::Shape::Ribbons);
    visitCount("export/triangles", s.triangles, S::triangleRange);
    visit("export/atlasSide", s.atlasSide, 256, 4096);
    visit("export/levels", s.levels, 1, 3);
    visitCount("export/ribbons", s.ribbons, S::strandRange);
    visit("export/isRigged", s.isRigged, false, true);
    visitCount("export/chains", s.chains, S::chainRange);
    visitCount("export/chainJoints", s.chainJoints, S::jointRange);
    visit("export/bakesClip", s.bakesClip, false, true);
    visit("export/cacheTarget", s.cacheTarget, ExportTarget::Any, ExportTarget::Blender);
    visit("export/start", s.start, S::Start::Timeline, S::Start::Now);
    visit("export/seconds", s.seconds, S::secondsRange.min, S::secondsRange.max);
    visitCount("export/fps", s.fps, S::fpsRange);
}

MeshForm meshFormOf(const ExportSettings& settings) {
    return settings.isRigged ? MeshForm::Rig : settings.hasCards() ? MeshForm::Cards : MeshForm::Ribbons;
}

void addMeshArguments(Json& arguments, const ExportSettings& settings) {
    arguments["as"] = toJson(meshFormNames().at(int(meshFormOf(settings))));
    if (settings.hasCards()) {
        arguments["triangles"] = settings.triangles;
        arguments["atlasSize"] = settings.atlasSide;
        arguments["levels"] = settings.levels;
    } else {
        arguments["strands"] = settings.ribbons;
    }
    if (settings.isRigged) {
        arguments["mesh"] = settings.hasCards() ? "cards" : "ribbons";
        arguments["chains"] = settings.chains;
        arguments["chainJoints"] = settings.chainJoints;
    }
}

void addStrandArguments(Json& arguments, const ExportSettings& settings) {
    constexpr std::array<const char*, 4> curveNames{nullptr, "strands", "guides", "both"};
    arguments["for"] = toJson(exportTargetNames().at(int(settings.target())));
    if (settings.choosesCurves() && settings.curves != ExportSettings::Curves::Automatic)
        arguments["curves"] = curveNames[std::size_t(settings.curves)];
    if (settings.limitsStrands)
        arguments["strands"] = settings.strands;
    if (settings.points > 0)
        arguments["points"] = settings.points;
    if (settings.widths == ExportSettings::Widths::Drawn)
        arguments["widths"] = "drawn";
}

} // namespace

bool ExportSettings::choosesCurves() const {
    return !isMesh() && target() != ExportTarget::Unity;
}

bool ExportSettings::choosesUnits() const {
    return isMesh() ? path.endsWith(".obj", Qt::CaseInsensitive) : target() == ExportTarget::Any;
}

ExportTarget ExportSettings::target() const {
    switch (destination) {
    case Destination::Unreal:
        return ExportTarget::Unreal;
    case Destination::Unity:
        return ExportTarget::Unity;
    case Destination::Blender:
        return ExportTarget::Blender;
    case Destination::TressFx:
        return ExportTarget::TressFx;
    case Destination::Cache:
        return cacheTarget;
    default:
        return ExportTarget::Any;
    }
}

std::vector<StrandFormat> ExportSettings::formats() const {
    std::vector<StrandFormat> all;
    if (!isMesh()) {
        all = strandFormatsFor(target());
        std::erase_if(all, [this](const StrandFormat& format) { return isAnimated() && !format.animates; });
        return all;
    }
    for (const QString& extension : meshExtensionsFor(meshFormOf(*this)))
        all.push_back({extension, extension == "glb"    ? Text::tr("Binary glTF")
                                  : extension == "gltf" ? Text::tr("Text glTF")
                                                        : Text::tr("Wavefront mesh")});
    return all;
}

Request exportRequest(const ExportSettings& settings, ExportRun run) {
    constexpr std::array<const char*, 4> unitNames{"m", "cm", "mm", "in"};
    Json arguments{{"path", toJson(settings.path)}, {"dryRun", run == ExportRun::Dry}};
    if (settings.isMesh())
        addMeshArguments(arguments, settings);
    else
        addStrandArguments(arguments, settings);
    if (settings.choosesPose() && settings.pose == ExportSettings::Pose::Current)
        arguments["pose"] = "current";
    if (settings.isAtRest() && settings.scale != 1)
        arguments["scale"] = float(settings.scale);
    if (settings.choosesUnits()) {
        arguments["units"] = unitNames[std::size_t(settings.units)];
        arguments["upAxis"] = toJson(upAxisNames().at(int(settings.upAxis)));
    }
    if (settings.isAnimated()) {
        arguments["seconds"] = settings.seconds;
        arguments["fps"] = settings.fps;
        if (settings.start == ExportSettings::Start::Timeline)
            arguments["start"] = 0;
    }
    return requests::onGroom("groom_export", settings.groom, std::move(arguments));
}

QString exportSummary(const Reply& reply, ExportRun run) {
    const Json& json = *reply.json;
    const auto count = [&](const char* key) { return json.value(key, qint64(0)); };
    QStringList parts;
    const auto add = [&](const char* key, const char* text, qint64 least = 1) {
        if (count(key) >= least)
            parts.append(Text::tr(text, nullptr, int(std::min<qint64>(count(key), INT_MAX))));
    };
    if (count("cards") > 0)
        add("cards", QT_TRANSLATE_N_NOOP("coif::Text", "%Ln cards"));
    else
        add("strands", QT_TRANSLATE_N_NOOP("coif::Text", "%Ln strands"));
    add("guides", QT_TRANSLATE_N_NOOP("coif::Text", "%Ln guides"));
    add("points", QT_TRANSLATE_N_NOOP("coif::Text", "%Ln points"));
    add("triangles", QT_TRANSLATE_N_NOOP("coif::Text", "%Ln triangles"));
    add("groups", QT_TRANSLATE_N_NOOP("coif::Text", "%Ln groups"), 2);
    add("joints", QT_TRANSLATE_N_NOOP("coif::Text", "%Ln joints"));
    add("frames", QT_TRANSLATE_N_NOOP("coif::Text", "%Ln frames"), 2);
    QString size = QLocale().formattedDataSize(count("bytes"), 1, QLocale::DataSizeSIFormat);
    if (run == ExportRun::Dry)
        size = Text::tr("about %1").arg(size);
    if (const std::size_t files = json.value("files", Json::array()).size(); files > 1)
        size = Text::tr("%1 in %L2 files").arg(size).arg(files);
    return (parts << size).join("  ·  ");
}

void storeExport(const ExportSettings& settings, const QString& project) {
    QSettings stored;
    visitExport(settings, ValueWriter{stored});
    stored.setValue("export/project", project);
    stored.setValue("export/entity", settings.groom.entity);
    stored.setValue("export/groom", settings.groom.groom);
    stored.setValue("export/path", settings.path);
}

ExportSettings storedExport() {
    const QSettings stored;
    ExportSettings settings{
        .groom = {stored.value("export/entity").toString(), stored.value("export/groom").toString()},
        .path = stored.value("export/path").toString()};
    visitExport(settings, ValueReader{stored});
    return settings;
}

std::optional<ExportSettings> storedExportOf(const QString& project) {
    if (project.isEmpty() || QSettings().value("export/project").toString() != project)
        return std::nullopt;
    return storedExport();
}

} // namespace coif

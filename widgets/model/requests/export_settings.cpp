#include "widgets/model/requests/export_settings.h"

#include "core/base/error.h"
#include "core/commands/export/mesh_export.h"
#include "core/storage/project/scene_json.h"
#include "widgets/model/requests/request_json.h"
#include "widgets/model/requests/stored_values.h"

#include <QCryptographicHash>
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
    visit("destination", s.destination, Destination::Unreal, Destination::Cache);
    visit("pose", s.pose, S::Pose::Rest, S::Pose::Current);
    visit("scale", s.scale, 1e-6, 1e6);
    visit("curves", s.curves, S::Curves::Automatic, S::Curves::Both);
    visit("limitsStrands", s.limitsStrands, false, true);
    visitCount("strands", s.strands, S::strandRange);
    visit("points", s.points, 0, 64);
    visit("exportWidths", s.widths, ExportWidths::True, ExportWidths::Drawn);
    visit("units", s.units, S::Units::Metres, S::Units::Inches);
    visit("upAxis", s.upAxis, UpAxis::Y, UpAxis::Z);
    visit("shape", s.shape, S::Shape::Cards, S::Shape::Ribbons);
    visitCount("triangles", s.triangles, S::triangleRange);
    visit("atlasSide", s.atlasSide, 256, 4096);
    visit("levels", s.levels, 1, 4);
    visit("packing", s.packing, TexturePacking::None, TexturePacking::Godot);
    visit("hasCap", s.hasCap, false, true);
    visitCount("ribbons", s.ribbons, S::strandRange);
    visit("isRigged", s.isRigged, false, true);
    visitCount("chains", s.chains, S::chainRange);
    visitCount("chainJoints", s.chainJoints, S::jointRange);
    visit("bakesClip", s.bakesClip, false, true);
    visit("cacheTarget", s.cacheTarget, ExportTarget::Any, ExportTarget::Blender);
    visit("start", s.start, S::Start::Timeline, S::Start::Now);
    visit("seconds", s.seconds, S::secondsRange.min, S::secondsRange.max);
    visitCount("fps", s.fps, S::fpsRange);
}

constexpr auto latestGroup = "export";

/// The settings group of a project. The path is hashed, since its slashes would make nested groups.
QString groupOf(const QString& project) {
    return "export/projects/" + QCryptographicHash::hash(project.toUtf8(), QCryptographicHash::Sha1).toHex();
}

void store(const ExportSettings& settings, const QString& group) {
    QSettings stored;
    stored.beginGroup(group);
    visitExport(settings, ValueWriter{stored});
    stored.setValue("entity", settings.groom.entity);
    stored.setValue("groom", settings.groom.groom);
    stored.setValue("path", settings.path);
}

ExportSettings load(const QString& group) {
    QSettings stored;
    stored.beginGroup(group);
    ExportSettings settings{.groom = {stored.value("entity").toString(), stored.value("groom").toString()},
                            .path = stored.value("path").toString()};
    visitExport(settings, ValueReader{stored});
    return settings;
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
        arguments["packing"] = toJson(texturePackingNames().at(int(settings.packing)));
        arguments["cap"] = settings.hasCap;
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
    if (settings.choosesWidths() && settings.widths == ExportWidths::True)
        arguments["widths"] = "true";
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
    store(settings, latestGroup);
    if (!project.isEmpty())
        store(settings, groupOf(project));
}

ExportSettings storedExport() {
    return load(latestGroup);
}

std::optional<ExportSettings> storedExportOf(const QString& project) {
    ExportSettings settings = load(groupOf(project));
    return settings.path.isEmpty() ? std::nullopt : std::optional(std::move(settings));
}

void forgetExportOf(const QString& project) {
    QSettings().remove(groupOf(project));
}

} // namespace coif

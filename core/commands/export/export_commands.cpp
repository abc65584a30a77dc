#include "core/commands/export/export_commands.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/spelling.h"
#include "core/commands/export/bound_groom.h"
#include "core/commands/export/mesh_export.h"
#include "core/commands/export/root_bones.h"
#include "core/commands/lookup.h"
#include "core/commands/project_inputs.h"
#include "core/groom/animation/moment.h"
#include "core/groom/evaluate/groom_curves.h"
#include "core/groom/grown/shape.h"
#include "core/model/mesh/rig.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace coif {

namespace {

enum class ExportPose { Rest, Current };
const QStringList poseNames{"rest", "current"};
const QStringList curveNames{"strands", "guides", "both"};
const QStringList widthNames{"true", "drawn"};
const QStringList attributeNames{"uvs", "colors", "ids", "clumps", "shading"};
const QStringList axisNames{"y", "z"};
const QStringList unitNames{"m", "cm", "mm", "in"};
constexpr std::array unitMetres{1.0, 0.01, 0.001, 0.0254};
constexpr float usualFps = 30;

QStringList formNames() {
    return QStringList{"strands"} + meshFormNames();
}

/// The index of the argument's value among `options`, or 0 if the argument is left out.
int choiceOrFirst(const JsonValue& arguments, std::string_view name, const QStringList& options) {
    const auto value = arguments.find(name);
    return value ? value->toChoice(options) : 0;
}

std::optional<int> optionalInt(const JsonValue& arguments, std::string_view name) {
    const auto value = arguments.find(name);
    return value ? std::optional(value->toInt()) : std::nullopt;
}

void refuseAny(const JsonValue& arguments, const QStringList& names, const QString& message) {
    for (const QString& name : names) {
        if (arguments.find(name.toStdString()))
            throw Error(message.arg(name));
    }
}

ExportWidths chosenWidths(const JsonValue& arguments) {
    const auto widths = arguments.find("widths");
    return widths ? ExportWidths(widths->toChoice(widthNames)) : ExportWidths::Drawn;
}

/// Reads the arguments that strand exports and mesh exports share.
ExportRequest commonRequest(const JsonValue& arguments, const QString& path) {
    const auto units = arguments.find("units"), scale = arguments.find("scale");
    return {.path = path,
            .target = ExportTarget(choiceOrFirst(arguments, "for", exportTargetNames())),
            .scale = scale ? scale->toFloat() : 1,
            .metresPerUnit =
                units ? std::optional(unitMetres[std::size_t(units->toChoice(unitNames))]) : std::nullopt,
            .zUp = choiceOrFirst(arguments, "upAxis", axisNames) == 1,
            .mostStrands = optionalInt(arguments, "strands"),
            .isAnimated = arguments.find("seconds").has_value(),
            .widths = chosenWidths(arguments)};
}

/// Whether the program attaches the hair to a character in its bind pose.
bool bindsHair(ExportTarget target) {
    return target == ExportTarget::Unreal || target == ExportTarget::Unity || target == ExportTarget::TressFx;
}

CurveRequest wishesOf(const ExportPlan& plan) {
    return {.strands = plan.curves != CurveChoice::Guides,
            .guides = plan.curves != CurveChoice::Strands,
            .uvs = plan.attributes.uvs,
            .colors = plan.attributes.colors,
            .clumps = plan.attributes.clumps,
            .shading = plan.attributes.shading,
            .areGuidesHair = !plan.marksGuides};
}

class GroomExport {
public:
    GroomExport(Call& call, const Simulator& simulator)
        : m_call(call), m_arguments(call.arguments), m_simulator(simulator),
          m_path(call.folder.resolve(m_arguments["path"].toText())), m_document(call.session.document()),
          m_isDryRun(m_arguments["dryRun"].toBool()), m_inputs(projectInputs(call.session, call.progress)) {}

    Json run() {
        m_inputs.refuseToReplace(m_path);
        const int form = choiceOrFirst(m_arguments, "as", formNames());
        return form == 0 ? strands() : mesh(MeshForm(form - 1));
    }

private:
    std::vector<NamedGroom> grooms() {
        std::vector<NamedGroom> result;
        for (const auto& [entity, groom] : selectGrooms(m_document, m_arguments)) {
            const Entity* ground =
                groom.fields.target.isEmpty() ? &entity : m_document.find(groom.fields.target);
            result.push_back({m_call.session.grower().groom(m_document, entity, groom, m_call.progress),
                              groom.name, ground && ground->mesh ? ground->mesh->color : std::nullopt});
            m_call.warnings += result.back().grown.warnings;
            if (!groom.fields.visible)
                m_call.warnings << Text::tr("“%1” is hidden, but it is in the export.").arg(groom.name);
        }
        if (result.empty())
            throw Error(Text::tr("\"%1\" has no groom.").arg(m_arguments["entity"].toText()));
        if (std::ranges::all_of(result, [](const NamedGroom& each) { return each.grown.strandCount() == 0; }))
            throw Error(Text::tr("There are no strands to export. %1").arg(m_call.warnings.join(' ')));
        return withChosenWidths(std::move(result));
    }

    std::vector<NamedGroom> withChosenWidths(std::vector<NamedGroom> grooms) const {
        if (chosenWidths(m_arguments) == ExportWidths::True) {
            for (NamedGroom& groom : grooms)
                groom.grown.fields.density = 1;
        }
        return grooms;
    }

    bool isPoseCurrent() const {
        return ExportPose(m_arguments["pose"].toChoice(poseNames)) == ExportPose::Current;
    }

    std::optional<ScenePose> presentPose() const {
        return isPoseCurrent() && !m_isDryRun ? std::optional(m_call.session.pose()) : std::nullopt;
    }

    const GrownScene& restScene() {
        if (!m_rest)
            m_rest = m_call.session.grower().scene(m_document, m_call.progress);
        return *m_rest;
    }

    std::optional<PoseStream> clip() {
        const auto seconds = m_arguments.find("seconds"), fps = m_arguments.find("fps"),
                   start = m_arguments.find("start");
        if (!seconds) {
            refuseAny(m_arguments, {"fps", "start"},
                      Text::tr("%1 is for an animation, which needs seconds."));
            return std::nullopt;
        }
        const Clip* shot = shotOf(restScene());
        const auto ownFps = float(shot ? shot->framesPerSecond.value_or(usualFps) : usualFps);
        PoseStream stream{.fps = fps ? fps->toFloat() : std::clamp(ownFps, 1.0f, 240.0f)};
        stream.frames = std::max(int(std::lround(seconds->toFloat() * stream.fps)), 1);
        if (m_isDryRun)
            return stream;
        if (!m_simulator)
            throw Error(Text::tr("An animation needs the simulation, which runs on a GPU."));
        stream.next =
            m_simulator(m_call, start ? std::optional<double>(start->toFloat()) : std::nullopt, stream.fps);
        return stream;
    }

    /// The grooms with their keyed fields evaluated at the pose's time.
    std::vector<NamedGroom> at(const ScenePose& pose, std::vector<NamedGroom> grooms) {
        const GrownScene moment = sceneAt(restScene(), pose.playhead);
        if (!moment.unreadFrame.isEmpty())
            throw Error(moment.unreadFrame);
        for (NamedGroom& groom : grooms) {
            if (const auto found = std::ranges::find(moment.grooms, groom.grown.id, &GrownGroom::id);
                found != moment.grooms.end())
                groom.grown = *found;
        }
        return withChosenWidths(std::move(grooms));
    }

    StrandSet curvesAt(const std::vector<NamedGroom>& grooms, const ScenePose& pose, CurveRequest wishes) {
        return curvesOf(at(pose, grooms), &pose, wishes, m_call.progress);
    }

    StrandSet curvesAtRest(std::vector<NamedGroom> grooms, ExportTarget target, CurveRequest wishes) {
        if (!bindsHair(target))
            return curvesOf(grooms, nullptr, wishes, m_call.progress);
        for (NamedGroom& groom : grooms) {
            groom.grown = carriedToBindPose(groom.grown, m_document, m_call).value_or(groom.grown);
            groom.grown.toWorld = groom.grown.toEntity;
        }
        const ScenePose still;
        return curvesOf(grooms, &still, wishes, m_call.progress);
    }

    ExportReport write(const ExportPlan& plan, const std::vector<NamedGroom>& all) {
        const CurveRequest wishes = wishesOf(plan);
        CurveRequest points = wishes;
        points.uvs = points.colors = points.clumps = points.shading = false;
        const StrandBones bones =
            plan.bonePath.isEmpty()
                ? StrandBones()
                : bonesAtRoots(all, wishes, m_document, m_call.session.grower(), m_call.progress);
        const std::optional<PoseStream> stream = clip();
        if (m_isDryRun)
            return estimateExport(
                plan, curvesAtRest(all, stream || isPoseCurrent() ? ExportTarget::Any : plan.target, wishes),
                stream ? stream->frames : 1, m_call.progress, bones);
        const std::optional<ScenePose> pose = stream ? stream->next() : presentPose();
        StrandAnimation animation;
        const Clip* shot = stream ? shotOf(restScene()) : nullptr;
        if (stream)
            animation = {stream->frames, stream->fps, pose->playhead + (shot ? shot->startSeconds : 0),
                         [&] { return curvesAt(all, stream->next(), points); }};
        return exportStrands(plan,
                             pose ? curvesAt(all, *pose, wishes) : curvesAtRest(all, plan.target, wishes),
                             animation, m_inputs, m_call.progress, bones);
    }

    Json strands() {
        const ExportPlan plan = planExport(strandRequest(m_arguments, m_path));
        const std::vector<NamedGroom> all = grooms();
        for (const NamedGroom& groom : all) {
            if (plan.curves == CurveChoice::Guides && !plan.areCurvesChosen &&
                segmentsNeeded(groom.grown) > 0)
                m_call.warnings << Text::tr(
                                       "The guides of “%1” have none of its curls, waves or plaits. To keep "
                                       "those, export a few thousand of its strands instead.")
                                       .arg(groom.name);
        }
        const ExportReport report = write(plan, all);
        m_call.warnings += report.warnings;
        return exportReply(m_path, report);
    }

    Json mesh(MeshForm form) {
        refuseAny(m_arguments, {"curves", "attributes", "points"},
                  Text::tr("%1 is for strands, not for a mesh."));
        const ExportRequest common = commonRequest(m_arguments, m_path);
        if (common.target == ExportTarget::TressFx)
            throw Error(Text::tr("TressFX takes strands, not a mesh."));
        if (!m_path.endsWith(".obj", Qt::CaseInsensitive) &&
            (common.zUp || common.metresPerUnit.value_or(1) != 1))
            m_call.warnings << Text::tr(
                "glTF is always in metres with Y up, so units and upAxis were not used.");
        MeshExport request{
            .form = form,
            .path = m_path,
            .pose = presentPose(),
            .strands = common.mostStrands,
            .scale = common.scale,
            .metresPerUnit = float(common.metresPerUnit.value_or(metresPerMeshUnitFor(common.target))),
            .zUp = common.zUp,
            .isDryRun = m_isDryRun,
            .sitsOnBindPose = form == MeshForm::Rig || (bindsHair(common.target) && !isPoseCurrent())};
        const bool isPosed = request.pose && form != MeshForm::Rig;
        for (NamedGroom& groom : isPosed ? at(*request.pose, grooms()) : grooms())
            request.grooms.push_back(std::move(groom.grown));
        request.clip = clip();
        return exportMesh(request, m_call);
    }

    Call& m_call;
    const JsonValue& m_arguments;
    const Simulator& m_simulator;
    QString m_path;
    Document m_document;
    bool m_isDryRun;
    InputFiles m_inputs;
    std::shared_ptr<const GrownScene> m_rest;
};

std::vector<Argument> destinationArguments() {
    return {
        entityArgument(),
        {.name = "groom",
         .help = Text::tr("Left out: all the entity's grooms, as groups where the format has them.")},
        {.name = "path",
         .type = ArgumentType::Path,
         .help = Text::tr("Its extension picks the format. Strands: %1. Meshes: .glb, .gltf, .obj.")
                     .arg(listExtensions(strandFormats())),
         .presence = Presence::Required},
        {.name = "pose",
         .type = ArgumentType::Choice,
         .help = Text::tr("rest is the groomed shape, in the entity's space with its scale applied; "
                          "current is the simulated shape, in world space."),
         .options = poseNames,
         .fallback = int(ExportPose::Rest)},
        {.name = "for",
         .type = ArgumentType::Choice,
         .help = Text::tr("Sets the units and the attributes that this program expects, and fixes or refuses "
                          "what it cannot read."),
         .options = exportTargetNames(),
         .fallback = int(ExportTarget::Any)},
        {.name = "as",
         .type = ArgumentType::Choice,
         .help = Text::tr("Curves, or a mesh for an engine that has none."),
         .options = formNames(),
         .fallback = 0},
        {.name = "units",
         .type = ArgumentType::Choice,
         .help = Text::tr("Left out: cm for unreal and for unity's strands, and otherwise m."),
         .options = unitNames},
        {.name = "upAxis",
         .type = ArgumentType::Choice,
         .help = Text::tr("z maps (x, y, z) to (x, -z, y)."),
         .options = axisNames,
         .fallback = 0},
        {.name = "scale",
         .type = ArgumentType::Float,
         .help = Text::tr("Multiplies every length, as to fit a character that was resized on import."),
         .range = {1e-6, 1e6},
         .fallback = 1.0f},
        {.name = "dryRun",
         .type = ArgumentType::Bool,
         .help = Text::tr(
             "Writes nothing, and replies with the counts, the warnings and an estimate of the size."),
         .fallback = false}};
}

std::vector<Argument> contentArguments() {
    return {
        {.name = "curves",
         .type = ArgumentType::Choice,
         .help = Text::tr("With both, each strand names its three guides and their weights. Left out: both "
                          "for unreal, guides for tressfx, and otherwise strands."),
         .options = curveNames},
        {.name = "attributes",
         .type = ArgumentType::Choices,
         .help = Text::tr("What to write besides points, widths and groups. Left out: all that the format "
                          "holds and the target reads."),
         .options = attributeNames},
        {.name = "strands",
         .type = ArgumentType::Int,
         .help = Text::tr("Keeps an even subset of at most so many."),
         .range = {1, limits::strands}},
        {.name = "points",
         .type = ArgumentType::Int,
         .help = Text::tr("Resamples every strand to so many."),
         .range = {2, 4096}},
        {.name = "widths",
         .type = ArgumentType::Choice,
         .help = Text::tr(
             "drawn is as the viewport draws them, and makes up for the strands that are left out, so that "
             "the hair covers as much as in Coif. true is the fibres' own. Left out: drawn."),
         .options = widthNames},
        {.name = "seconds",
         .type = ArgumentType::Float,
         .help = Text::tr("Simulates for so long, and writes the motion: an Alembic or USD cache in world "
                          "space, or the clip of a rig."),
         .range = {0.001, 3600}},
        {.name = "fps",
         .type = ArgumentType::Float,
         .help = Text::tr("The animation's frames a second. Left out: the rate of an Alembic or USD shot "
                          "that plays, or else %1.")
                     .arg(usualFps),
         .range = {1, 240}},
        {.name = "start",
         .type = ArgumentType::Float,
         .help = Text::tr("The time of the timeline at which the animation starts, with the hair at rest. "
                          "Left out: the present time and pose."),
         .range = {0, 3600}}};
}

} // namespace

ExportRequest strandRequest(const JsonValue& arguments, const QString& path) {
    refuseAny(arguments, namesOf(meshExportArguments()),
              Text::tr("%1 is for a mesh. Choose one with \"as\"."));
    if (path.endsWith(".glb", Qt::CaseInsensitive) || path.endsWith(".gltf", Qt::CaseInsensitive))
        throw Error(Text::tr("glTF holds no strands. Choose a mesh with \"as\": %1.")
                        .arg(meshFormNames().join(", ")));
    ExportRequest request = commonRequest(arguments, path);
    request.pointsPerStrand = optionalInt(arguments, "points");
    if (const auto curves = arguments.find("curves"))
        request.curves = CurveChoice(curves->toChoice(curveNames));
    if (const auto attributes = arguments.find("attributes")) {
        const std::vector<int> chosen = chosenOptions(*attributes, attributeNames);
        const auto has = [&](int index) { return std::ranges::binary_search(chosen, index); };
        request.attributes = {has(0), has(1), has(2), has(3), has(4)};
    }
    return request;
}

Json exportReply(const QString& path, const ExportReport& report) {
    return {{"path", toJson(path)},    {"strands", report.strands},    {"guides", report.guides},
            {"points", report.points}, {"groups", report.groups},      {"frames", report.frames},
            {"bytes", report.bytes},   {"files", toJson(report.files)}};
}

Command groomExportCommand(Simulator simulator) {
    std::vector<Argument> arguments = destinationArguments();
    for (const auto more : {contentArguments, meshExportArguments})
        std::ranges::move(more(), std::back_inserter(arguments));
    return {
        .name = "groom_export",
        .help =
            Text::tr(
                "Writes strands, a mesh of them, or their motion to a file. For a mesh, the reply has %1.")
                .arg(meshExportReplyKeys().join(", ")),
        .arguments = std::move(arguments),
        .replies = {"path", "strands", "guides", "points", "groups", "frames", "bytes", "files"},
        .body = [simulator = std::move(simulator)](Call& call) {
            return GroomExport(call, simulator).run();
        }};
}

std::vector<Command> exportCommands() {
    return {groomExportCommand({})};
}

} // namespace coif

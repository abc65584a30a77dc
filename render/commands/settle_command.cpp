#include "render/commands/settle_command.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/brushes/baking.h"
#include "core/commands/grooming/edited_groom.h"
#include "core/commands/lookup.h"
#include "core/commands/reports.h"
#include "core/groom/grown/geometry.h"
#include "render/drape.h"

#include <nlohmann/json.hpp>

namespace coif {
namespace {

enum class SettledPose { Drape, Current };
const QStringList settledPoseNames{"drape", "current"};

QString newLayerName(const Groom& groom, const Call& call) {
    const QStringList taken = namesOf(groom.paintAndSculpt.layers);
    const auto given = call.arguments.find("layer");
    // Not translated: a script must find the same name in any language.
    if (!given)
        return freeName("Settle", taken);
    QString name = given->toText();
    if (name.trimmed().isEmpty())
        throw Error(Text::tr("A name cannot be empty."));
    if (taken.contains(name))
        throw Error(Text::tr("\"%1\" already has a layer named \"%2\".").arg(groom.name, name));
    return name;
}

std::vector<GuideMotion> liveMotion(const BrushedGroom& brushed, const Call& call) {
    ScenePose pose = call.session.pose();
    std::vector<GuideMotion> motion = std::move(pose.grooms[brushed.groom.id]);
    if (motion.size() != brushed.grown.geometry->guides->points.size())
        throw Error(
            Text::tr("\"%1\" has no motion to keep: it is not simulated, or nothing has moved it yet.")
                .arg(brushed.groom.name));
    return motion;
}

} // namespace

Command settleCommand(std::function<const Gpu&(Call&)> gpu, std::function<void(GroomId)> afterBaking) {
    Edit settle = [gpu = std::move(gpu), afterBaking = std::move(afterBaking)](Draft& draft, Call& call) {
        const BrushedGroom brushed(draft, call);
        const QString name = newLayerName(brushed.groom, call);
        const bool isLive =
            SettledPose(call.arguments["pose"].toChoice(settledPoseNames)) == SettledPose::Current;
        const std::vector<GuideMotion> motion =
            isLive ? liveMotion(brushed, call)
                   : drape(gpu(call), brushed.grown, call.arguments["seconds"].toFloat(), call.progress);
        BakedMotion baked = bakeMotion(*brushed.grown.geometry, motion);

        Json reply = namesReply(brushed.entity, brushed.groom);
        reply["layer"] = baked.layer.edits.isEmpty() ? Json() : toJson(name);
        reply["movedMetres"] = measuredJson(baked.movedMetres);
        if (baked.layer.edits.isEmpty()) {
            call.warnings << Text::tr("No guide moved, so no layer was made.");
        } else {
            baked.layer.name = name;
            brushed.groom.paintAndSculpt.layers.push_back(std::move(baked.layer));
            if (isLive && afterBaking)
                afterBaking(brushed.groom.id);
        }
        brushed.dropIfUnchanged();
        draft.label = Text::tr("Settle");
        return reply;
    };
    return {.name = "groom_settle",
            .help = Text::tr("Bakes simulated hair into a new sculpt layer on top, which is then what rests. "
                             "Frozen guides keep their shape."),
            .arguments = {entityArgument(),
                          groomArgument(),
                          {.name = "pose",
                           .type = ArgumentType::Choice,
                           .help = Text::tr("drape lets the style take its own weight, in still air and the "
                                            "rest pose, as far as the Motion fields allow. current keeps the "
                                            "hair as it is now, blown or tugged."),
                           .options = settledPoseNames,
                           .fallback = 0},
                          {.name = "seconds",
                           .type = ArgumentType::Float,
                           .help = Text::tr("How long a drape falls."),
                           .range = {0.02, 60},
                           .fallback = 3.0f},
                          {.name = "layer",
                           .help = Text::tr("The new layer's name. Left out: Settle, Settle 2...")}},
            .replies = QStringList{"entity", "groom", "layer", "movedMetres"} + groomCountKeys(),
            .body = std::move(settle)};
}

} // namespace coif

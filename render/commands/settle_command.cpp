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

#include <algorithm>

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

/// The groom's present names, as a command's arguments.
Json presentNamesOf(GroomId id, const QString& formerName, const Document& document) {
    for (const Entity& entity : document.entities) {
        if (const auto groom = std::ranges::find(entity.grooms, id, &Groom::id); groom != entity.grooms.end())
            return namesReply(entity, *groom);
    }
    throw Error(Text::tr("\"%1\" was deleted while it settled.").arg(formerName));
}

/// A sculpt layer is valid for any length and style, so it can be added on top of edits made during the
/// simulation. Only a change of mesh invalidates it, since its anchors refer to the mesh it was baked on.
Edit addingLayer(const Groom& settled, BakedMotion motion, std::function<void(GroomId)> afterAdding) {
    return [id = settled.id, formerName = settled.name, skin = settled.paintAndSculpt.skin,
            baked = std::move(motion), onAdded = std::move(afterAdding)](Draft& draft, Call& call) {
        const Json names = presentNamesOf(id, formerName, draft.document);
        Call renamed{call.session, JsonValue(names), call.progress, call.folder, {}};
        const BrushedGroom brushed(draft, renamed);
        if (const Skin& now = brushed.groom.paintAndSculpt.skin;
            now.topology != skin.topology || now.shape != skin.shape)
            throw Error(Text::tr("The mesh of \"%1\" changed while it settled. Settle it again.")
                            .arg(brushed.groom.name));
        const QString name = newLayerName(brushed.groom, call);

        Json reply = names;
        reply["layer"] = baked.layer.edits.isEmpty() ? Json() : toJson(name);
        reply["movedMetres"] = measuredJson(baked.movedMetres);
        if (baked.layer.edits.isEmpty()) {
            call.warnings << Text::tr("No guide moved, so no layer was made.");
        } else {
            brushed.groom.paintAndSculpt.layers.emplace_back(baked.layer).name = name;
            if (onAdded)
                onAdded(id);
        }
        brushed.dropIfUnchanged();
        draft.label = call.arguments["pose"].toText() == settledPoseNames[1] ? Text::tr("Keep Pose")
                                                                             : Text::tr("Settle");
        return reply;
    };
}

} // namespace

Command settleCommand(std::function<const Gpu&(Call&)> gpu, std::function<void(GroomId)> afterBaking) {
    SlowEdit settle = [gpuFor = std::move(gpu), onBaked = std::move(afterBaking)](const Document& snapshot,
                                                                                  Call& call) {
        Draft draft{.document = snapshot};
        const BrushedGroom brushed(draft, call);
        // Refuse a bad layer name now, before the slow simulation.
        newLayerName(brushed.groom, call);
        const bool isLive =
            SettledPose(call.arguments["pose"].toChoice(settledPoseNames)) == SettledPose::Current;
        const std::vector<GuideMotion> motion =
            isLive ? liveMotion(brushed, call)
                   : drape(gpuFor(call), brushed.grown, call.arguments["seconds"].toFloat(), call.progress);
        return addingLayer(brushed.groom, bakeMotion(*brushed.grown.geometry, motion),
                           isLive ? onBaked : nullptr);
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

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/brushes/layer_mixing.h"
#include "core/commands/grooming/edited_groom.h"
#include "core/commands/lookup.h"
#include "core/commands/reports.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace coif {

namespace {

/// The layers of the groom that a call names. Unlike a BrushedGroom, it needs no mesh.
struct LayerStack : EditedGroom {
    LayerStack(Draft& draft, const Call& call)
        : EditedGroom(draft, call), layers(groom.paintAndSculpt.layers) {}

    std::vector<SculptLayer>::iterator named(const QString& name) const {
        const auto found = std::ranges::find(layers, name, &SculptLayer::name);
        if (found == layers.end())
            throw Error(Text::tr("\"%1\" has no layer \"%2\". %3")
                            .arg(groom.name, name, spellingHint(name, namesOf(layers))));
        return found;
    }

    void checkFree(const QString& name) const {
        if (name.trimmed().isEmpty())
            throw Error(Text::tr("A name cannot be empty."));
        if (namesOf(layers).contains(name))
            throw Error(Text::tr("\"%1\" already has a layer named \"%2\".").arg(groom.name, name));
    }

    Json reply(const QString& layer) const {
        Json json = namesReply(entity, groom);
        json["layer"] = toJson(layer);
        return json;
    }

    std::vector<SculptLayer>& layers;
};

/// Not translated: a script must find the same name in any language.
QString numberedName(const QStringList& taken) {
    for (qsizetype number = taken.size() + 1;; ++number)
        if (QString name = "Layer " + QString::number(number); !taken.contains(name))
            return name;
}

Json createLayer(Draft& draft, Call& call) {
    const LayerStack stack(draft, call);
    QString name = call.arguments.textOrEmpty("name");
    if (name.isEmpty())
        name = numberedName(namesOf(stack.layers));
    stack.checkFree(name);
    stack.layers.push_back({.name = name});
    draft.label = Text::tr("Add %1").arg(name);
    return stack.reply(name);
}

Json updateLayer(Draft& draft, Call& call) {
    const LayerStack stack(draft, call);
    const auto place = stack.named(call.arguments["layer"].toText());
    SculptLayer layer = *place;
    draft.label = Text::tr("Change %1").arg(layer.name);
    if (const auto weight = call.arguments.find("weight"))
        layer.weight = weight->toFloat();
    if (const auto visible = call.arguments.find("visible"))
        layer.visible = visible->toBool();
    if (const auto name = call.arguments.find("name"); name && name->toText() != layer.name) {
        draft.label = Text::tr("Rename %1").arg(layer.name);
        layer.name = name->toText();
        stack.checkFree(layer.name);
    }
    auto index = place - stack.layers.begin();
    if (const auto wanted = call.arguments.find("index"))
        index = wanted->toInt({0, double(stack.layers.size() - 1)});
    stack.layers.erase(place);
    stack.layers.insert(stack.layers.begin() + index, layer);
    return stack.reply(layer.name);
}

Json deleteLayer(Draft& draft, Call& call) {
    const LayerStack stack(draft, call);
    const QString name = call.arguments["layer"].toText();
    stack.layers.erase(stack.named(name));
    draft.label = Text::tr("Delete %1").arg(name);
    return stack.reply(name);
}

Json duplicateLayer(Draft& draft, Call& call) {
    const LayerStack stack(draft, call);
    const auto place = stack.named(call.arguments["layer"].toText());
    SculptLayer copy = *place;
    // Not translated: a script must find the same name in any language.
    copy.name = freeName(copy.name + " copy", namesOf(stack.layers));
    draft.label = Text::tr("Duplicate %1").arg(place->name);
    // Layers add up, so with both shown the hair would be combed twice as far.
    place->visible = false;
    stack.layers.insert(place + 1, copy);
    return stack.reply(copy.name);
}

Json mergeLayer(Draft& draft, Call& call) {
    const BrushedGroom brushed(draft, call);
    const LayerStack stack(draft, call);
    const auto upper = stack.named(call.arguments["layer"].toText());
    if (upper == stack.layers.begin())
        throw Error(
            Text::tr("\"%1\" is the lowest layer, so there is none to merge it into.").arg(upper->name));
    const auto lower = upper - 1;
    if (!upper->isActive() || !lower->isActive())
        throw Error(Text::tr("Merging a hidden layer would lose its work. Show \"%1\" and \"%2\" first.")
                        .arg(lower->name, upper->name));
    draft.label = Text::tr("Merge %1 down").arg(upper->name);
    *lower = mergedDown(*brushed.grown.geometry, std::size_t(upper - stack.layers.begin()));
    stack.layers.erase(upper);
    return stack.reply(lower->name);
}

} // namespace

std::vector<Command> layerCommands() {
    const Argument layer{
        .name = "layer", .help = Text::tr("The layer's name."), .presence = Presence::Required};
    const QStringList replies = QStringList{"entity", "groom", "layer"} + groomCountKeys();
    return {
        {.name = "layer_create",
         .help = Text::tr("Adds an empty sculpt layer on top of a groom's others."),
         .arguments = {entityArgument(),
                       groomArgument(),
                       {.name = "name",
                        .help = Text::tr("Unique in the groom. Left out: Layer 1, Layer 2...")}},
         .replies = replies,
         .body = createLayer},
        {.name = "layer_update",
         .help = Text::tr("Changes a sculpt layer's name, weight, visibility or place."),
         .arguments = {entityArgument(),
                       groomArgument(),
                       layer,
                       {.name = "name", .help = Text::tr("A new name.")},
                       {.name = "weight",
                        .type = ArgumentType::Float,
                        .help = Text::tr("How much of its sculpting shows.")},
                       {.name = "visible",
                        .type = ArgumentType::Bool,
                        .help = Text::tr("A hidden layer keeps its work and shapes nothing.")},
                       {.name = "index",
                        .type = ArgumentType::Int,
                        .help = Text::tr("Its place among the layers; 0 is the lowest."),
                        .range = {0, 1e6}}},
         .replies = replies,
         .body = updateLayer},
        {.name = "layer_duplicate",
         .help = Text::tr(
             "Puts a copy of a sculpt layer above it, and hides the original, so the hair stays as it is."),
         .arguments = {entityArgument(), groomArgument(), layer},
         .replies = replies,
         .body = duplicateLayer},
        {.name = "layer_merge",
         .help = Text::tr("Merges a sculpt layer into the one below it. The hair stays as it is."),
         .arguments = {entityArgument(), groomArgument(), layer},
         .replies = replies,
         .body = mergeLayer},
        {.name = "layer_delete",
         .help = Text::tr("Removes a sculpt layer and the work in it."),
         .arguments = {entityArgument(), groomArgument(), layer},
         .replies = replies,
         .body = deleteLayer},
    };
}

} // namespace coif

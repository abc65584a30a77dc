#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/spelling.h"
#include "core/commands/grooming/groom_edits.h"
#include "core/commands/grooming/stroke_arguments.h"
#include "core/commands/lookup.h"
#include "core/commands/reports.h"
#include "core/groom/surface/head_frame.h"
#include "core/storage/project/tie_json.h"

#include <algorithm>

namespace coif {
namespace {

Tie& tieNamed(Groom& groom, const JsonValue& arguments) {
    std::vector<Tie>& ties = groom.fields.ties;
    const QString name = arguments.textOrEmpty("name");
    if (name.isEmpty() && ties.size() == 1)
        return ties.front();
    const auto found = std::ranges::find(ties, name, &Tie::name);
    if (found == ties.end())
        throw Error(Text::tr("\"%1\" has no tie \"%2\". %3")
                        .arg(groom.name, name, spellingHint(name, namesOf(ties))));
    return *found;
}

Json tieReply(const EditedGroom& edited, const QString& name) {
    Json reply = namesReply(edited.entity, edited.groom);
    reply["tie"] = toJson(name);
    return reply;
}

/// Gives strands enough points to show what a tie does with them, as far as the limit on a groom's points
/// allows.
void raiseSegments(GroomFields& fields, const Tie& tie) {
    const int needed = !tie.isWoven()                      ? (tie.style == TieStyle::Bun ? 64 : 32)
                       : tie.hasBoxes() || tie.divide > 12 ? limits::grownSegments
                                                           : 128;
    const auto allowed =
        int(std::min<std::int64_t>(limits::groomPoints / std::max(fields.strands, 1) - 1, needed));
    fields.segments = std::max(fields.segments, allowed);
}

/// Sets what the arguments give of a tie.
void setTie(Tie& tie, Draft& draft, Call& call) {
    Groom& groom = EditedGroom(draft, call).groom;
    if (groom.fields.showsSource())
        throw Error(Text::tr("\"%1\" shows the strands of a file, which cannot be tied. Set sourceAsGuides "
                             "to grow hair from them.")
                        .arg(groom.name));
    readFields(call.arguments, tie);
    if (const auto section = call.arguments.find("section");
        section && !tie.section.isEmpty() && !groom.paintAndSculpt.namedMap(tie.section))
        throw Error(
            Text::tr("There is no map \"%1\". %2")
                .arg(tie.section, spellingHint(tie.section, namesOf(groom.paintAndSculpt.namedMaps))));
    const auto points = call.arguments.find("points");
    if (!points)
        return;
    // A cornrow takes the hair that is nearest to where it now runs. Any other tie keeps its hair as it
    // moves.
    tie.claim = tie.style == TieStyle::Cornrow ? std::vector<vec3>() : tie.claimed();
    tie.points.clear();
    if (points->isNull())
        return;
    const BrushedGroom brushed(draft, call);
    const HeadFrame frame(brushed.surface());
    for (const vec3 point : brushed.pointsOf(*points))
        tie.points.push_back(frame.placeOf(point));
    if (tie.points.size() > mostTiePoints ||
        std::ranges::any_of(tie.points, [](vec3 place) { return !(glm::length(place) <= furthestTiePoint); }))
        points->refuse(Text::tr("at most %L1 points, all near the head").arg(mostTiePoints));
    brushed.dropIfUnchanged();
}

Json createTie(Draft& draft, Call& call) {
    const EditedGroom edited(draft, call);
    GroomFields& fields = edited.groom.fields;
    // Not translated: a script must find the same name in any language.
    Tie tie{.name = call.arguments.find("name") ? call.arguments["name"].toText()
                                                : freeName("Tie", namesOf(fields.ties))};
    setTie(tie, draft, call);
    fields.ties.push_back(tie);
    if (call.arguments["mirror"].toBool() && !tie.points.empty()) {
        Tie twin = tie;
        twin.name = freeName(tie.name, namesOf(fields.ties));
        for (vec3& place : twin.points)
            place.x = -place.x;
        fields.ties.push_back(twin);
    }
    fields.classicTie = false;
    raiseSegments(fields, tie);
    draft.label = Text::tr("Add %1").arg(tie.name);
    return tieReply(edited, tie.name);
}

Json updateTie(Draft& draft, Call& call) {
    const EditedGroom edited(draft, call);
    Tie tie = tieNamed(edited.groom, call.arguments);
    const Tie before = tie;
    setTie(tie, draft, call);
    if (const auto name = call.arguments.find("newName"))
        tie.name = name->toText();
    tieNamed(edited.groom, call.arguments) = tie;
    if (tie.style != before.style || tie.divide != before.divide)
        raiseSegments(edited.groom.fields, tie);
    draft.label = Text::tr("Change %1").arg(before.name);
    return tieReply(edited, tie.name);
}

Json deleteTie(Draft& draft, Call& call) {
    const EditedGroom edited(draft, call);
    const QString name = tieNamed(edited.groom, call.arguments).name;
    std::erase_if(edited.groom.fields.ties, [&](const Tie& tie) { return tie.name == name; });
    draft.label = Text::tr("Delete %1").arg(name);
    return tieReply(edited, name);
}

std::vector<Argument> tieArguments(const Argument& name, const Argument& last) {
    std::vector<Argument> arguments{
        entityArgument(),
        groomArgument(),
        name,
        {.name = "points",
         .type = ArgumentType::Points,
         .help = Text::tr("Where the hair is tied, and then any path that it runs along, in world "
                          "space. With none, Coif chooses the place or the rows."),
         .presence = Presence::Nullable,
         .unit = Unit::Metres}};
    std::ranges::transform(tieFields(), std::back_inserter(arguments), argumentFor);
    arguments.push_back(last);
    return arguments;
}

} // namespace

std::vector<Command> tieCommands() {
    const QStringList replies = QStringList{"entity", "groom", "tie"} + groomCountKeys();
    const Argument name{.name = "name",
                        .help = Text::tr("The tie's name. It may be left out if the groom has only one.")};
    return {
        {.name = "tie_create",
         .help = Text::tr(
             "Gathers a section of the hair as a tail, a bun, a braid, a twist, a loc or cornrows. It "
             "raises segments to what the style needs."),
         .arguments =
             tieArguments({.name = "name", .help = Text::tr("Unique in the groom. Left out: Tie, Tie 2...")},
                          mirrorArgument()),
         .replies = replies,
         .body = createTie},
        {.name = "tie_update",
         .help = Text::tr("Moves or changes a tie."),
         .arguments = tieArguments(name, {.name = "newName", .help = Text::tr("A new name.")}),
         .replies = replies,
         .body = updateTie},
        {.name = "tie_delete",
         .help = Text::tr("Removes a tie, and lets its hair down."),
         .arguments = {entityArgument(), groomArgument(), name},
         .replies = replies,
         .body = deleteTie},
    };
}

} // namespace coif

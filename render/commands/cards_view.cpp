#include "render/commands/cards_view.h"

#include "core/base/error.h"
#include "core/export/cards/cards.h"

namespace coif {
namespace {

/// Indexed by CardsPlace.
const QStringList placeNames{"beside", "instead"};

} // namespace

std::vector<Argument> withCardArguments(std::vector<Argument> arguments) {
    arguments.push_back(
        {.name = "cards",
         .type = ArgumentType::Choice,
         .help = Text::tr("Shows the hair cards that groom_export would write: on a copy of the meshes "
                          "toward +X, or instead of the strands. They move with the hair."),
         .options = placeNames});
    arguments.push_back({.name = "cardTriangles",
                         .type = ArgumentType::Int,
                         .help = Text::tr("Their budget, for each entity."),
                         .range = {CardSettings::fewestTriangles, CardSettings::mostTriangles},
                         .fallback = CardSettings().triangles});
    arguments.push_back({.name = "cardLevel",
                         .type = ArgumentType::Int,
                         .help = Text::tr("Their level of detail; 0 is the finest."),
                         .range = {0, CardSettings::mostLevels - 1},
                         .fallback = 0});
    arguments.push_back({.name = "cardWireframe",
                         .type = ArgumentType::Bool,
                         .help = Text::tr("Draws the edges of their triangles."),
                         .fallback = false});
    return arguments;
}

std::shared_ptr<const GrownScene> withCards(std::shared_ptr<const GrownScene> scene, CardsPreview& preview,
                                            const Call& call) {
    const auto place = call.arguments.find("cards");
    if (!place)
        return scene;
    return preview.shownIn(*scene,
                           {CardsPlace(place->toChoice(placeNames)), call.arguments["cardTriangles"].toInt(),
                            call.arguments["cardLevel"].toInt(), call.arguments["cardWireframe"].toBool()},
                           call.progress);
}

} // namespace coif

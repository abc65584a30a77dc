#pragma once

#include "core/commands/command.h"
#include "core/export/cards/preview.h"

namespace coif {

/// Returns `arguments` plus the arguments that show hair cards in a picture.
std::vector<Argument> withCardArguments(std::vector<Argument> arguments);

/// The scene with the cards that the call asks for, if it asks for any.
std::shared_ptr<const GrownScene> withCards(std::shared_ptr<const GrownScene> scene, CardsPreview& preview,
                                            const Call& call);

} // namespace coif

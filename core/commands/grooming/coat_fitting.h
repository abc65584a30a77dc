#pragma once

#include "core/commands/command.h"
#include "core/groom/surface/surface.h"

namespace coif {

/// A groom that has just taken a preset's fields, and what the preset says of its coat.
struct CoatGroom {
    GroomFields& fields;
    PaintAndSculpt& paintAndSculpt; ///< The preset's, which gains the coat's.
    const CoatRecipe& recipe;
    int presetStrands = 0; ///< Before any count that was set by hand.
};

/// Fits the grooms of a preset to the mesh that they grow on. `marks` are those that the artist had, if any.
/// Returns whether the mesh is an animal. A mesh that cannot be read is left for growth to report.
bool fitCoat(const Document& document, const Entity& entity, std::span<const CoatGroom> grooms,
             std::optional<BodyMarks> marks, Call& call);

/// The paint that a groom's coat gave it, whatever has been painted since.
PaintAndSculpt coatPaintOf(const PaintAndSculpt& own, const Surface& surface, const Progress& progress);

} // namespace coif

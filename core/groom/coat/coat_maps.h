#pragma once

#include "core/base/progress.h"
#include "core/groom/surface/surface.h"
#include "core/model/fields/groom_fields.h"
#include "core/model/scene/paint_and_sculpt.h"

namespace coif {

/// The regions that a coat paints as named maps, for the modifiers that have one as their mask. Not
/// translated: a script must find the same name in any language.
QStringList coatMaskNames();

/// A coat as ordinary paint on a surface: density, length, width and melanin, and those named maps of `masks`
/// that are a coat's. The result's flow has the coat itself.
PaintAndSculpt paintedCoat(const Coat& coat, const Surface& surface, const QStringList& masks,
                           const Progress& progress);

/// `own`, whose maps were `before`'s until the artist painted over them, with `after`'s wherever the artist
/// has not.
PaintAndSculpt repaintedCoat(PaintAndSculpt own, const PaintAndSculpt& before, const PaintAndSculpt& after,
                             const Surface& surface, const Progress& progress);

/// How many times denser the fur of paintedCoat() is over the whole body than on the back.
float meanCrowding(const PaintAndSculpt& coat, const Mesh& mesh);

} // namespace coif

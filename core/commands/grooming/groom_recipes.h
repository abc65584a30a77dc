#pragma once

#include "core/groom/surface/surface.h"
#include "core/model/scene/document.h"

/// What a new groom starts as when it has no preset, suited to the surface that it grows on.
namespace coif {

/// Where a new groom grows.
enum class GroomArea { Mesh, Scalp, Painted };
/// As commands spell them, in that order.
inline QStringList groomAreaNames() {
    return {"mesh", "scalp", "painted"};
}

/// On a head, sets up scalp hair that is parted to clear the face. On any other mesh it changes nothing, so
/// hair covers the whole mesh.
void startOnScalp(Groom& groom, const Surface& surface);

/// Sets up short hair that grows nowhere until its density is painted. It is sized for brows and stubble on a
/// head, and scaled up on a larger mesh.
void startToPaint(Groom& groom, const Surface& surface);

} // namespace coif

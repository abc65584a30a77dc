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

/// On a head, hair on the scalp that is parted to clear the face. On anything else it changes nothing, so
/// hair covers the mesh.
void startOnScalp(Groom& groom, const Surface& surface);

/// Short hair that grows nowhere until its density is painted: brows and stubble on a head, and the same to
/// scale on anything larger.
void startToPaint(Groom& groom, const Surface& surface);

} // namespace coif

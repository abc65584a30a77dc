#pragma once

#include "core/groom/surface/surface.h"
#include "core/model/fields/groom_fields.h"

namespace coif {

/// Whether +Z in `direction` and `maskDirection` is the way that the head faces, and not the mesh's own +Z.
inline bool directionsTurnWithHead(const GroomFields& fields, const Surface& surface) {
    return surface.unturned() && (fields.autoScalp || fields.isTied());
}

/// Takes the value of one of those fields to the space that hair grows in.
inline vec3 fieldDirection(vec3 direction, const GroomFields& fields, const Surface& surface) {
    if (!surface.unturned() || directionsTurnWithHead(fields, surface))
        return surface.fromMeshDirection(direction);
    return surface.turn() * surface.unturned()->fromMeshDirection(direction);
}

} // namespace coif

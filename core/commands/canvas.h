#pragma once

#include "core/commands/command.h"
#include "core/groom/grown_groom.h"

namespace coif {

/// The groom that a painting or sculpting edit is about, grown as it is before the edit.
struct Canvas {
    /// Finds it by the arguments `entity` and `groom`. Its handwork in the draft is fitted to the present
    /// mesh.
    Canvas(Draft& draft, Call& call);

    Entity& entity;
    Groom& groom;
    GrownGroom grown;

    /// Throws an Error for strands from a file, which have no place on a mesh.
    const class Surface& surface() const;

    /// From world space to the space that the hair grew in.
    vec3 fromWorld(vec3 point) const;
};

/// {entity, groom}
Json namesReply(const Entity& entity, const Groom& groom);

/// The argument `map`, and its value.
Argument mapArgument();
MapKind mapOf(const JsonValue& arguments);

/// Throws an Error that says why the groom cannot be painted, if it cannot.
void requirePaintable(const Groom& groom);

} // namespace coif

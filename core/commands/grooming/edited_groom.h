#pragma once

#include "core/commands/command.h"
#include "core/groom/grown/grown_groom.h"

namespace coif {

/// The groom that an edit names by the arguments `entity` and `groom`. Its counts are added to the reply.
struct EditedGroom {
    EditedGroom(Draft& draft, const Call& call);

    Entity& entity;
    Groom& groom;
};

/// The groom that a painting or sculpting edit is about, grown as it is before the edit.
struct BrushedGroom : EditedGroom {
    /// Transfers the groom's paint and sculpt data in the draft to the present mesh.
    BrushedGroom(Draft& draft, Call& call);

    GrownGroom grown;

    /// Throws an Error if the groom shows strands from a file, which are not rooted on a mesh.
    const class Surface& surface() const;

    /// The channels of a map in the draft, for an edit that lays paint on the grown groom's Surface.
    std::span<PaintMap> channelsToPaint(const MapId& map) const;

    /// From world space to the space that the hair grew in.
    vec3 pointOf(vec3 point) const;
    std::vector<vec3> pointsOf(const JsonValue& points) const;

    /// Grows the groom as the draft now has it.
    GrownGroom regrown() const;
    /// If the edit changed nothing, also reverts the constructor's transfer, so that no undo step is made.
    void dropIfUnchanged() const;

private:
    const Document& m_document;
    Call& m_call;
    PaintAndSculpt m_untransferred;
};

/// {entity, groom}
Json namesReply(const Entity& entity, const Groom& groom);

/// The argument `map`, and its value. Throws an Error if the groom has no such map, or cannot use it.
Argument mapArgument();
MapId mapOf(const JsonValue& arguments, const Groom& groom);

/// Throws an Error if the groom shows a file's strands, and has no mesh to hold paint.
void requireMeshToPaint(const GrownGroom& grown, const Groom& groom);

} // namespace coif

#pragma once

#include "core/groom/guides/partings.h"
#include "core/groom/head/face_hair.h"
#include "core/groom/roots/roots.h"
#include "core/groom/surface/obstacles.h"
#include "core/model/fields/groom_fields.h"

namespace coif {

class BodyField;
class Haircut;
class SkinFlow;

/// The Flow fields, resolved into the space that the hair grows in.
struct Flow {
    Flow(const GroomFields& fields, const Surface& surface, vec3 towardGround, const PaintAndSculpt& drawn);

    /// partedPosition() is never further from the root than this, in the head's radii or in `partingReach`.
    static constexpr float furthestWander = 0.7f;

    float length; ///< Metres.
    float fade;
    vec3 comb;
    float combBlend;
    vec3 down;
    float gravity;
    float volume;
    float parting;
    const Head* head; ///< Null if the mesh has no head, or the groom is neither on its scalp nor tied.

    /// The length to which layer heights and bend radii are proportional: the hair's length, but on a head at
    /// most that of shoulder-length hair.
    float scale;

    std::shared_ptr<const Partings> partings;
    float partingReach; ///< How far to each side a drawn parting turns the hair.

    float natural; ///< The naturalFlow field on a head, and otherwise 0.
    float partingOffset;
    float partingSoftness;
    float faceFraming;
    uint32_t seed;
    float paintedLength = 1; ///< The length map's factor, which `length` includes.

    std::shared_ptr<const SkinFlow> skin;
    std::shared_ptr<const Haircut> cut; ///< Null unless the hair is loose and on a head.
    std::optional<head::FaceFlow> face; ///< Set for brows, beards and fuzz.

    std::shared_ptr<const BodyField> body; ///< Set for the coat of an animal.
    vec3 combOnBody{0}; ///< The direction field itself: -Z is along the coat, and X the animal's left.

    /// This flow for a guide at `root`: on a face or an animal, with the direction, angle and length that
    /// hair has there.
    Flow atRoot(vec3 root, vec3 normal) const;

    /// This flow for a guide whose length and gravity are scaled by the painted maps.
    Flow scaled(float lengthScale, float gravityScale) const;

    /// A point relative to the head's centre, in units of the head's radii. `head` must not be null.
    vec3 onHead(vec3 point) const { return (point - head->centre) / head->radii; }

    /// The length of the hair at a root: `length` on top of a head, and less down its sides as `fade` and the
    /// haircut say.
    float lengthAt(vec3 root) const;

    /// The strength at a point of a head's main parting, automatic or drawn: from 0 behind the crown to
    /// `parting` at the front.
    float partingAt(vec3 point) const;

    /// Where a root counts as being when partings divide the hair. It is off the true place by two scales of
    /// smooth noise, so that a parting wanders, and with `jitters` by the root's own random amount, so that
    /// some hairs cross it.
    vec3 partedPosition(const Root& root, bool jitters) const;

    /// Whether a drawn parting lies between two roots, as partedPosition() places them.
    bool arePartedByLine(const Root& a, const Root& b) const;

    /// How far a point lies toward +X of the automatic parting, in the head's radii. `head` must not be null.
    float acrossParting(vec3 point) const;

    /// How far gravity turns a fibre, in radians a metre at a right angle to it.
    float droopRate() const;
};

/// Metres for each unit of the length and width fields.
float lengthUnit(const GroomFields& fields, float meshSize);

/// A fibre's growing tip, which slides along whatever it meets.
struct Tracer {
    glsl::ObstacleKernel& obstacles;
    vec3 position;
    vec3 direction;
    vec3 contact{0}; ///< The normal of what the latest step touched, or zero.

    /// Moves exactly `step` along, and stays `clearance` from the obstacles as far as that allows.
    void advance(float step, float clearance);
};

/// The obstacles' normal, averaged over `radius`, so that a path does not kink at each cell of the distance
/// grid.
vec3 smoothNormal(glsl::ObstacleKernel& obstacles, vec3 point, float radius);

} // namespace coif

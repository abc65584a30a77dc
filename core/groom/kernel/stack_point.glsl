// The modifiers that move a strand's points. Also compiles as SIMD lanes: see maths.glsl.
// Reads: stack_use.glsl; curl_detail.glsl; blend.glsl; rootW(), the position.w at the root of a curve;
// posedLines(), the index of the first centre line of a clump that curves[] does not hold.

// A point on its way through the stack. Its offsets are in `frame`: X is across the strand and level with the skin, Y
// is away from the skin, and Z is along the strand.
struct StackPoint {
    StackStrand strand;
    vec3 unclumped; // Its place on the blend of its guides.
    vec4 frame;
    Real metres;    // From the root. Every offset must be 0 there.
    Real along;     // Its share of its guides' length.
    Real spread;    // See CurvePoint::position.
    // Its share of the length, at which the present modifier's ramp is read. For a modifier that treats the strands
    // of a clump alike, that is the length before any cut.
    Real share;

    vec3 moved;     // The sum of what the stack has done to the strand's axis.
    // The part of the offset from the strand's clumps that belongs to this strand alone, which later clumps draw in.
    vec3 own;
    // How the clumps so far have squeezed the offsets between neighbouring strands: a 2 x 2 matrix on X and Y, row by
    // row, and a factor on Z. Finer clumps apply these to their own centre lines, and so nest.
    vec4 section;
    Real axial;
    vec3 curl;       // The offset from the axis of a ringlet, which rests on the skin as a whole.
    Real curlRadius;
};

SHARED StackPoint displaced(StackPoint point, StackEntry entry, vec3 offset) {
    point.moved += offset;
    if (entry.per == perStrand)
        point.own += offset;
    return point;
}

#define MODIFIER_SHAPE
#include "../../model/fields/modifiers/all.glsl"
#undef MODIFIER_SHAPE

SHARED StackPoint modifiedPoint(StackPoint point, StackEntry entry, ModifierUse use) {
    Real ramp = rampOf(entry, point.share);
#define APPLY_MODIFIER(id, name) if (entry.type == id) return name##Shape(point, entry, use, ramp);
    SHAPE_MODIFIERS(APPLY_MODIFIER)
#undef APPLY_MODIFIER
    return point;
}

// A point before the stack. `kept` is the share of the offsets between strands that the Clump fields have left.
SHARED StackPoint stackPointAt(StackStrand strand, vec3 unclumped, vec4 frame, Real metres, Real along, Real spread, Real kept) {
    StackPoint point;
    point.strand = strand;
    point.unclumped = unclumped;
    point.frame = frame;
    point.metres = metres;
    point.along = along;
    point.spread = spread;
    point.share = 0.0f;
    point.moved = vec3(0.0f);
    point.own = vec3(0.0f);
    point.section = vec4(kept, 0.0f, 0.0f, kept);
    point.axial = kept;
    point.curl = vec3(0.0f);
    point.curlRadius = 0.0f;
    return point;
}

// u is the point's share of the strand's length, and `uncut` its share of the length before any cut. See StackSummary
// for `pointEntries`.
SHARED StackPoint throughStack(StackPoint point, uint pointEntries, Real u, Real uncut) {
    FOR_STACK_ENTRIES(shape.lengthEntriesEnd, shape.shapeEntriesEnd,
        if ((pointEntries >> uint(nth) & 1u) != 0u) {
            point.share = min(entry.per == perStrand && entry.level == absent ? u : uncut, 1.0f);
            point = modifiedPoint(point, entry, useOf(entry, point.strand.subject));
        })
    return point;
}

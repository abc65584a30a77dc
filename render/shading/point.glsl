// The code shared by physical.comp, stylised.comp and unlit.comp. Each defines colorOf(), which is called once for each
// end point of a visible segment, whichever rasteriser draws it.
#include "../../core/groom/kernel/pigment.glsl"
#include "../common/frame.glsl"
#include "../common/groom.glsl"
#include "../common/packed_color.glsl"
#include "../common/records.glsl"
#include "../common/run_types.glsl"
#include "../common/srgb.glsl"
#include "../common/stack.glsl"
#include "../common/threads.glsl"
#include "../shadow/lookup.glsl"
#include "../common/marks.glsl"
#include "../fibre/fibre.glsl"
#include "../fibre/layer.glsl"

layout(std430, binding = pointsSlot) readonly buffer Points { vec4 points[]; };
layout(std430, binding = own0Slot) readonly buffer Visible { MarkBlock visible[]; };
layout(std430, binding = own1Slot) writeonly buffer Colors { uint colors[]; }; // The section's own part.
layout(std430, binding = own2Slot) readonly buffer RootColors { uint rootColors[]; };
layout(std430, binding = own3Slot) readonly buffer FileColors { uint fileColors[]; };

struct HairPoint {
    uint slot; // Of its strand's record.
    float u;   // From 0 at the root to 1 at the tip.
    vec3 position;
    vec3 tangent;
    vec3 toEye;
    float curvature; // In radians a metre.
};

#include "../../core/groom/kernel/color.glsl"

vec3 fileColorAt(HairPoint point) {
    uint count = uint(material.fileColorsPerStrand);
    float place = point.u * float(count - 1u);
    uint before = min(uint(place), count - 1u);
    uint first = point.slot * count;
    return mix(decodeSrgb(unpackUnorm4x8(fileColors[first + before]).rgb),
               decodeSrgb(unpackUnorm4x8(fileColors[first + min(before + 1u, count - 1u)]).rgb), place - float(before));
}

StrandColor strandColorAt(HairPoint point) {
    vec4 surface = vec4(0.0);
    if (material.hasRootColors > 0.0) {
        surface = unpackUnorm4x8(rootColors[point.slot]);
        surface.rgb = decodeSrgb(surface.rgb);
    }
    if (material.fileColorsPerStrand > 0.0)
        surface = overFileColor(surface, fileColorAt(point));
    // A file's strand that has fewer points than are drawn repeats its tip.
    float u = point.u;
    if (shape.sourceSizes != absent) {
        uint segments = (stackWords[shape.sourceSizes + point.slot] >> 16u) * draw.sourcePieces;
        u = min(u * max(float(draw.strandPoints - 1u) / float(segments), 1.0), 1.0);
    }
    return colorAlong(colorOfStrand(records[point.slot], point.slot, surface), u);
}

vec3 colorOf(HairPoint point);

// The curvature of the circle through three points.
float curvatureAt(vec3 before, vec3 at, vec3 after) {
    float lengths = distance(before, at) * distance(at, after) * distance(before, after);
    return 2.0 * length(cross(at - before, after - at)) / max(lengths, 1e-18);
}

// Both ends of each visible segment.
MarkBlock endsIn(uint block) {
    MarkBlock starts = visible[block];
    uint carried = block > 0u ? visible[block - 1u].high.w : 0u;
    return MarkBlock(starts.low | (starts.low << 1) | (uvec4(carried, starts.low.xyz) >> 31),
                     starts.high | (starts.high << 1) | (uvec4(starts.low.w, starts.high.xyz) >> 31));
}

void main() {
    uint count = draw.strandsDrawn * draw.strandPoints;
    if (threadIndex() >= count)
        return;
    uint block = threadIndex() - threadIndex() % blockPoints;
    uint place = nthMark(endsIn((draw.firstPoint + block) / blockPoints), threadIndex() - block);
    uint point = block + place;
    if (place == blockPoints || point >= count)
        return;
    uint k = point % draw.strandPoints;
    uint i = draw.firstPoint + point;
    uint before = k > 0u ? i - 1u : i;
    uint after = k + 1u < draw.strandPoints ? i + 1u : i;
    vec3 tangent = normalize(points[after].xyz - points[before].xyz + vec3(0.0, 1e-12, 0.0));
    // A root or tip takes the curvature of its neighbouring point.
    uint middle = k == 0u ? after : (after == i ? before : i);
    float curvature = draw.strandPoints > 2u ? curvatureAt(points[middle - 1u].xyz, points[middle].xyz, points[middle + 1u].xyz) : 0.0;
    float u = shareOfLength(float(k) / float(draw.strandPoints - 1u), shape.rootCrowding);
    colors[point] = packColor(colorOf(HairPoint(drawnStrand(point / draw.strandPoints), u,
                                                points[i].xyz, tangent, normalize(frame.eye - points[i].xyz), curvature)));
}

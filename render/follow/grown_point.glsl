// What the kernels for grown strands share.
#include "../common/common.glsl"
#define CURVES_ACCESS readonly
#include "curves.glsl"
#include "../common/records.glsl"
#include "point_output.glsl"

float shareAt(uint k) {
    return shareOfLength(float(k) / float(draw.strandPoints - 1u), shape.rootCrowding);
}

// Writes point `k` of the nth drawn strand. `place` is in the groom's space.
void writeGrownPoint(Strand strand, uint nth, uint k, vec3 place) {
    StrandRecord record = strand.record;
    float u = shareAt(k);
    vec3 point = toWorld(place);
    float facing = 0.0;
    if (draw.coarseness > 0.0)
        facing = facingOf(point, blendedFrame(guideStarts(record), record.weights, stationAt(u * shape.reach)));
    writePoint(nth * draw.strandPoints + k, point, standInWidth(strandWidth(record, strand.stack.subject, strand.summary, u), facing, record.seed));
}

#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#define CURVES_ACCESS readonly
#include "source.glsl"
#include "../common/records.glsl"
#include "point_output.glsl"

void main() {
    uint i = threadIndex();
    if (i >= draw.strandsDrawn * draw.strandPoints)
        return;
    uint slot = drawnStrand(i / draw.strandPoints);
    StrandRecord record = movedRecord(records[slot]);
    StackSubject subject = subjectOf(record, slot);
    StackSummary summary = summaryOf(subject);
    int count = int((draw.strandPoints - 1u) / draw.sourcePieces) + 1;
    int first = int(slot) * count;
    SourcePlace place = sourcePlaceOf(first, count, int(i % draw.strandPoints), int(draw.sourcePieces));
    float u = shareAtPlace(place);
    float width = draw.sourceWidths > 0.0
                      ? mix(sourceWidth(place.index), sourceWidth(place.index + 1), place.fraction) * stackWidthFactor(subject, summary, u)
                      : strandWidth(record, subject, summary, u);
    vec3 point = modifiedImportedPoint(record, subject, summary, first, place, turnOf(record), true);
    // Imported hair has no skin to orient its cards by, so they get the same width from every side.
    writePoint(i, toWorld(point), standInWidth(width, 0.6, record.seed));
}

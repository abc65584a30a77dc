// Includes the strand function and declares the buffers that it reads. Define CURVES_ACCESS first.
#include "../common/groom.glsl"
#include "../common/stack.glsl"
#include "../common/threads.glsl"
#include "quick_maths.glsl"

layout(std430, binding = restGuidesSlot) readonly buffer RestGuides { CurvePoint restGuides[]; };
layout(std430, binding = curvesSlot) CURVES_ACCESS buffer Curves { CurvePoint curves[]; };
layout(std430, binding = gridSlot) readonly buffer Grid { float gridDistances[]; };
layout(std430, binding = motionSlot) readonly buffer Motion { GuideMotion motion[]; };

uint posedLines() {
    return draw.clumpCount;
}

bool hasMotion() {
    return draw.hasMotion != 0u;
}

#include "../../core/groom/kernel/obstacles.glsl"
#include "../../core/groom/kernel/strand.glsl"

StrandRecord movedRecord(StrandRecord record) {
    return hasMotion() ? dividedRecord(record) : record;
}

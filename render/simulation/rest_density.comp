#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/groom.glsl"
#include "../common/threads.glsl"
#include "common/types.glsl"
#include "common/maths.glsl"

layout(std140, binding = jobSlot) uniform Job {
    RestJob job;
};
layout(std430, binding = restGuidesSlot) readonly buffer RestGuides { CurvePoint restGuides[]; };

#include "crowd.glsl"

// Counts the groomed points around each node, in 256ths.
void main() {
    uint i = threadIndex();
    uint point = i % shape.guidePoints;
    if (i >= shape.guideCount * shape.guidePoints || point == 0u || point >= job.rodPoints)
        return;
    CrowdCell cell = crowdCellAt(restGuides[i].position.xyz);
    for (int corner = 0; corner < 8; ++corner)
        atomicAdd(crowd[crowdNode(cell, corner)].w, int(256.0 * crowdWeight(cell, corner) + 0.5));
}

#version 450
#extension GL_GOOGLE_include_directive : require
// Turns keys into distances, and clears them for the next time.
#include "../../common/common.glsl"
#include "../../common/threads.glsl"
#include "../common/types.glsl"
#include "../common/maths.glsl"
#include "keys.glsl"

layout(std140, binding = jobSlot) uniform Job {
    SkinGridJob job;
};
layout(std430, binding = own0Slot) buffer Fine { uint fineKeys[]; };
layout(std430, binding = own1Slot) buffer Coarse { uvec4 coarseKeys[]; };
layout(std430, binding = gridSlot) buffer Grid { float gridDistances[]; };

// The distance in fine cells, from the coarse grid, for a node that no facet reached. Beyond the coarse band it is
// huge.
float fromCoarse(ivec3 node) {
    ivec3 low = node / finePerCoarse;
    vec3 fraction = vec3(node - low * finePerCoarse) / float(finePerCoarse);
    float sum = 0.0;
    float unknown = 0.0;
    for (int corner = 0; corner < 8; ++corner) {
        uint key = coarseKeys[job.lattice.firstCoarse + nodeOf(low + cornerOf(corner), job.lattice.coarseSize)].x;
        vec3 weights = weightsOf(corner, fraction);
        float weight = weights.x * weights.y * weights.z;
        sum += key == noKey ? 0.0 : weight * cellsOfKey(key);
        unknown += key == noKey ? weight : 0.0;
    }
    if (unknown > 0.999)
        return 1e6;
    float cells = (sum + unknown * (sum < 0.0 ? -coarseBand : coarseBand)) * float(finePerCoarse);
    return cells < 0.0 ? min(cells, -fineBand) : max(cells, fineBand);
}

void main() {
    uint i = threadIndex();
    if (i < job.coarseRoom)
        coarseKeys[job.staleCoarse + i] = uvec4(noKey);
    uvec3 size = uvec3(job.lattice.fineSize);
    if (i >= size.x * size.y * size.z)
        return;
    uint key = fineKeys[i];
    fineKeys[i] = noKey;
    float cells = key != noKey ? cellsOfKey(key) : fromCoarse(ivec3(i % size.x, i / size.x % size.y, i / (size.x * size.y)));
    gridDistances[i] = cells / job.lattice.cellsPerMetre;
}

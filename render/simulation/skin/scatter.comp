#version 450
#extension GL_GOOGLE_include_directive : require
// Writes the signed distance to each facet into the nodes around it, of the fine grid or of the coarse one.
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
layout(std430, binding = own2Slot) readonly buffer Facets { Facet facets[]; };
layout(std430, binding = own3Slot) readonly buffer Vertices { float vertices[]; };
layout(std430, binding = own4Slot) readonly buffer Indices { uint indices[]; };
layout(std430, binding = own5Slot) buffer Pasts { vec4 pastCorners[]; };
layout(std430, binding = gridSlot) readonly buffer RestGrid { float restDistances[]; };

vec3 cornerAt(uint index) {
    uint first = indices[index] * job.vertexFloats;
    return (job.toGroom * vec4(vertices[first], vertices[first + 1u], vertices[first + 2u], 1.0)).xyz;
}

// A triangle's axes: along its first edge, across that edge, and out of the skin.
mat3 axesOf(mat3 corners) {
    vec3 x = unitOrZero(corners[1] - corners[0]);
    vec3 z = unitOrZero(cross(x, corners[2] - corners[0]));
    return mat3(x, cross(z, x), job.mirroring * z);
}

// The weights of the corners (0, 0), (b, 0) and c at the point of their triangle that is nearest to p.
vec3 nearestWeights(vec2 p, float b, vec2 c) {
    float v = p.y / c.y;
    float u = (p.x - v * c.x) / b;
    if (u >= 0.0 && v >= 0.0 && u + v <= 1.0)
        return vec3(1.0 - u - v, u, v);
    vec2 fromB = p - vec2(b, 0.0);
    vec2 bc = c - vec2(b, 0.0);
    vec3 t = clamp(vec3(p.x / b, dot(p, c) / dot(c, c), dot(fromB, bc) / dot(bc, bc)), 0.0, 1.0);
    vec2 offAb = p - vec2(t.x * b, 0.0);
    vec2 offAc = p - t.y * c;
    vec2 offBc = fromB - t.z * bc;
    vec3 squares = vec3(dot(offAb, offAb), dot(offAc, offAc), dot(offBc, offBc));
    if (squares.x <= min(squares.y, squares.z))
        return vec3(1.0 - t.x, t.x, 0.0);
    return squares.y <= squares.z ? vec3(1.0 - t.y, 0.0, t.y) : vec3(0.0, 1.0 - t.z, t.z);
}

// Whether this place was inside the body at rest. A point behind a triangle may still be outside: past the rim of an
// opening, or out of the far side of an ear. The rest grid has the right sign in both cases.
bool wasInsideAtRest(vec3 restCell) {
    ivec3 node = ivec3(clamp(restCell + 0.5, vec3(0.0), vec3(job.restSize - 1)));
    return restDistances[nodeOf(node, job.restSize)] < 0.9 * job.restCellMetres;
}

mat3 shiftsOf(uint facet, mat3 corners) {
    mat3 shifts = mat3(0.0);
    for (uint k = 0u; k < 3u; ++k) {
        if (job.hasPast != 0u)
            shifts[k] = corners[k] - pastCorners[3u * facet + k].xyz;
        pastCorners[3u * facet + k] = vec4(corners[k], 0.0);
    }
    return shifts;
}

void main() {
    uint index = threadIndex();
    if (index >= job.facetCount)
        return;
    Facet facet = facets[index];
    bool isCoarse = index < job.coarseFacets;
    mat3 corners = mat3(cornerAt(3u * facet.triangle), cornerAt(3u * facet.triangle + 1u), cornerAt(3u * facet.triangle + 2u));
    mat3 shifts = mat3(0.0);
    if (isCoarse && job.isTick != 0u)
        shifts = shiftsOf(index, corners);

    float cellsPerMetre = job.lattice.cellsPerMetre / float(isCoarse ? finePerCoarse : 1);
    ivec3 size = isCoarse ? job.lattice.coarseSize : job.lattice.fineSize;
    float band = isCoarse ? coarseBand : fineBand;
    for (int k = 0; k < 3; ++k)
        corners[k] = (corners[k] - job.lattice.origin) * cellsPerMetre;
    mat3 axes = axesOf(corners);
    float b = distance(corners[0], corners[1]);
    vec2 c = ((corners[2] - corners[0]) * axes).xy;
    if (!isFiniteNumber(b + c.y) || b <= 1e-6 || c.y <= 1e-6)
        return;
    // A small triangle stands for those around it that were left out.
    float spread = max(facetSpread - 0.25 * sqrt(b * c.y), 0.0);
    mat3 restCorners = mat3(facet.restA, facet.restB, facet.restC);
    mat3 restAxes = axesOf(restCorners) / (cellsPerMetre * job.restCellMetres);

    ivec3 low = ivec3(clamp(ceil(min(min(corners[0], corners[1]), corners[2]) - band), vec3(0.0), vec3(size)));
    ivec3 count = ivec3(clamp(floor(max(max(corners[0], corners[1]), corners[2]) + band) + 1.0, vec3(0.0), vec3(size))) - low;
    for (int row = int(facet.part); row < count.y * count.z; row += int(facet.parts)) {
        for (ivec3 node = low + ivec3(0, row % count.y, row / count.y); node.x < low.x + count.x; ++node.x) {
            vec3 local = (vec3(node) - corners[0]) * axes;
            if (abs(local.z) > band)
                continue;
            vec3 weights = nearestWeights(local.xy, b, c);
            vec2 aside = local.xy - vec2(weights.y * b, 0.0) - weights.z * c;
            float beyond = max(length(aside) - spread, 0.0);
            // Of triangles that share the nearest edge, the one that faces the node best has the right sign.
            float squared = local.z * local.z + 1.02 * beyond * beyond + 0.01 * spread * dot(aside, aside);
            if (squared > band * band)
                continue;
            uint key = keyOf(squared, local.z < 0.0 && wasInsideAtRest(restCorners * weights + restAxes * vec3(aside, local.z)));
            if (!isCoarse) {
                atomicMin(fineKeys[nodeOf(node, size)], key);
                continue;
            }
            uint at = job.lattice.firstCoarse + nodeOf(node, size);
            uvec3 shift = shiftKeysOf(sqrt(squared), shifts * weights);
            // Thousands of facets reach a coarse node, so skip the atomics unless this facet is the nearest so far.
            if (shift.x >> shiftBits > coarseKeys[at].y >> shiftBits)
                continue;
            atomicMin(coarseKeys[at].x, key);
            atomicMin(coarseKeys[at].y, shift.x);
            atomicMin(coarseKeys[at].z, shift.y);
            atomicMin(coarseKeys[at].w, shift.z);
        }
    }
}

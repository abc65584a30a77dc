#version 450
#extension GL_GOOGLE_include_directive : require
// Finds the forces under which a guide, as it was groomed, is at rest under gravity. From the tip up, the part of
// the load that lies along an edge is its tension. What the guide lies on carries what it can of the remainder,
// and a preload, which turns with the root, carries the rest. So hair that hangs is a plain chain, and stays
// upright when the head tilts; hair that stands out keeps its shape.
#include "rods.glsl"
#include "../common/threads.glsl"

layout(std140, binding = jobSlot) uniform Job {
    RestJob job;
};
layout(std430, binding = restGuidesSlot) readonly buffer RestGuides { CurvePoint restGuides[]; };
layout(std430, binding = own5Slot) readonly buffer Painted { vec2 painted[]; }; // Scales on curl and wave.

#include "crowd.glsl"

// RodPoint::takeUp, half way along the edge that leads to a point. Curls and waves ramp up from the root as they do in
// the strand function.
float takeUpAt(uint guide, uint point) {
    uint first = guide * shape.guidePoints;
    float along = (float(point) - 0.5) / float(shape.guidePoints - 1u);
    float metres = along * shape.guideLength * lengthRatioOfGuide(restGuides[first].position.w);
    vec2 frequencies = vec2(shape.curlFrequency, shape.waveFrequency);
    vec2 slopes = 2.0 * pi * frequencies * vec2(shape.curlRadius, sqrt(0.5) * shape.wave) * painted[guide] *
                  min(metres * frequencies * vec2(1.0, 0.6), 1.0) * clamp(restGuides[first + point].position.w, 0.0, 1.0) *
                  shape.ramps[int(min(along / shape.reach, 1.0) * float(rampSteps) + 0.5)].z;
    // The strand function does not stretch the curls at the two ends of a guide, so those edges have no take-up.
    return point > 1u && point + 2u < shape.guidePoints ? job.curls * dot(slopes, slopes) : 0.0;
}

float volumeAt(vec3 place, float edgeLength) {
    // The lower limit keeps a guide's own points from overfilling a node that the guide runs through.
    float fullest = 1.0 + 1.0 / (job.crowd.cellsPerMetre * edgeLength + 1e-9);
    CrowdCell cell = crowdCellAt(place);
    for (int corner = 0; corner < 8; ++corner)
        fullest = max(fullest, float(crowd[crowdNode(cell, corner)].w) / 256.0);
    return 1.0 / fullest;
}

// Hair is as open as it is toward the side with the least hair, not counting the side of the skin.
float opennessAt(vec3 place, vec3 axis, vec4 obstacle, float volume) {
    float step = 0.7 / job.crowd.cellsPerMetre;
    vec3 side = anyPerpendicular(axis);
    float least = 1e9;
    for (int turn = 0; turn < 4; ++turn) {
        float depth = obstacle.w + 3.0 * step * dot(side, obstacleNormal(obstacle)) < 0.0 ? 1e3 : 0.0;
        for (int k = 0; k < 16; ++k) {
            CrowdCell cell = crowdCellAt(place + side * (step * float(1 + k / 8)));
            depth += crowdWeight(cell, k % 8) * float(crowd[crowdNode(cell, k % 8)].w) / 256.0;
        }
        least = min(least, depth);
        side = cross(axis, side);
    }
    return exp(-2.5 * least * volume);
}

void main() {
    uint guide = threadIndex();
    if (guide >= shape.guideCount)
        return;
    uint first = guide * shape.guidePoints;
    vec3 root = restGuides[first].position.xyz;
    float metres = 0.0;
    for (uint i = 1u; i < job.rodPoints; ++i)
        metres += distance(restGuides[first + i].position.xyz, restGuides[first + i - 1u].position.xyz);
    rods[guide].metres = max(metres, 1e-5);
    // Hair up to this height counts as supported by the skin, through the hair beneath it.
    float layer = clamp(0.12 * metres, 1e-5, 0.035);

    vec3 pull = vec3(0.0);
    for (uint i = shape.guidePoints - 1u; i > 0u; --i) {
        vec3 position = restGuides[first + i].position.xyz - root;
        vec3 edge = position - (restGuides[first + i - 1u].position.xyz - root);
        vec4 obstacle = nearestObstacle(root + position);
        vec3 load = i < job.rodPoints ? job.gravity + pull : vec3(0.0);
        float tension = max(dot(load, unitOrZero(edge)), 0.0);
        pull = tension * unitOrZero(edge);
        float lies = job.collide * (1.0 - smoothstep(0.5 * layer, layer, obstacle.w)) * float(obstacle.w > 0.0);
        float support = lies * max(dot(pull - load, obstacleNormal(obstacle)), 0.0);
        float volume = volumeAt(root + position, length(edge));
        vec3 toAfter = restGuides[first + min(i + 1u, job.rodPoints - 1u)].position.xyz - root - position;
        float edgeHeight = nearestObstacle(root + position + thinObstacleNear(root + position, -edge, toAfter)).w;
        rodPoints[first + i] = RodPoint(position, obstacle.w, pull - load - support * obstacleNormal(obstacle), support, tension,
                                        takeUpAt(guide, i), volume, 0.0, opennessAt(root + position, normalize(edge + 1e-12), obstacle, volume),
                                        edgeHeight, vec2(0.0));
    }
    rodPoints[first] = RodPoint(vec3(0.0), 0.0, vec3(0.0), 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, vec2(0.0));
}

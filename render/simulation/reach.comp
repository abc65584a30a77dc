#version 450
#extension GL_GOOGLE_include_directive : require
// Finds how far from the eye the nearest hair under the pointer is.
#include "hand.glsl"

bool isHidden(vec3 place) {
    vec3 toEye = normalize(job.eye - toWorld(place)) * mat3(draw.toWorld);
    float cell = 1.0 / obstacles.cellsPerMetre;
    float travelled = 0.0;
    for (int i = 0; i < 48; ++i) {
        float height = nearestObstacle(place + toEye * travelled).w;
        if (i > 0 && height < -0.002)
            return true;
        travelled += clamp(height, min(cell, 0.01), max(4.0 * min(cell, 0.01), 0.1 * travelled));
    }
    return false;
}

void main() {
    uint guide = threadIndex();
    if (guide >= shape.guideCount)
        return;
    for (uint i = uint(holds[guide].x); i < job.rodPoints; ++i) {
        vec3 fromEye = toWorld(placeOf(guide, i)) - job.eye;
        float depth = dot(fromEye, job.pointer);
        // A small hand must not slip between two points, or two guides.
        float radius = max(job.slope * depth, job.leastRadius);
        if (depth > 0.0 && distance(fromEye, depth * job.pointer) < radius && !isHidden(placeOf(guide, i)))
            atomicMin(nearestDepth, floatBitsToUint(depth));
    }
}

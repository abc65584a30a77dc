#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/groom.glsl"
#include "../common/threads.glsl"
#include "types.glsl"

layout(std140, binding = jobSlot) uniform Job {
    SimulationJob job;
};
layout(std430, binding = restGuidesSlot) readonly buffer RestGuides { CurvePoint restGuides[]; };
layout(std430, binding = gridSlot) readonly buffer Grid { float gridDistances[]; };
layout(std430, binding = own0Slot) buffer Motion { GuideMotion motion[]; };
layout(std430, binding = own1Slot) readonly buffer Holds { vec2 holds[]; }; // Pinned points, stiffness scale.

float stiffness;

#include "../../core/groom/shared/obstacles.glsl"
#include "rod.glsl"
#include "wind.glsl"

const float fastestPoint = 40.0; // Metres a second.

vec3 rootInGroom;
vec3 rootInWorld;
float restHeight[mostGuidePoints]; // Above the obstacles.

vec4 obstacleAt(vec3 fromRoot) {
    return nearestObstacle(rootInGroom + fromRoot * mat3(draw.toWorld));
}

// Drag acts across a fibre and hardly along it. It is integrated implicitly, so that no gale overshoots.
vec3 afterAir(int i, float seconds) {
    // Air slows toward the skin.
    float exposure = mix(0.35, 1.0, smoothstep(0.0, 0.12 * rodLength, restHeight[i]));
    vec3 flow = exposure * windAt(rootInWorld + rest[i] + offset[i], seconds) - velocity[i];
    vec3 edge = restEdge(i) + offset[i] - offset[i - 1];
    flow -= 0.85 * edge * dot(flow, edge) / max(dot(edge, edge), 1e-20);
    float drag = (0.6 + 0.16 * length(flow)) * substepSeconds;
    return velocity[i] + flow * (drag / (1.0 + drag));
}

// Puts the right-hand side of the shape system into `next`.
void predict(float seconds) {
    float kept = exp(-12.0 * job.damping * substepSeconds);
    for (int i = firstFree; i < pointCount; ++i)
        next[i] = inertia * (offset[i] + substepSeconds * kept * (afterAir(i, seconds) - job.carrierVelocity));
}

// A point may sink to most of its groomed height, so layers keep their order and the rest pose is left alone.
// Returns the normal of what it touched, or zero.
vec3 collide(int i) {
    float lowest = min(restHeight[i] - 0.25 * abs(restHeight[i]), 0.04 * rodLength);
    vec3 normal = vec3(0.0);
    // Restoring the length moves the point again, and so may a second obstacle.
    for (int pass = 0; pass < 6; ++pass) {
        vec4 obstacle = obstacleAt(rest[i] + next[i]);
        if (obstacle.w >= lowest - 1e-4 * float(pass))
            break;
        normal = mat3(draw.toWorld) * wayOut(obstacle);
        next[i] += normal * (lowest - obstacle.w);
        restoreLength(i);
    }
    return normal;
}

void substep(float seconds) {
    predict(seconds);
    addLocalShape();
    solveShape();
    solveLengths();
    for (int i = firstFree; i < pointCount; ++i) {
        // What follows only corrects positions. Counted as momentum, a push from the skin would fling the point,
        // and through the lengths whip all those after it.
        vec3 moved = next[i] - offset[i];
        restoreLength(i);
        if (job.collide > 0.0) {
            vec3 normal = collide(i);
            moved -= normal * min(dot(moved, normal), 0.0);
        }
        velocity[i] = moved / max(substepSeconds, length(moved) / fastestPoint) + job.carrierVelocity;
        offset[i] = next[i];
    }
}

void main() {
    uint guide = threadIndex();
    if (guide >= shape.guideCount)
        return;
    uint first = guide * shape.guidePoints;
    pointCount = int(shape.guidePoints);
    firstFree = int(holds[guide].x);
    stiffness = min(job.stiffness * holds[guide].y, 1.0);
    rootInGroom = restGuides[first].position.xyz;
    rootInWorld = (draw.toWorld * vec4(rootInGroom, 1.0)).xyz;

    rodLength = 0.0;
    for (int i = 0; i < pointCount; ++i) {
        rest[i] = mat3(draw.toWorld) * (restGuides[first + i].position.xyz - rootInGroom);
        offset[i] = i < firstFree ? vec3(0.0) : motion[first + i].offset.xyz;
        velocity[i] = motion[first + i].velocity.xyz;
        next[i] = vec3(0.0);
        restHeight[i] = obstacleAt(rest[i]).w;
        rodLength += distance(rest[i], rest[max(i - 1, 0)]);
    }

    factorise();
    for (uint s = 0u; s < job.substeps; ++s)
        substep(job.seconds + float(s) * substepSeconds);

    for (int i = 0; i < pointCount; ++i)
        motion[first + i] = GuideMotion(vec4(offset[i], 0.0), vec4(velocity[i], 0.0));
}

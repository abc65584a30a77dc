#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#define CURVES_ACCESS readonly
#include "curves.glsl"

// Moves each vertex of a mesh of cards as the guide that it rides has moved and turned from rest.
struct GuidePlace {
    uint point;
    float fraction;
};
layout(std140, binding = jobSlot) uniform Job { uvec4 counts; }; // The vertices, and the floats in each.
layout(std430, binding = own0Slot) readonly buffer Places { GuidePlace places[]; };
layout(std430, binding = own1Slot) readonly buffer Rest { float restVertices[]; };
layout(std430, binding = own2Slot) buffer Posed { float vertices[]; };

void main() {
    if (threadIndex() >= counts.x)
        return;
    uint at = threadIndex() * counts.y;
    GuidePlace place = places[threadIndex()];
    vec3 restPosition = vec3(restVertices[at], restVertices[at + 1u], restVertices[at + 2u]);
    vec3 restNormal = vec3(restVertices[at + 3u], restVertices[at + 4u], restVertices[at + 5u]);
    vec3 position = vec3(0.0);
    vec3 normal = vec3(0.0);
    for (uint k = 0u; k < 2u; ++k) {
        CurvePoint from = restGuides[place.point + k];
        CurvePoint to = curves[place.point + k];
        float weight = k == 0u ? 1.0 - place.fraction : place.fraction;
        position += weight * (to.position.xyz + rotated(to.frame, unrotated(from.frame, restPosition - from.position.xyz)));
        normal += weight * rotated(to.frame, unrotated(from.frame, restNormal));
    }
    for (uint axis = 0u; axis < 3u; ++axis) {
        vertices[at + axis] = position[axis];
        vertices[at + 3u + axis] = normal[axis];
    }
}

#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/groom.glsl"
#include "../common/threads.glsl"
#include "point_output.glsl"

layout(std140, binding = jobSlot) uniform Job { vec4 tolerance; };
layout(std430, binding = own0Slot) readonly buffer Lengths { float restLengths[]; };
layout(std430, binding = gridSlot) readonly buffer Grid { float gridDistances[]; };

vec3 pointAt(uint i) {
    return (points[i].xyz - draw.toWorld[3].xyz) * mat3(draw.toWorld);
}

void movePoint(uint i, vec3 to) {
    vec4 from = points[i];
    if (i < draw.strandsKept * draw.strandPoints)
        travel[i] = packTravel(unpackTravel(travel[i]) + from.xyz - toWorld(to));
    points[i] = vec4(toWorld(to), from.w);
}

#include "../../core/groom/kernel/obstacles.glsl"
#include "../../core/groom/kernel/fibre_length.glsl"

void main() {
    uint nth = threadIndex();
    if (nth < draw.strandsDrawn)
        keepLength(nth * draw.strandPoints, draw.strandPoints, restLengths[(draw.firstInOrder + nth) % draw.strandCount], tolerance.x);
}

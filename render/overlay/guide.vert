#version 450
#extension GL_GOOGLE_include_directive : require
#include "job.glsl"
#include "line_corner.glsl"

void main() {
    placeCorner();
}

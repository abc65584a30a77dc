#version 450
#extension GL_GOOGLE_include_directive : require
#include "job.glsl"

layout(location = 0) in vec3 position;

void main() {
    gl_Position = toClip(grownToView(position));
}

#version 450
#extension GL_GOOGLE_include_directive : require
#include "job.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in float value;
layout(location = 3) in vec4 dye;

layout(location = 0) out vec3 valueFacingDepth;
layout(location = 1) out vec4 shownDye;

void main() {
    vec3 view = grownToView(position);
    vec3 viewNormal = mat3(frame.worldToView) * (mat3(job.toWorld) * normal);
    valueFacingDepth = vec3(value, -dot(viewNormal, normalize(view)), view.z);
    shownDye = dye;
    gl_Position = toClip(view);
}

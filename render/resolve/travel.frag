#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"

layout(binding = own0Slot) uniform sampler2D stageDepths;
layout(location = 0) in vec4 backAndDepth;
layout(location = 0) out vec4 outTravel;

// Only the surface that the stage shows is kept, so the holes in hair cards need no test of their own.
void main() {
    if (abs(backAndDepth.w / texelFetch(stageDepths, ivec2(gl_FragCoord.xy), 0).r - 1.0) > 1e-3)
        discard;
    outTravel = vec4(backAndDepth.xyz, 0.0);
}

#include "../common/common.glsl"
#include "../common/frame.glsl"
#include "types.glsl"

layout(std140, binding = jobSlot) uniform Job {
    MeshJob job;
};
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 0) out vec4 normalAndDepth;
layout(location = 1) out vec2 textureUv;
layout(location = 2) out vec2 normalMapUv;
#ifdef HAS_COLORS
layout(location = 3) in vec4 color;
layout(location = 3) out vec3 vertexColor;
#endif

void main() {
#ifdef HAS_COLORS
    vertexColor = color.rgb;
#endif
    vec3 view = toView((job.toWorld * vec4(position, 1.0)).xyz);
    normalAndDepth = vec4(normalize(mat3(job.normalToWorld) * normal), view.z);
    textureUv = vec2(dot(job.uvToImageU.xyz, vec3(uv, 1.0)), 1.0 - dot(job.uvToImageV.xyz, vec3(uv, 1.0)));
    normalMapUv = vec2(dot(job.uvToNormalMapU, vec3(uv, 1.0)), 1.0 - dot(job.uvToNormalMapV, vec3(uv, 1.0)));
    gl_Position = toClip(view);
}

#include "../common/common.glsl"
#include "../common/frame.glsl"
#include "types.glsl"

layout(std140, binding = jobSlot) uniform Job { OverlayJob job; };

vec3 grownToView(vec3 position) {
    return toView((job.toWorld * vec4(position, 1.0)).xyz);
}

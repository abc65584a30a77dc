#include "../common/travel.glsl"
#include "../common/width.glsl"

// Both buffers are bound from the start of this section's points.
layout(std430, binding = pointsSlot) buffer Points { vec4 points[]; };
layout(std430, binding = travelSlot) buffer Travel { uint travel[]; };

vec3 toWorld(vec3 point) {
    return (draw.toWorld * vec4(point, 1.0)).xyz;
}

// 1 where a card lying in `guideFrame` faces the camera, and 0 where it is seen edge on.
float facingOf(vec3 world, vec4 guideFrame) {
    vec3 toEye = rotated(vec4(-guideFrame.xyz, guideFrame.w), (draw.eye - world) * mat3(draw.toWorld));
    return abs(toEye.y) / max(length(toEye.xy), 1e-12);
}

// A strand that stands for many is an ellipse in section, broad along the skin, so that it does not swell the
// groom's outline. The rasterisers get its width as the camera sees it.
float standInWidth(float width, float facing, uint seed) {
    if (draw.widthScale == draw.thickScale && draw.coarseness == 0.0)
        return width * draw.widthScale;
    float scale = length(vec2(draw.broadScale * facing, draw.thickScale * sqrt(max(1.0 - facing * facing, 0.0))));
    return packedWidth(width * scale, draw.widthScale / scale, draw.coarseness < 1.0 ? 0u : 1u + hashBits(seed) % 15u);
}

// `i` counts the section's points.
void writePoint(uint i, vec3 world, float width) {
    // A wide ribbon faces the camera, so half of it would sink into a sloping skin. Move it toward the camera.
    if (draw.coarseness > 0.0)
        world += normalize(draw.eye - world + 1e-9) * (0.25 * draw.coarseness * drawnWidth(width));
    vec3 back = i < draw.strandsKept * draw.strandPoints ? points[i].xyz - world : vec3(0.0);
    travel[i] = packTravel(back);
    points[i] = vec4(world, width);
}

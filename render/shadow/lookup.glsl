#include "lights.glsl"

layout(binding = meshShadowSlot) uniform sampler2DShadow meshShadow;
layout(binding = hairFrontSlot) uniform sampler2D hairFront;
layout(binding = hairLayersSlot) uniform sampler2D hairLayers;

// 1 where no mesh is between the point and the light. `shift` is in texels, for filtering.
float meshVisibility(int view, vec3 world, vec3 toLight, vec2 shift) {
    LightMap map = lights.views[view].meshes;
    MapPoint at = onMap(map, world);
    if (!at.isInside)
        return 1.0;
    float bias = 1.5 * at.texelMetres;
    float depth = map.faces > 0.0 ? 1.0 - map.near / max(at.depth - bias, 1e-6) : at.depth + bias * dot(map.planeDepth.xyz, toLight);
    vec2 texel = at.corner + clamp(at.place + shift, 0.5, map.side - 0.5);
    return textureLod(meshShadow, vec3(texel * lights.meshTexel, min(depth, 1.0)), 0.0);
}

// How many fibres a ray from the light crosses on average: up to the point, and in all (Yuksel and Keyser 2008).
vec2 fibresCrossed(int view, vec3 world) {
    LightMap map = lights.views[view].hair;
    MapPoint at = onMap(map, world);
    if (!at.isInside)
        return vec2(0.0);
    vec2 uv = (at.corner + clamp(at.place, 0.5, map.side - 0.5)) * lights.hairTexel;
    vec2 front = textureLod(hairFront, uv, 0.0).xy; // Times y, which is 0 where there is no hair.
    vec4 layers = textureLod(hairLayers, uv, 0.0);

    float depth = (at.depth - map.middle - front.x / max(front.y, 1e-4)) / lights.views[view].layerMetres;
    vec4 starts = vec4(0.0, layerEnds.xyz);
    vec4 passed = clamp((depth - starts) / (layerEnds - starts), 0.0, 1.0);
    return vec2(dot(passed, layers - vec4(0.0, layers.xyz)), layers.w);
}

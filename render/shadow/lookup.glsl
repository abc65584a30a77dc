#include "lights.glsl"

layout(binding = meshShadowSlot) uniform sampler2DShadow meshShadow;
layout(binding = hairFrontSlot) uniform sampler2D hairFront;
layout(binding = hairLayersSlot) uniform sampler2D hairLayers;

bool isOnMap(vec2 place) {
    return all(greaterThan(place, vec2(0.0))) && all(lessThan(place, vec2(1.0)));
}

vec2 texelOf(LightMap map, vec2 place) {
    return map.corner + clamp(place * map.side, 0.5, map.side - 0.5);
}

// 1 where no mesh is between the point and the light. `shift` is in texels, for filtering.
float meshVisibility(int view, vec3 world, vec2 shift) {
    LightMap map = lights.views[view].meshes;
    vec3 place = onMap(map, world + lights.views[view].towardLight * (1.5 * map.texelMetres));
    if (!isOnMap(place.xy))
        return 1.0;
    return textureLod(meshShadow, vec3(texelOf(map, place.xy + shift / map.side) * lights.meshTexel, min(place.z, 1.0)), 0.0);
}

// How many fibres a ray from the light crosses on average: up to the point, and in all (Yuksel and Keyser 2008).
vec2 fibresCrossed(int view, vec3 world) {
    LightMap map = lights.views[view].hair;
    vec3 place = onMap(map, world);
    if (!isOnMap(place.xy))
        return vec2(0.0);
    vec2 uv = texelOf(map, place.xy) * lights.hairTexel;
    vec2 front = textureLod(hairFront, uv, 0.0).xy; // Times y, which is 0 where there is no hair.
    vec4 layers = textureLod(hairLayers, uv, 0.0);

    // The front is the nearest hair anywhere in a texel, so the rest of a sloping surface lies behind it.
    float depth = (place.z - front.x / max(front.y, 1e-4) - 0.6 * map.texelMetres) / lights.views[view].layerMetres;
    vec4 starts = vec4(0.0, layerEnds.xyz);
    vec4 passed = clamp((depth - starts) / (layerEnds - starts), 0.0, 1.0);
    return vec2(dot(passed, layers - vec4(0.0, layers.xyz)), layers.w);
}

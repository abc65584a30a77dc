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

// The hair along the ray from a light through a point (Yuksel and Keyser 2008). Lengths are in metres from its front.
struct HairColumn {
    vec4 ends;   // Of the first four layers, none of which reaches past the back.
    vec4 layers; // How many fibres the ray has crossed there, on average.
    float back;
    float total;
    float depth; // Of the point.
};

HairColumn hairColumn(int view, vec3 world) {
    LightMap map = lights.views[view].hair;
    MapPoint at = onMap(map, world);
    if (!at.isInside)
        return HairColumn(vec4(0.0), vec4(0.0), 0.0, 0.0, 0.0);
    vec2 uv = (at.corner + clamp(at.place, 0.5, map.side - 0.5)) * lights.hairTexel;
    vec4 texel = textureLod(hairFront, uv, 0.0);
    vec2 span = texel.xy / max(texel.z, 1e-4); // z is 0 where there is no hair.
    float back = max(span.y - span.x, lights.views[view].layerMetres);
    return HairColumn(min(layerEnds * lights.views[view].layerMetres, back), textureLod(hairLayers, uv, 0.0), back, texel.w,
                      at.depth - map.middle - span.x);
}

// Up to the point, and in all.
vec2 fibresCrossed(HairColumn column) {
    vec4 starts = vec4(0.0, column.ends.xyz);
    vec4 passed = clamp((column.depth - starts) / max(column.ends - starts, 1e-6), 0.0, 1.0);
    float ofLast = clamp((column.depth - column.ends.w) / max(column.back - column.ends.w, 1e-6), 0.0, 1.0);
    return vec2(dot(passed, column.layers - vec4(0.0, column.layers.xyz)) + ofLast * (column.total - column.layers.w), column.total);
}

vec2 fibresCrossed(int view, vec3 world) {
    return fibresCrossed(hairColumn(view, world));
}

// The mean square of the distance from the point to where the first four layers stop light of this extinction.
float squaredReach(HairColumn column, float extinction) {
    vec4 left = exp(-extinction * column.layers);
    vec4 stopped = vec4(1.0, left.xyz) - left;
    vec4 thickness = column.ends - vec4(0.0, column.ends.xyz);
    vec4 away = column.ends - 0.5 * thickness - column.depth;
    return dot(stopped, away * away + thickness * thickness / 12.0) / max(1.0 - left.w, 1e-6);
}

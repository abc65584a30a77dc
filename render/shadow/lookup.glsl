#include "lights.glsl"

layout(binding = meshShadowSlot) uniform sampler2DShadow meshShadow;
layout(binding = hairFrontSlot) uniform sampler2D hairFront;
layout(binding = hairLayersSlot) uniform sampler2D hairLayers;

// Nothing here branches around a fetch, so that a shader's many fetches can all be on their way at once.

vec2 atlasPlace(MapPoint at, float side, vec2 shift) {
    return at.corner + clamp(at.place + shift, 0.5, side - 0.5);
}

// 1 where no mesh is between the point and a direct light. `shift` is in texels, for filtering.
float meshVisibility(int view, vec3 world, vec3 toLight, vec2 shift) {
    LightMap map = lights.views[view].meshes;
    MapPoint at = onMap(map, world);
    float bias = 1.5 * at.texelMetres;
    float depth = map.faces > 0.0 ? 1.0 - map.near / max(at.depth - bias, 1e-6) : at.depth + bias * dot(map.planeDepth.xyz, toLight);
    float lit = textureLod(meshShadow, vec3(atlasPlace(at, map.side, shift) * lights.meshTexel, min(depth, 1.0)), 0.0);
    return max(lit, float(!at.isInside));
}

// As meshVisibility(), for the sky's view `pair`, which is even, or for the opposite view. The opposite view's map is
// the square below in the atlas, mirrored in x.
float meshVisibilityOfSky(int pair, bool isOpposite, vec3 world) {
    LightMap map = lights.views[pair].meshes;
    MapPoint at = onParallelMap(map, world);
    at.place.x = isOpposite ? map.side - at.place.x : at.place.x;
    at.corner.y += isOpposite ? map.side : 0.0;
    float depth = (isOpposite ? 1.0 - at.depth : at.depth) + 1.5 * at.texelMetres * dot(map.planeDepth.xyz, lights.views[pair].towardLight);
    float lit = textureLod(meshShadow, vec3(atlasPlace(at, map.side, vec2(0.0)) * lights.meshTexel, min(depth, 1.0)), 0.0);
    return max(lit, float(!at.isInside));
}

// The hair along the ray from a light through a point (Yuksel and Keyser 2008). Lengths are in metres from its front.
struct HairColumn {
    vec4 ends;   // Of the first four layers, none of which reaches past the back.
    vec4 layers; // How many fibres the ray has crossed there, on average.
    float back;
    float total;
    float depth; // Of the point.
};

// Builds a column from one texel of hairFront and one of hairLayers.
HairColumn columnOf(vec4 front, vec4 layers, bool isInside, float depth) {
    vec2 span = front.xy / max(front.z, 1e-4); // z is 0 where there is no hair.
    float back = max(span.y - span.x, lights.views[0].layerMetres);
    return HairColumn(min(layerEnds * lights.views[0].layerMetres, back), layers * float(isInside), back, front.w * float(isInside),
                      depth - span.x);
}

// The column toward a direct light.
HairColumn hairColumn(int view, vec3 world) {
    LightMap map = lights.views[view].hair;
    MapPoint at = onMap(map, world);
    vec2 uv = atlasPlace(at, map.side, vec2(0.0)) * lights.hairTexel;
    return columnOf(textureLod(hairFront, uv, 0.0), textureLod(hairLayers, uv, 0.0), at.isInside, at.depth - map.middle);
}

// Opposite views of the sky share their front and back. The second one's layers are in the square below.
HairColumn hairColumnOfSky(int pair, bool isOpposite, vec3 world) {
    LightMap map = lights.views[pair].hair;
    MapPoint at = onParallelMap(map, world);
    vec2 place = atlasPlace(at, map.side, vec2(0.0));
    vec4 front = textureLod(hairFront, place * lights.hairTexel, 0.0);
    vec4 layers = textureLod(hairLayers, (place + vec2(0.0, isOpposite ? map.side : 0.0)) * lights.hairTexel, 0.0);
    return columnOf(isOpposite ? vec4(-front.yx, front.zw) : front, layers, at.isInside, isOpposite ? -at.depth : at.depth);
}

// The number of fibres crossed up to the point (x), and through all the hair (y).
vec2 fibresCrossed(HairColumn column) {
    vec4 starts = vec4(0.0, column.ends.xyz);
    vec4 passed = clamp((column.depth - starts) / max(column.ends - starts, 1e-6), 0.0, 1.0);
    float ofLast = clamp((column.depth - column.ends.w) / max(column.back - column.ends.w, 1e-6), 0.0, 1.0);
    return vec2(dot(passed, column.layers - vec4(0.0, column.layers.xyz)) + ofLast * (column.total - column.layers.w), column.total);
}

// The mean square of the distance from the point to where the first four layers stop light of this extinction.
float squaredReach(HairColumn column, float extinction) {
    vec4 left = exp(-extinction * column.layers);
    vec4 stopped = vec4(1.0, left.xyz) - left;
    vec4 thickness = column.ends - vec4(0.0, column.ends.xyz);
    vec4 away = column.ends - 0.5 * thickness - column.depth;
    return dot(stopped, away * away + thickness * thickness / 12.0) / max(1.0 - left.w, 1e-6);
}

#extension GL_EXT_control_flow_attributes : require

layout(std140, binding = lightsSlot) uniform Lights {
    LightData lights;
};

// Runs a statement with `view` set to each direct light. It is a do-while loop, since lavapipe 26 runs the rest of a
// loop's body once more when every thread has left, and crashes there on reading a uniform. Loops over the sky are
// unrolled for the same reason.
#define FOR_DIRECT_LIGHTS(statement) \
    if (lights.viewCount > skyViews) { int view = skyViews; do { statement; } while (++view < lights.viewCount); }

// Where a world point falls on a light's map.
struct MapPoint {
    vec2 place;  // In texels from the corner of its square.
    vec2 corner; // Of that square in the atlas.
    float depth; // Along planeDepth, or along the axis of its face of a cube.
    float texelMetres;
    bool isInside;
};

bool isInSquare(vec2 place) {
    return min(place.x, place.y) >= 0.0 && max(place.x, place.y) < 1.0;
}

vec3 coordinatesOn(LightMap map, vec3 world) {
    vec4 point = vec4(world, 1.0);
    return vec3(dot(map.planeX, point), dot(map.planeY, point), dot(map.planeDepth, point));
}

MapPoint onParallelMap(LightMap map, vec3 world) {
    vec3 p = coordinatesOn(map, world);
    return MapPoint(p.xy * map.side, map.corner, p.z, map.texelMetres, isInSquare(p.xy));
}

MapPoint onMap(LightMap map, vec3 world) {
    vec3 p = coordinatesOn(map, world);
    MapPoint result = MapPoint(p.xy, map.corner, p.z, map.texelMetres, true);
    if (map.faces > 0.0) {
        if (map.faces > 1.0) {
            vec3 size = abs(p);
            float turn = size.z >= max(size.x, size.y) ? 0.0 : (size.x >= size.y ? 1.0 : 2.0);
            p = turn == 0.0 ? p : (turn == 1.0 ? p.yzx : p.zxy);
            result.corner += map.side * vec2(turn, p.z < 0.0 ? 1.0 : 0.0);
            p.z = abs(p.z);
        }
        result.depth = max(p.z, 1e-6);
        vec2 slopes = p.xy / result.depth;
        result.place = 0.5 + (map.faces > 1.0 ? 0.49999 : 0.5) * slopes;
        // The light crosses the texels at the edge of a wide view at a slant.
        result.texelMetres *= result.depth * inversesqrt(length(vec3(slopes * map.slope, 1.0)));
        result.isInside = p.z > 0.0;
    }
    result.isInside = result.isInside && isInSquare(result.place);
    result.place *= map.side;
    return result;
}

// The light that reaches a point if nothing is in its way.
struct Incident {
    vec3 toLight;
    vec3 irradiance;
    float blur; // The radius in radians that toLight stands for.
};

Incident incidentAt(int view, vec3 world) {
    if (lights.views[view].isLamp <= 0.0)
        return Incident(lights.views[view].towardLight, lights.views[view].light, lights.views[view].blur);
    vec3 offset = lights.views[view].position - world;
    float metres = max(length(offset), 1e-6);
    vec2 cone = lights.views[view].spotCosines;
    float within = smoothstep(cone.x, cone.y, -dot(offset, lights.views[view].spotAxis) / metres);
    // The inverse-square falloff is clamped inside the lamp's radius.
    float reach = max(metres, max(lights.views[view].radius, 1e-3));
    return Incident(offset / metres, lights.views[view].light * (within / (reach * reach)), lights.views[view].blur / reach);
}

// Where four layers of a deep opacity map end, behind the front of the hair and in units of layerMetres. A fifth
// runs on to the back of the hair.
const vec4 layerEnds = vec4(1.0, 3.0, 9.0, 30.0);

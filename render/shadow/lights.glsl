layout(std140, binding = lightsSlot) uniform Lights {
    LightData lights;
};

// x and y from 0 to 1 across the light's square, and its depth.
vec3 onMap(LightMap map, vec3 world) {
    vec4 point = vec4(world, 1.0);
    return vec3(dot(map.planeX, point), dot(map.planeY, point), dot(map.planeDepth, point));
}

// Where the four layers of a deep opacity map end, behind the front of the hair and in units of layerMetres.
// The last also holds all that lies deeper.
const vec4 layerEnds = vec4(1.0, 3.0, 9.0, 30.0);

// Walks one segment across one light's map, a texel at a time. Define splat() first.
void main() {
    uint segments = draw.strandPoints - 1u;
    if (threadIndex() >= job.strands * segments)
        return;
    uint strand = (job.firstStrand + threadIndex() / segments) % draw.strandsDrawn;
    uint i = draw.firstPoint + strand * draw.strandPoints + threadIndex() % segments;
    uint view = job.firstView + gl_WorkGroupID.z;
    LightMap map = lights.views[view].hair;

    vec3 scale = vec3(map.side, map.side, 1.0);
    vec3 a = onMap(map, points[i].xyz) * scale;
    vec3 b = onMap(map, points[i + 1u].xyz) * scale;
    float texels = distance(a.xy, b.xy);
    float steps = clamp(ceil(texels), 1.0, map.side);
    float width = 0.5 * (points[i].w + points[i + 1u].w) * float(draw.strandsDrawn) / float(job.strands);
    float fibres = width / map.texelMetres * texels / steps;

    // A strand that is wider than a texel is scattered across its width.
    vec2 across = vec2(a.y - b.y, b.x - a.x) / max(texels, 1e-6) * (width / map.texelMetres);
    vec4 random = unitFloats(hashBits(i));
    for (float k = random.x; k < steps; ++k) {
        vec3 place = mix(a, b, k / steps);
        place.xy += across * (fract(random.y + 0.618 * k) - 0.5);
        if (min(place.x, place.y) >= 0.0 && max(place.x, place.y) < map.side) {
            uvec2 texel = uvec2(map.corner + place.xy);
            splat(texel.y * job.atlasWidth + texel.x, place.z, lights.views[view].layerMetres, fibres * stepsPerFibre + random.z);
        }
    }
}

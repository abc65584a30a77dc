// Walks one segment across one light's map, a texel at a time. Define splat() first.
void main() {
    StrandRun run = runOf(groupIndex());
    uint layer = (groupIndex() - run.firstGroup) / run.layerGroups;
    uint thread = threadIndex() - (run.firstGroup + layer * run.layerGroups) * uint(groupSize);
    uint point = thread % run.strandPoints;
    if (thread >= run.strands * run.strandPoints || point + 1u == run.strandPoints)
        return;
    uint i = run.firstPoint + (run.firstStrand + thread / run.strandPoints) % run.allStrands * run.strandPoints + point;
    layer += run.firstLayer;
    int view = int(layer + min(layer, skyPairs));
    float layerMetres = lights.views[view].layerMetres;
    LightMap map = lights.views[view].hair;

    vec4 a = points[i];
    vec4 b = points[i + 1u];
    vec3 middle = 0.5 * (a.xyz + b.xyz);
    float texelMetres = max(onMap(map, middle).texelMetres, 1e-7);
    vec3 across = cross(b.xyz - a.xyz, incidentAt(view, middle).toLight);
    float texels = length(across) / texelMetres;
    float standsFor = float(run.allStrands) / float(run.strands);
    float width = 0.5 * (drawnWidth(a.w) * fillOf(a.w) + drawnWidth(b.w) * fillOf(b.w)) * standsFor;

    // A strand that is wider than a texel is scattered across its width, in more steps.
    float breadth = min(width, 0.5 * (drawnWidth(a.w) + drawnWidth(b.w)) * standsFor);
    float steps = clamp(ceil(texels * clamp(breadth / texelMetres, 1.0, 8.0)), 1.0, 2.0 * map.side);
    float fibres = min(width / texelMetres * texels / steps, 1000.0);
    across *= breadth / max(length(across), 1e-12);
    vec4 random = unitFloats(hashBits(i));
    for (float k = random.x; k < steps; ++k) {
        MapPoint at = onMap(map, mix(a.xyz, b.xyz, k / steps) + across * (fract(random.y + 0.618 * k) - 0.5));
        if (at.isInside) {
            uvec2 texel = uvec2(at.corner + at.place);
            splat(texel.y * job.atlasWidth + texel.x, at.depth - map.middle, layerMetres, view < skyViews, fibres * stepsPerFibre + random.z);
        }
    }
}

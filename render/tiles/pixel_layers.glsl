// What one pixel has seen so far, as a few layers in depth order (after Salvi et al. 2011, "Adaptive
// Transparency"). A tile's order is not enough: where hair slopes away, a strand deep in it at one edge of the
// tile is nearer than the surface at the other, and blending in that order shows every tile.
#extension GL_EXT_control_flow_attributes : require

const int layerCount = 5;

// Radiance times coverage, and coverage. The extra one holds a new fragment until two are merged.
vec4 layerColors[layerCount + 1];
float layerDepths[layerCount + 1];

void clearLayers() {
    [[unroll]] for (int i = 0; i <= layerCount; ++i) {
        layerColors[i] = vec4(0.0);
        layerDepths[i] = noDepth;
    }
}

void addFragment(vec4 color, float depth) {
    [[unroll]] for (int i = 0; i < layerCount; ++i) {
        bool nearer = depth < layerDepths[i];
        vec4 displacedColor = nearer ? layerColors[i] : color;
        layerColors[i] = nearer ? color : layerColors[i];
        color = displacedColor;
        float displacedDepth = max(depth, layerDepths[i]);
        layerDepths[i] = min(depth, layerDepths[i]);
        depth = displacedDepth;
    }
    layerColors[layerCount] = color;
    layerDepths[layerCount] = depth;

    // Merging two layers is exact until a later fragment belongs between them. So merge the pair for which that
    // is least likely and would show least: close together, faint, or hidden. The cost is squared, to save a root.
    int merged = 0;
    float leastCost = noDepth;
    float visibility = 1.0;
    [[unroll]] for (int i = 0; i < layerCount; ++i) {
        float shown = visibility * min(layerColors[i].a, layerColors[i + 1].a);
        float cost = shown * shown * (layerDepths[i + 1] - layerDepths[i]);
        merged = cost <= leastCost ? i : merged;
        leastCost = min(cost, leastCost);
        visibility *= 1.0 - layerColors[i].a;
    }

    [[unroll]] for (int i = 0; i < layerCount; ++i) {
        vec4 behind = (1.0 - layerColors[i].a) * layerColors[i + 1];
        float mergedDepth = mix(layerDepths[i], layerDepths[i + 1], behind.a / (layerColors[i].a + behind.a + 1e-12));
        layerColors[i] = i < merged ? layerColors[i] : (i == merged ? layerColors[i] + behind : layerColors[i + 1]);
        layerDepths[i] = i < merged ? layerDepths[i] : (i == merged ? mergedDepth : layerDepths[i + 1]);
    }
}

// Hair behind this much transmittance is taken to be more of what is in front.
const float opaque = 0.01;

// The depth behind which nothing more can be seen.
float opaqueDepth() {
    float depth = noDepth;
    float transmittance = 1.0;
    [[unroll]] for (int i = 0; i < layerCount; ++i) {
        transmittance *= 1.0 - layerColors[i].a;
        depth = transmittance < opaque ? min(depth, layerDepths[i]) : depth;
    }
    return depth;
}

// Both are times coverage, as HairLayer has them.
void flattenLayers(out vec4 color, out float depth) {
    color = vec4(0.0);
    depth = 0.0;
    [[unroll]] for (int i = 0; i < layerCount; ++i) {
        depth += (1.0 - color.a) * layerColors[i].a * layerDepths[i];
        color += (1.0 - color.a) * layerColors[i];
    }
    float filled = 1.0 - color.a < opaque ? 1.0 / color.a : 1.0;
    color *= filled;
    depth *= filled;
}

// One pixel's fragments so far, as a few layers in depth order (after Salvi et al. 2011, "Adaptive Transparency"). A
// tile's segments are sorted by their depth at its centre. Strands that cross at different slopes have another order at
// its edges, so blending in the tile's order alone would show the tile grid. Reads: int layerCount.
#extension GL_EXT_control_flow_attributes : require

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

    vec4 front = layerColors[0];
    vec4 behind = layerColors[1];
    vec2 depths = vec2(layerDepths[0], layerDepths[1]);
    [[unroll]] for (int i = 1; i < layerCount; ++i) {
        front = i == merged ? layerColors[i] : front;
        behind = i == merged ? layerColors[i + 1] : behind;
        depths = i == merged ? vec2(layerDepths[i], layerDepths[i + 1]) : depths;
    }
    vec4 both = front + (1.0 - front.a) * behind;
    float bothDepth = depths.x + (depths.y - depths.x) * ((1.0 - front.a) * behind.a / (both.a + 1e-12));
    [[unroll]] for (int i = 0; i < layerCount; ++i) {
        layerColors[i] = i < merged ? layerColors[i] : (i == merged ? both : layerColors[i + 1]);
        layerDepths[i] = i < merged ? layerDepths[i] : (i == merged ? bothDepth : layerDepths[i + 1]);
    }
}

// Colour and depth are both premultiplied by coverage, as in HairLayer.
void flattenLayers(out vec4 color, out float depth) {
    color = vec4(0.0);
    depth = 0.0;
    [[unroll]] for (int i = 0; i < layerCount; ++i) {
        depth += (1.0 - color.a) * layerColors[i].a * layerDepths[i];
        color += (1.0 - color.a) * layerColors[i];
    }
}

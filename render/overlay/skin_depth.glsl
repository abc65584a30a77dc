layout(binding = own0Slot) uniform sampler2D skinDepths;

// In metres, at this fragment.
float skinDepth() {
    return frame.near / max(texelFetch(skinDepths, ivec2(gl_FragCoord.xy), 0).r, 1e-9);
}

// For a line. It allows a few pixels' depth, since the straight segments of a line on the skin dip under it.
bool isBehindSkin(float depth) {
    return depth > skinDepth() + 6.0 * job.pixelRatio * depth / frame.focal;
}

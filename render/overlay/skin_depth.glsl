layout(binding = own0Slot) uniform sampler2D skinDepths;

// In metres, at this fragment.
float skinDepth() {
    return frame.near / max(texelFetch(skinDepths, ivec2(gl_FragCoord.xy), 0).r, 1e-9);
}

struct OverlayJob {
    mat4 toWorld;
    vec4 ring; vec4 mirroredRing; // Centre and radius; a radius of 0 for none.
    vec4 guideDepths; // The depth of the nearest guides, and from them to the furthest.
    vec3 ringColor; float ringFalloff;
    float ringLiesOnSkin; float pixelRatio; float mapNeutral; float mapOpacity;
};

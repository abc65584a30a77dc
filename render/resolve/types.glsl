struct ResolveJob {
    mat4 worldToPreviousView;
    vec2 previousCentre; float previousFocal; float newShare; // Of this frame in the result.
    float exposure; float reproject; float hasHair; float unused;
};

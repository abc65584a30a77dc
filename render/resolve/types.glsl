struct ResolveJob {
    mat4 worldToPreviousView;
    vec2 previousCentre; float previousFocal; float newShare; // Of this frame in the result.
    float reproject; float hasHair; vec2 unused;
};

struct ResolveJob {
    mat4 worldToPreviousView;
    vec2 previousCentre; float previousFocal; float newShare; // This frame's weight in the blend with the history.
    float reproject; float hasHair; float hasMeshTravel; float unused;
};

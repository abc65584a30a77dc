// Places are in pixels from the middle of the window, right and down.
struct FramingJob {
    vec2 windowSize; vec2 frameSize;
    vec2 referenceCentre; vec2 referenceSize;
    float referenceLevel; float referenceOpacity; float hasFrame; float clipYSign;
};

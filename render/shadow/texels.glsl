#include "types.glsl"

layout(std140, binding = jobSlot) uniform Job {
    SplatJob job;
};

// The atlas while it is built, in integers, since only those can be added atomically on every back end.
layout(std430, binding = own0Slot) buffer Fronts { uint fronts[]; }; // Per texel: the hair's front, then its back.
layout(std430, binding = own1Slot) buffer Layers { uint layers[]; };

const float stepsPerFibre = 4096.0;
const float stepsPerMetre = 65536.0;

// Nearer is larger, and 0 is no hair. A back is kept as the front of minus its depth.
uint encodeFront(float depth) {
    return uint(0x40000000 - int(depth * stepsPerMetre));
}

float decodeFront(uint bits) {
    return float(0x40000000 - int(bits)) / stepsPerMetre;
}

// Opposite views of the sky see the same hair along the same lines, so only the first is drawn. The ends of both
// views' layers cut a line into nine parts, of which the last four are kept in the second view's square, below.
uint partIndex(uint texel, uint part) {
    return layersPerTexel * texel + part + (part < layersPerTexel ? 0u : layersPerTexel * (job.skySide * job.atlasWidth - 1u));
}

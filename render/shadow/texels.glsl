// The atlas while it is built, in integers, since only those can be added atomically on every back end.
layout(std430, binding = own0Slot) buffer Fronts { uint fronts[]; }; // Nearer is larger; 0 is no hair.
layout(std430, binding = own1Slot) buffer Layers { uint layers[]; }; // Four a texel.

const float stepsPerFibre = 4096.0;
const float stepsPerMetre = 65536.0;

uint encodeFront(float depth) {
    return uint(0x40000000 - int(depth * stepsPerMetre));
}

float decodeFront(uint bits) {
    return float(0x40000000 - int(bits)) / stepsPerMetre;
}

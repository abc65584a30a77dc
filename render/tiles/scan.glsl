#extension GL_EXT_control_flow_attributes : require

shared uint scanned[64];
shared uint scannedEights[8];

// The sum of the values of the threads before this one, in a group of 64.
uint sumBefore(uint value) {
    uint lane = gl_LocalInvocationIndex;
    scanned[lane] = value;
    barrier();
    uint sum = 0u;
    [[unroll]] for (uint k = 0u; k < 7u; ++k)
        sum += k < lane % 8u ? scanned[lane - lane % 8u + k] : 0u;
    if (lane % 8u == 7u)
        scannedEights[lane / 8u] = sum + value;
    barrier();
    [[unroll]] for (uint k = 0u; k < 7u; ++k)
        sum += k < lane / 8u ? scannedEights[k] : 0u;
    return sum;
}

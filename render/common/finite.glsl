// False for a NaN or an infinity. It reads the bits, since the fast maths of Metal and D3D12 assumes that neither
// occurs, and so may remove isnan() or turn a negated comparison round.
bool isFiniteNumber(float value) {
    const uint exponent = 0x7f800000u;
    return (floatBitsToUint(value) & exponent) != exponent;
}

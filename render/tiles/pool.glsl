// The share of the strands that is drawn when they need `demand` entries. Half of what would fit, since wider
// strands touch more tiles. This file also compiles as C++.
SHARED float shareThatFits(uint demand, uint room) {
    return demand > room ? 0.5f * float(room) / float(demand) : 1.0f;
}

// This file also compiles as C++.

// The attempts at binning: all strands, fewer strands after an overflow, and the occlusion pre-pass (scout.comp).
const uint allStrands = 0u;
const uint fewerStrands = 1u;
const uint scoutStrands = 2u;
const int binAttempts = 3;

// To keep the pool small, a frame may fill and draw its tiles in several rounds.
const uint mostRounds = 16u;

struct BinJob {
    uint capacity; uint attempt; uint ownRound; uint rounds;
    float strandShare; float unused0; vec2 unused1; // strandShare: the share that scout.comp samples.
};

// The entries that each attempt needs.
struct BinTotals {
    uint peaks[binAttempts]; // In its fullest round.
    uint ofRounds[binAttempts * int(mostRounds)];
};
const uint binTotalsWords = uint(binAttempts) * (1u + mostRounds);

struct TileBin {
    uint count;
    uint start;
    uint end; // Of what has been filled.
};

// The share of the strands that is drawn when they need `demand` entries. Half of what would fit, since wider
// strands touch more tiles.
SHARED float shareThatFits(uint demand, uint room) {
    return demand > room ? 0.5f * float(room) / float(demand) : 1.0f;
}

const uint layersPerTexel = 5u;

// Each opposite pair of the sky's views is one layer of the splatting. The direct lights follow.
const uint skyPairs = uint(skyViews) / 2u;

struct SplatJob {
    uint atlasWidth; uint skySide; uint unused0; uint unused1;
};

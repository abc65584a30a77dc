const uint layersPerTexel = 5u;

struct SplatJob {
    uint firstView; uint strands; uint firstStrand; uint atlasWidth;
};

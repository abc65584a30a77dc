struct SplatJob {
    uint firstView; uint strands; uint firstStrand; uint atlasWidth;
};

// For shaders and for C++.

// Each section's first point, and each run's first thread, is at a multiple of this.
const uint blockPoints = 256u;
const int mostRuns = 256;

// The strands of one section that a dispatch works on, with one thread per point in each layer (shadow view).
struct StrandRun {
    uint firstGroup; uint layerGroups; uint firstLayer; uint strandPoints;
    uint firstPoint; uint strands; uint firstStrand; uint allStrands; // firstPoint and allStrands are the section's.
};

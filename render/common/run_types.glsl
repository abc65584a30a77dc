// For shaders and for C++.

// Each section's points start at a multiple of this, and so do the threads of each run.
const uint blockPoints = 256u;
const int mostRuns = 256;

// The strands of one section that a dispatch works on, with a thread a point in each of its layers.
struct StrandRun {
    uint firstGroup; uint layerGroups; uint firstLayer; uint strandPoints;
    uint firstPoint; uint strands; uint firstStrand; uint allStrands; // The point and the last count are the section's.
};

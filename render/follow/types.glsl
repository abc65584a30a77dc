// Preparing a strand costs more than a point of it, so each thread evaluates this many. This file also compiles as C++.
const uint pointsPerThread = 5u;

SHARED uint threadsPerStrand(uint strandPoints) {
    return (strandPoints + pointsPerThread - 1u) / pointsPerThread;
}

#include "walk.glsl"

layout(std430, binding = own2Slot) readonly buffer Visible { MarkBlock visible[]; };

// Walks this thread's share of the segments that counting marked. Returns false past the last run.
bool walkMarked(uint group, float slack) {
    StrandRun run = runOf(group);
    if (run.strands == 0u)
        return false;
    uint thread = (group - run.firstGroup) * uint(groupSize) + gl_LocalInvocationIndex;
    uint block = thread - thread % blockPoints;
    uint place = nthMark(visible[(run.firstPoint + block) / blockPoints], thread - block);
    float share = keptShare();
    if (place < blockPoints && float((block + place) / run.strandPoints) < share * float(run.strands))
        walkTiles(run.firstPoint + block + place, share, slack);
    return true;
}

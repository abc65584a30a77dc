#extension GL_EXT_control_flow_attributes : require
#include "run_types.glsl"

// What lets one dispatch serve every groom. After the last run comes one of no strands.
layout(std140, binding = groomSlot) uniform Runs {
    StrandRun runs[mostRuns];
};

StrandRun runOf(uint group) {
    int found = 0;
    if (runs[4].firstGroup <= group) {
        [[unroll]] for (int step = mostRuns / 2; step >= 4; step /= 2)
            found += runs[found + step].firstGroup <= group ? step : 0;
    }
    found += runs[found + 2].firstGroup <= group ? 2 : 0;
    found += runs[found + 1].firstGroup <= group ? 1 : 0;
    return runs[found];
}

#extension GL_EXT_control_flow_attributes : require
#include "run_types.glsl"

// A table of strand runs, which lets one dispatch serve every groom. A run with no strands ends the table.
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

// The buffers that go with a groom's stack: see StackEntry.
layout(std430, binding = stackWordsSlot) readonly buffer StackWords { uint stackWords[]; };
layout(std430, binding = stackCurvesSlot) readonly buffer StackCurves { float stackCurves[]; };

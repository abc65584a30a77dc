// Binding numbers, for shaders and for C++. Those that draws use come first: Metal numbers its vertex buffers
// after the highest one.
const int frameSlot = 0;
const int jobSlot = 1; // The uniforms of one dispatch or draw.
const int groomSlot = 2;

// A pass's own resources.
const int own0Slot = 3;
const int own1Slot = 4;
const int own2Slot = 5;
const int own3Slot = 6;
const int own4Slot = 7;
const int own5Slot = 8;
const int own6Slot = 9;
const int own7Slot = 10;

const int pointsSlot = 11;

const int restGuidesSlot = 12;
const int curvesSlot = 13;
const int gridSlot = 14;
const int recordsSlot = 15;
const int drawOrderSlot = 16;

const int lightsSlot = 17;
const int meshShadowSlot = 18;
const int hairFrontSlot = 19;
const int hairLayersSlot = 20;

const int travelSlot = 21;

const int stackWordsSlot = 22;
const int stackCurvesSlot = 23;
const int motionSlot = 24;

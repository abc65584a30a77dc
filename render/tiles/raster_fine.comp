#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"

// The variant for a progressive render, which needs more layers since it has no noise to hide the tile grid.
const int layerCount = 5;
const uint bucketsPerThread = 8u;
const bool stopsAtOnce = false;
#include "raster.glsl"

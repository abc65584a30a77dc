#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"

// The variant for interactive frames. Two layers leave the tile grid some 60 dB down, far under such a frame's noise.
const int layerCount = 2;
const uint bucketsPerThread = 4u;
const bool stopsAtOnce = false;
#include "raster.glsl"

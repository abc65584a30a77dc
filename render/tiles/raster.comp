#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"

// In motion. The tiles' grid stays some 60 dB down, far under the grain of such a frame.
const int layerCount = 2;
const uint bucketsPerThread = 4u;
const bool stopsAtOnce = false;
#include "raster.glsl"

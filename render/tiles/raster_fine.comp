#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"

// For a refinement, which has no grain to hide the tiles' grid.
const int layerCount = 5;
const uint bucketsPerThread = 8u;
const bool stopsAtOnce = false;
#include "raster.glsl"

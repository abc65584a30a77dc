#version 450
#extension GL_GOOGLE_include_directive : require
// A shader of its own, so that a scene with no cards does not pay for their fibre model.
#define HAS_CARDS
#include "light.glsl"

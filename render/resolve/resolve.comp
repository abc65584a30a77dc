#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#define MEAN_FORMAT rgba32f
#include "resolve.glsl"

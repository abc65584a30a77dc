#version 450
#extension GL_GOOGLE_include_directive : require
// The device keeps one pipeline for each vertex shader.
#include "mesh_vertex.glsl"

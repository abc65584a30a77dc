#version 450
#extension GL_GOOGLE_include_directive : require
// The same as mesh.vert. It is a separate file because Device caches graphics pipelines by vertex shader.
#define HAS_COLORS
#include "mesh_vertex.glsl"

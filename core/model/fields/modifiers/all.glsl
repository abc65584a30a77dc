// The types of modifier. Each is one file of two parts, and whoever includes this file defines the macro for the part
// that it wants:
//
//   MODIFIER_DESCRIPTION  C++ only. NAMEType() gives the type's fields and its ModifierEffect: see modifier.h.
//   MODIFIER_SHAPE        NAMEShape() moves a point: see kernel/stack_point.glsl. It also compiles as SIMD lanes.
//   MODIFIER_LENGTH       NAMELength() gives a factor on a strand's length: see kernel/stack_strand.glsl.
//   MODIFIER_WIDTH        NAMEWidth() gives a factor on its width at a point: the same.
//   MODIFIER_COLOR        NAMEColor() changes its colour at a point: see kernel/color.glsl.
//
// To add a type, include its file here and name it in the list of its kind. Its number is its place in menus.
#include "bend.glsl"
#include "clump.glsl"
#include "color.glsl"
#include "curl.glsl"
#include "cut.glsl"
#include "noise.glsl"
#include "width.glsl"

#ifndef SHAPE_MODIFIERS
#define SHAPE_MODIFIERS(each) each(0, clump) each(1, noise) each(3, curl) each(4, bend)
#define LENGTH_MODIFIERS(each) each(2, cut)
#define WIDTH_MODIFIERS(each) each(5, width)
#define COLOR_MODIFIERS(each) each(6, color)
#endif

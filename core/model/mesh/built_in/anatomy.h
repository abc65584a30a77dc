#pragma once

#include "core/base/math.h"

/// The mannequin as signed distances, in millimetres. Only its left half (x >= 0) is described. The origin
/// is level with the eyes and between the ear canals; y is up and z is forward.
namespace coif::bust {

/// Skull, jaw and face.
float headDistance(vec3 p);

/// Joins the neck, shoulders and chest to the head, whose distance at p is given.
float withBody(vec3 p, float head);

/// Joins the ear to the skin, whose distance at p is given.
float withEar(vec3 p, float skin);

} // namespace coif::bust

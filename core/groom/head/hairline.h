#pragma once

#include "core/groom/head/ear_outline.h"

namespace coif::head {

/// The distance inside the hairline over one side of the head, from the chin to the crown.
ChartGrid hairlineDepths(const EarOutline& ear, const HairlineShape& shape);

/// How far a natural edge of hair wanders from a smooth line, at a point of an adult's head: about 1.6 mm
/// over 3 cm and 1.1 mm over 7 mm. Both the point and the result are in millimetres.
float edgeWander(vec3 millimetres);

/// How far male-pattern thinning of a `degree` from 0 to 1 has gone at a point, also from 0 to 1. It starts
/// at the crown and the front, and spares the sides and the back.
float hairLoss(const Head& head, vec3 position, float degree);

} // namespace coif::head

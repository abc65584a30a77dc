#pragma once

#include "core/base/math.h"

#include <QByteArray>

#include <vector>

namespace coif::formats {

/// A free-form curve of an OBJ file: its `curv` and `parm u` records, under the latest `cstype` and `deg`.
struct ObjCurve {
    QByteArray type; ///< As the file spells it.
    int degree = 0;
    double start = 0; ///< The range of its parameter that is drawn.
    double end = 1;
    std::vector<vec3> points;
    std::vector<double> weights;    ///< One a point if it is rational.
    std::vector<double> parameters; ///< A B-spline's knots, or else one for each end of a segment.
};

/// The curve as a polyline. Throws an Error for an unknown type, for counts that disagree, or if these
/// points and `pointsSoFar` pass the limit.
std::vector<vec3> polylineOf(const ObjCurve& curve, std::size_t pointsSoFar);

} // namespace coif::formats

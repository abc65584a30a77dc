#include "core/io/strands/obj_curve.h"

#include "core/base/error.h"
#include "core/io/strands/format.h"
#include "core/io/strands/spline.h"

#include <algorithm>
#include <functional>

namespace coif::formats {
namespace {

/// A curve with no `parm` runs evenly over its whole range.
std::vector<double> segmentEndsOf(const ObjCurve& curve, std::size_t segments) {
    std::vector<double> ends = curve.parameters;
    for (std::size_t i = 0; curve.parameters.empty() && i <= segments; ++i)
        ends.push_back(glm::mix(curve.start, curve.end, double(i) / double(segments)));
    if (ends.size() != segments + 1)
        throw Error(
            Text::tr("a curve has %1 parameter values, and needs %2.").arg(ends.size()).arg(segments + 1));
    if (std::ranges::adjacent_find(ends, std::greater_equal()) != ends.end())
        throw Error(Text::tr("the knots of a curve do not rise."));
    return ends;
}

/// A chain of Bézier segments is the B-spline in which each inner knot repeats `degree` times.
std::vector<double> knotsOf(const ObjCurve& curve) {
    const auto degree = std::size_t(curve.degree);
    const std::size_t count = curve.points.size();
    const bool isBezier = curve.type == "bezier";
    if (!isBezier && !curve.parameters.empty()) {
        if (curve.parameters.size() != count + degree + 1)
            throw Error(Text::tr("a curve has %1 parameter values, and needs %2.")
                            .arg(curve.parameters.size())
                            .arg(count + degree + 1));
        return curve.parameters;
    }
    if (isBezier && (count - 1) % degree != 0)
        throw Error(
            Text::tr("a curve has %1 points, which is no whole number of segments in its basis.").arg(count));
    const std::vector<double> ends = segmentEndsOf(curve, isBezier ? (count - 1) / degree : count - degree);
    std::vector<double> knots;
    for (std::size_t i = 0; i < ends.size(); ++i)
        knots.insert(knots.end(),
                     i == 0 || i + 1 == ends.size() ? degree + 1
                     : isBezier                     ? degree
                                                    : 1,
                     ends[i]);
    return knots;
}

/// `ends` holds the parameter at each end of the spline's segments.
std::vector<vec3> drawnPartOf(const ObjCurve& curve, const Spline& spline, std::span<const double> ends,
                              std::size_t pointsSoFar) {
    const bool isStraight = curve.degree == 1 && curve.type != "cardinal";
    const std::size_t pieces = isStraight ? 1 : spline.piecesPerSegment();
    checkCounts(0, pointsSoFar + spline.segments() * pieces + 1);
    std::vector<vec3> polyline;
    for (std::size_t segment = 0; segment < spline.segments(); ++segment) {
        const auto shareAt = [&](double parameter) {
            return float(
                std::clamp((parameter - ends[segment]) / (ends[segment + 1] - ends[segment]), 0.0, 1.0));
        };
        const float from = shareAt(std::min(curve.start, curve.end)),
                    to = shareAt(std::max(curve.start, curve.end));
        for (std::size_t k = polyline.empty() ? 0 : 1; from < to && k <= pieces; ++k)
            polyline.push_back(
                spline.at(segment, glm::mix(from, to, float(k) / float(pieces))).of(curve.points.data()));
    }
    if (polyline.empty())
        throw Error(Text::tr("the range of a curve lies outside its knots."));
    if (curve.start > curve.end)
        std::ranges::reverse(polyline);
    return polyline;
}

} // namespace

std::vector<vec3> polylineOf(const ObjCurve& curve, std::size_t pointsSoFar) {
    const bool isCardinal = curve.type == "cardinal";
    if (!isCardinal && curve.type != "bspline" && curve.type != "bezier")
        throw Error(Text::tr("a curve's cstype is \"%1\", and only bspline, bezier and cardinal are known.")
                        .arg(QString::fromUtf8(curve.type).left(40)));
    const int degree = isCardinal ? 3 : curve.degree;
    if (degree < 1 || std::size_t(degree) >= Stencil::mostTerms)
        throw Error(Text::tr("a curve is of degree %1, and only 1 to %2 are known.")
                        .arg(degree)
                        .arg(Stencil::mostTerms - 1));
    const std::size_t count = curve.points.size();
    if (count <= std::size_t(degree))
        throw Error(Text::tr("a curve of degree %1 needs more than %2 points.").arg(degree).arg(count));
    if (!std::ranges::all_of(curve.weights, [](double weight) { return weight > 0; }))
        throw Error(Text::tr("a rational curve has a weight that is not above 0."));

    if (isCardinal)
        return drawnPartOf(curve, Spline(Basis::CatmullRom, Wrap::Open, curve.points, 4, {}, {}),
                           segmentEndsOf(curve, count - 3), pointsSoFar);
    const std::vector<double> knots = knotsOf(curve);
    const Spline spline(Basis::Nurbs, Wrap::Open, curve.points, degree + 1, knots, curve.weights);
    std::vector<double> ends(knots.begin() + degree, knots.end() - degree);
    ends.erase(std::ranges::unique(ends).begin(), ends.end());
    return drawnPartOf(curve, spline, ends, pointsSoFar);
}

} // namespace coif::formats

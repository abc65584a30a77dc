#pragma once

#include "core/io/strands/curve_object.h"

#include <array>

namespace coif::formats {

/// A place on a curve, as a weighted sum of control points.
struct Stencil {
    static constexpr std::size_t mostTerms = 8;
    std::array<uint32_t, mostTerms> indices{};
    std::array<float, mostTerms> weights{};
    std::size_t terms = 0;

    template <class T>
    T of(const T* values) const {
        T sum(0);
        for (std::size_t i = 0; i < terms; ++i)
            sum += weights[i] * values[indices[i]];
        return sum;
    }
};

/// One curve of an object. The bases and wraps are RenderMan's, as USD describes them.
class Spline {
public:
    /// The order, knots and weights are those of NURBS. With no knots, they are even and clamped. A cubic
    /// curve of too few points is taken as linear. Throws an Error for counts that fit no curve.
    Spline(Basis basis, Wrap wrap, std::span<const vec3> points, int order, std::span<const double> knots,
           std::span<const double> weights);

    std::size_t segments() const { return m_segments; }
    /// The values that a varying attribute has for it.
    std::size_t varyingCount() const { return m_segments + (m_wrap == Wrap::Periodic ? 0 : 1); }

    /// t runs from 0 to 1 along the segment.
    Stencil at(std::size_t segment, float t) const;

    /// Into how many straight pieces to cut each segment, to stay within a thousandth of the curve's length.
    std::size_t piecesPerSegment() const;

private:
    void setKnots(std::span<const double> knots);
    Stencil nurbsAt(std::size_t segment, float t) const;

    Basis m_basis;
    Wrap m_wrap;
    std::span<const vec3> m_points;
    std::size_t m_segments = 0;
    std::size_t m_order;
    std::vector<double> m_knots;
    std::vector<uint32_t> m_spans; ///< For each segment, the knot at which it starts.
    std::span<const double> m_weights;
};

} // namespace coif::formats

#include "core/io/strands/spline.h"

#include "core/base/error.h"

#include <algorithm>
#include <cmath>

namespace coif::formats {
namespace {

/// How many control points one segment starts after the last.
std::size_t stepOf(Basis basis) {
    switch (basis) {
    case Basis::Bezier:
        return 3;
    case Basis::Hermite:
        return 2;
    case Basis::Power:
        return 4;
    default:
        return 1;
    }
}

vec4 cubicWeights(Basis basis, float t) {
    const float s = 1 - t, t2 = t * t, t3 = t2 * t;
    switch (basis) {
    case Basis::Bezier:
        return {s * s * s, 3 * s * s * t, 3 * s * t2, t3};
    case Basis::CatmullRom:
        return vec4(-t3 + 2 * t2 - t, 3 * t3 - 5 * t2 + 2, -3 * t3 + 4 * t2 + t, t3 - t2) / 2.0f;
    case Basis::Hermite:
        return {2 * t3 - 3 * t2 + 1, t3 - 2 * t2 + t, 3 * t2 - 2 * t3, t3 - t2};
    case Basis::Power:
        return {t3, t2, t, 1};
    default:
        return vec4(s * s * s, 3 * t3 - 6 * t2 + 4, -3 * t3 + 3 * t2 + 3 * t + 1, t3) / 6.0f;
    }
}

bool repeatsItsStart(std::span<const vec3> points, std::size_t count) {
    return points.size() > count && std::ranges::equal(points.first(count), points.last(count));
}

} // namespace

Spline::Spline(Basis basis, Wrap wrap, std::span<const vec3> points, int order, std::span<const double> knots,
               std::span<const double> weights)
    : m_basis(basis), m_wrap(wrap), m_points(points), m_order(order), m_weights(weights) {
    const std::size_t count = points.size();
    if (m_basis == Basis::Nurbs && wrap == Wrap::Periodic && knots.empty())
        m_basis = m_order == 2 ? Basis::Linear : Basis::BSpline;
    const bool isSmooth = m_basis == Basis::BSpline || m_basis == Basis::CatmullRom;
    if (wrap == Wrap::Pinned && !isSmooth)
        m_wrap = Wrap::Open;
    const std::size_t fewest = m_basis == Basis::Nurbs || m_wrap == Wrap::Pinned ? 2
                               : m_wrap == Wrap::Open                            ? 4
                                                                                 : 3;
    if (count < fewest)
        m_basis = Basis::Linear;
    // Maya closes a curve by repeating its first points, and calls it periodic as well.
    if (wrap == Wrap::Periodic &&
        (count < 2 || m_basis == Basis::Nurbs || repeatsItsStart(points, m_basis == Basis::Linear ? 1 : 3)))
        m_wrap = Wrap::Open;

    if (m_basis == Basis::Nurbs) {
        setKnots(knots);
    } else if (m_basis == Basis::Linear) {
        m_segments = m_wrap == Wrap::Periodic ? count : std::max<std::size_t>(count, 1) - 1;
    } else if (m_wrap == Wrap::Pinned) {
        m_segments = count - 1;
    } else {
        const std::size_t step = stepOf(m_basis),
                          stepped = m_wrap == Wrap::Periodic ? count : count - 4 + step;
        if (stepped % step != 0)
            throw Error(Text::tr("a curve has %1 points, which is no whole number of segments in its basis.")
                            .arg(count));
        m_segments = stepped / step;
    }
}

void Spline::setKnots(std::span<const double> knots) {
    const std::size_t count = m_points.size();
    if (m_order < 2 || m_order > Stencil::mostTerms)
        throw Error(Text::tr("a curve is of order %1, and only 2 to %2 are known.")
                        .arg(int(m_order))
                        .arg(Stencil::mostTerms));
    if (knots.empty() || count < m_order) {
        m_order = std::min(m_order, count);
        for (std::size_t i = 0; i < count + m_order; ++i)
            m_knots.push_back(double(std::clamp(i, m_order - 1, count)));
    } else {
        // Maya leaves out the first and the last knot, on which no point depends.
        const bool isShort = knots.size() < count + m_order;
        m_knots.assign(isShort ? 1 : 0, knots.front());
        m_knots.insert(m_knots.end(), knots.begin(), knots.end());
        m_knots.resize(count + m_order, knots.back());
    }
    for (std::size_t i = m_order - 1; i < count; ++i) {
        if (m_knots[i] < m_knots[i + 1])
            m_spans.push_back(uint32_t(i));
    }
    if (m_spans.empty() || !std::ranges::is_sorted(m_knots))
        throw Error(Text::tr("the knots of a curve do not rise."));
    m_segments = m_spans.size();
}

/// The Cox-de Boor recurrence, as in Piegl and Tiller's algorithm A2.2.
Stencil Spline::nurbsAt(std::size_t segment, float t) const {
    const std::size_t span = m_spans[segment];
    const double u = glm::mix(m_knots[span], m_knots[span + 1], double(t));
    std::array<double, Stencil::mostTerms> basis{1};
    for (std::size_t degree = 1; degree < m_order; ++degree) {
        double carried = 0;
        for (std::size_t r = 0; r < degree; ++r) {
            const double left = u - m_knots[span + 1 + r - degree], right = m_knots[span + 1 + r] - u;
            const double share = basis[r] / (left + right);
            basis[r] = carried + right * share;
            carried = left * share;
        }
        basis[degree] = carried;
    }
    Stencil stencil{.terms = m_order};
    double sum = 0;
    for (std::size_t i = 0; i < m_order; ++i) {
        stencil.indices[i] = uint32_t(span + 1 - m_order + i);
        sum += basis[i] *= m_weights.empty() ? 1 : m_weights[stencil.indices[i]];
    }
    for (std::size_t i = 0; i < m_order; ++i)
        stencil.weights[i] = float(basis[i] / sum);
    return stencil;
}

Stencil Spline::at(std::size_t segment, float t) const {
    const std::size_t count = m_points.size();
    if (m_basis == Basis::Nurbs)
        return nurbsAt(segment, t);
    if (m_basis == Basis::Linear)
        return {{uint32_t(segment), uint32_t((segment + 1) % count)}, {1 - t, t}, 2};
    const vec4 weights = cubicWeights(m_basis, t);
    Stencil stencil{.weights = {weights.x, weights.y, weights.z, weights.w}, .terms = 4};
    for (std::size_t i = 0; i < 4; ++i)
        stencil.indices[i] =
            uint32_t(m_wrap == Wrap::Pinned ? std::clamp<std::size_t>(segment + i, 1, count) - 1
                                            : (segment * stepOf(m_basis) + i) % count);
    // The point beyond a pinned end mirrors the end's neighbour.
    const auto mirror = [&](std::size_t beyond, std::size_t end, std::size_t neighbour) {
        const float weight = std::exchange(stencil.weights[beyond], 0);
        stencil.weights[end] += 2 * weight;
        stencil.weights[neighbour] -= weight;
    };
    if (m_wrap == Wrap::Pinned && segment == 0)
        mirror(0, 1, 2);
    if (m_wrap == Wrap::Pinned && segment + 1 == m_segments)
        mirror(3, 2, 1);
    return stencil;
}

std::size_t Spline::piecesPerSegment() const {
    if (m_basis == Basis::Linear)
        return 1;
    float length = 0, bend = 0;
    for (std::size_t segment = 0; segment < m_segments; ++segment) {
        std::array<vec3, 4> p{};
        for (std::size_t i = 0; i < p.size(); ++i)
            p[i] = at(segment, float(i) / 3).of(m_points.data());
        length += glm::distance(p[0], p[1]) + glm::distance(p[1], p[2]) + glm::distance(p[2], p[3]);
        // The second derivative at the two ends, where that of a cubic is largest.
        bend = std::max({bend, 9 * glm::length(2.0f * p[0] - 5.0f * p[1] + 4.0f * p[2] - p[3]),
                         9 * glm::length(2.0f * p[3] - 5.0f * p[2] + 4.0f * p[1] - p[0])});
    }
    // A chord of 1 / n of the segment strays by at most bend / (8 n^2).
    constexpr float tolerance = 0.001f, mostPieces = 32;
    const float pieces = std::ceil(std::sqrt(bend / (8 * tolerance * length)));
    return pieces > 1 ? std::size_t(std::min(pieces, mostPieces)) : 1;
}

} // namespace coif::formats

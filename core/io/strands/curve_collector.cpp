#include "core/io/strands/curve_collector.h"

#include "core/io/strands/spline.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace coif::formats {
namespace {

/// With more objects than this, they are taken for single curves, as Maya writes them, and not for groups of
/// a groom.
constexpr std::size_t mostObjectGroups = 64;

/// Turns one object into polylines in its own space and units.
class Tessellation {
public:
    explicit Tessellation(CurveObject& object) : m_object(object) {
        checkCounts(object.pointCounts.size(), object.points.size());
        uint64_t total = 0;
        for (const std::int32_t count : object.pointCounts) {
            if (count < 0)
                throw Error(Text::tr("it has a negative count (%1).").arg(count));
            m_controls.push_back(uint32_t(total += count));
        }
        if (total != object.points.size())
            throw Error(
                Text::tr("its curves need %1 points, but it has %2.").arg(total).arg(object.points.size()));
        if (isPolylines()) {
            m_varying = m_offsets = m_controls;
            return;
        }
        findKnots();
        total = 0;
        for (std::size_t i = 0; i < count(); ++i) {
            const Spline spline = splineOf(i);
            const bool isEmpty = object.pointCounts[i] == 0;
            total += isEmpty ? 0 : spline.segments() * spline.piecesPerSegment() + 1;
            checkCounts(0, total);
            m_offsets.push_back(uint32_t(total));
            m_varying.push_back(m_varying.back() + uint32_t(isEmpty ? 0 : spline.varyingCount()));
        }
    }

    std::size_t count() const { return m_object.pointCounts.size(); }
    std::size_t pointCount() const { return m_offsets.back(); }

    Curves curves() {
        Curves result{.rootUvs = perCurve(m_object.rootUvs),
                      .ids = perCurve(m_object.ids),
                      .colors = perPoint(m_object.colors)};
        if (!m_object.closestGuides.values.empty() && !m_object.guideWeights.values.empty()) {
            result.closestGuides = perCurve(m_object.closestGuides);
            result.guideWeights = perCurve(m_object.guideWeights);
        }
        for (const std::int32_t group : perCurve(m_object.groups)) {
            if (group < 0)
                throw Error(Text::tr("it has a negative group id (%1).").arg(group));
            result.strands.groups.push_back(uint32_t(group));
        }
        const bool hasNegativeWidth =
            std::ranges::any_of(m_object.widths.values, [](float w) { return w < 0; });
        result.strands.widthsMm = perPoint(m_object.widths);
        // Catmull-Rom overshoots. A width that was negative in the file stays so, and is refused.
        if (m_object.basis != Basis::Linear && !hasNegativeWidth)
            std::ranges::replace_if(result.strands.widthsMm, [](float width) { return width < 0; }, 0.0f);
        result.strands.points =
            isPolylines() ? std::move(m_object.points) : along(m_object.points, Scope::Vertex);
        result.strands.offsets = m_offsets;
        return result;
    }

    /// The value at each curve's root.
    template <class T>
    std::vector<T> perCurve(Attribute<T>& attribute) const {
        if (attribute.values.empty())
            return {};
        const Scope scope = flatten(attribute);
        const std::vector<uint32_t>& starts = scope == Scope::Vertex ? m_controls : m_varying;
        std::vector<T> result(count());
        for (std::size_t i = 0; i < count(); ++i) {
            const std::size_t index = scope == Scope::Constant ? 0 : scope == Scope::Uniform ? i : starts[i];
            result[i] = attribute.values[std::min(index, attribute.values.size() - 1)];
        }
        return result;
    }

private:
    bool isPolylines() const { return m_object.basis == Basis::Linear && m_object.wrap != Wrap::Periodic; }
    int orderOf(std::size_t curve) const { return m_object.orders.empty() ? 4 : m_object.orders[curve]; }

    void findKnots() {
        if (m_object.basis != Basis::Nurbs)
            return;
        if (!m_object.orders.empty() && m_object.orders.size() != count())
            throw Error(Text::tr("it has %1 orders for %2 curves.").arg(m_object.orders.size()).arg(count()));
        if (!m_object.pointWeights.empty() && m_object.pointWeights.size() != m_object.points.size())
            throw Error(Text::tr("it has %1 weights for %2 points.")
                            .arg(m_object.pointWeights.size())
                            .arg(m_object.points.size()));
        for (const int missing : {0, 2}) {
            m_knots = {0};
            for (std::size_t i = 0; i < count(); ++i)
                m_knots.push_back(m_knots.back() + m_object.pointCounts[i] + std::max(orderOf(i), 2) -
                                  missing);
            if (m_object.knots.empty() || m_knots.back() == m_object.knots.size())
                return;
        }
        throw Error(Text::tr("its %1 knots do not fit its curves.").arg(m_object.knots.size()));
    }

    Spline splineOf(std::size_t i) const {
        const std::size_t first = m_controls[i], points = m_controls[i + 1] - first;
        std::span<const double> knots, weights;
        if (m_object.basis == Basis::Nurbs && !m_object.knots.empty())
            knots = std::span(m_object.knots).subspan(m_knots[i], m_knots[i + 1] - m_knots[i]);
        if (m_object.basis == Basis::Nurbs && !m_object.pointWeights.empty())
            weights = std::span(m_object.pointWeights).subspan(first, points);
        return {m_object.basis,
                m_object.wrap,
                std::span(m_object.points).subspan(first, points),
                m_object.basis == Basis::Nurbs ? orderOf(i) : 4,
                knots,
                weights};
    }

    /// Undoes any indexing, and returns the scope that the count fits: writers often declare another.
    template <class T>
    Scope flatten(Attribute<T>& attribute) const {
        const QString name = QString::fromStdString(attribute.name);
        if (!attribute.indices.empty()) {
            BulkVector<T> values;
            values.reserve(attribute.indices.size());
            for (const std::int32_t index : attribute.indices) {
                if (index < 0 || std::size_t(index) >= attribute.values.size())
                    throw Error(Text::tr("an index of its \"%1\" is out of range.").arg(name));
                values.push_back(attribute.values[index]);
            }
            attribute.values = std::move(values);
            attribute.indices.clear();
        }
        const std::array<std::size_t, 4> sizes{1, count(), m_varying.back(), m_controls.back()};
        for (const Scope scope :
             {attribute.scope, Scope::Vertex, Scope::Uniform, Scope::Varying, Scope::Constant}) {
            if (sizes[std::size_t(scope)] == attribute.values.size())
                return scope;
        }
        throw Error(Text::tr("its \"%1\" has %2 values, for %3 curves and %4 points.")
                        .arg(name, QString::number(attribute.values.size()), QString::number(count()),
                             QString::number(m_controls.back())));
    }

    template <class T>
    BulkVector<T> perPoint(Attribute<T>& attribute) const {
        if (attribute.values.empty())
            return {};
        const Scope scope = flatten(attribute);
        if (scope == Scope::Vertex || scope == Scope::Varying)
            return isPolylines() ? std::move(attribute.values) : along(attribute.values, scope);
        BulkVector<T> result(pointCount());
        for (std::size_t i = 0; i < count(); ++i)
            std::fill(result.begin() + m_offsets[i], result.begin() + m_offsets[i + 1],
                      attribute.values[scope == Scope::Uniform ? i : 0]);
        return result;
    }

    template <class T>
    BulkVector<T> along(const BulkVector<T>& values, Scope scope) const {
        BulkVector<T> result(pointCount());
        for (std::size_t i = 0; i < count(); ++i) {
            const std::span<T> out = std::span(result).subspan(m_offsets[i], m_offsets[i + 1] - m_offsets[i]);
            const T* own = values.data() + (scope == Scope::Vertex ? m_controls : m_varying)[i];
            if (out.size() < 2) {
                std::copy_n(own, out.size(), out.begin());
                continue;
            }
            const Spline spline = splineOf(i);
            const std::size_t pieces = (out.size() - 1) / spline.segments();
            for (std::size_t k = 0; k < out.size(); ++k) {
                const std::size_t segment = std::min(k / pieces, spline.segments() - 1);
                const float t = float(k - segment * pieces) / float(pieces);
                out[k] = scope == Scope::Vertex
                             ? spline.at(segment, t).of(own)
                             : glm::mix(own[segment], own[(segment + 1) % spline.varyingCount()], t);
            }
        }
        return result;
    }

    CurveObject& m_object;
    /// Where each curve starts: among the control points, the varying values, the knots and the result.
    std::vector<uint32_t> m_controls{0};
    std::vector<uint32_t> m_varying{0};
    std::vector<uint64_t> m_knots;
    std::vector<uint32_t> m_offsets{0};
};

/// Converts the closest guides from ids to indices. For guides that have no ids, the index serves as the id.
void findClosestGuides(StrandSet& set) {
    std::unordered_map<std::int32_t, int> places;
    for (int i = 0; std::cmp_less(i, set.guides.strands.count()); ++i)
        places.emplace(set.guides.ids.empty() ? i : set.guides.ids[i], i);
    for (ivec3& guides : set.closestGuides) {
        for (int k = 0; k < 3; ++k) {
            const auto found = places.find(guides[k]);
            guides[k] = guides[k] < 0 || found == places.end() ? -1 : found->second;
        }
    }
}

} // namespace

void CurveCollector::place(Strands& strands, const glm::dmat4& toWorld) const {
    const glm::dmat3 upright = m_space.zUp ? glm::dmat3(1, 0, 0, 0, 0, -1, 0, 1, 0) : glm::dmat3(1);
    const glm::dmat4 transform = glm::dmat4(upright * m_space.metresPerUnit) * toWorld;
    if (transform != glm::dmat4(1)) {
        for (vec3& point : strands.points)
            point = vec3(transform * glm::dvec4(point, 1));
    }
    const auto widthScale =
        float(1000 * m_space.metresPerWidthUnit * std::cbrt(std::abs(glm::determinant(glm::dmat3(toWorld)))));
    for (float& width : strands.widthsMm)
        width *= widthScale;
}

void CurveCollector::add(CurveObject object) {
    const QString name = QString::fromStdString(object.name);
    Curves curves;
    std::vector<std::int32_t> guideFlags;
    try {
        Tessellation tessellation(object);
        const Strands &strands = m_result.strands, &guides = m_result.guides.strands;
        checkCounts(strands.count() + guides.count() + tessellation.count(),
                    strands.points.size() + guides.points.size() + tessellation.pointCount());
        guideFlags = tessellation.perCurve(object.guideFlags);
        curves = tessellation.curves();
    } catch (const Error& cause) {
        throw Error(Text::tr("in \"%1\", %2").arg(name, cause.message()));
    }
    place(curves.strands, object.toWorld);
    m_skippedColors = m_skippedColors || (object.hasColors && curves.colors.empty());

    const std::vector<uint32_t>& groups = curves.strands.groups;
    m_hasGroupIds = m_hasGroupIds || !groups.empty();
    std::array<std::vector<uint32_t>, 2> strandsAndGuides;
    for (uint32_t i = 0; i < curves.strands.count(); ++i)
        strandsAndGuides[guideFlags.empty() ? object.isGuide : guideFlags[i] != 0].push_back(i);
    const auto& [strands, guides] = strandsAndGuides;
    const QString groupName = object.groupName.empty() ? name : QString::fromStdString(object.groupName);
    if (!groups.empty() && std::ranges::min(groups) == std::ranges::max(groups) &&
        (!strands.empty() || !object.groupName.empty()))
        m_result.groupNames.emplace(groups.front(), groupName);
    if (!strands.empty() && m_objects.size() <= mostObjectGroups)
        m_objects.emplace_back(groupName, m_result.strands.count() + strands.size());

    if (!strands.empty() && !guides.empty()) {
        append(m_result, gathered(curves, strands));
        append(m_result.guides, gathered(curves, guides));
    } else {
        append(guides.empty() ? m_result : m_result.guides, std::move(curves));
    }
}

void CurveCollector::groupByObject() {
    for (uint32_t group = 0; group < m_objects.size(); ++group) {
        if (!m_objects[group].first.isEmpty())
            m_result.groupNames[group] = m_objects[group].first;
        if (m_objects.size() > 1)
            m_result.strands.groups.resize(m_objects[group].second, group);
    }
}

ImportedStrands CurveCollector::finish() && {
    if (!m_hasGroupIds && m_objects.size() <= mostObjectGroups)
        groupByObject();
    m_result.guides.closestGuides.clear();
    m_result.guides.guideWeights.clear();
    if (m_result.strands.count() == 0)
        static_cast<Curves&>(m_result) = std::exchange(m_result.guides, {});
    dropPlaceholders(m_result.guides, m_result.warnings);
    findClosestGuides(m_result);
    if (m_skippedColors)
        m_result.warnings << unusedColorsWarning();
    return std::move(m_result);
}

} // namespace coif::formats

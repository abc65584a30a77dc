#include "core/groom/curves/strand_set.h"

#include "core/model/fields/groom_fields.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace coif {
namespace {

template <class Vector>
Vector perStrand(const Vector& values, std::span<const uint32_t> indices) {
    Vector result(values.empty() ? 0 : indices.size());
    for (std::size_t i = 0; i < result.size(); ++i)
        result[i] = values[indices[i]];
    return result;
}

template <class Vector>
Vector perPoint(const Vector& values, const Strands& from, std::span<const uint32_t> indices,
                const Strands& to) {
    if (values.empty())
        return {};
    Vector result(to.offsets.back());
    for (std::size_t i = 0; i < indices.size(); ++i)
        std::copy_n(values.begin() + from.offsets[indices[i]], to.offsets[i + 1] - to.offsets[i],
                    result.begin() + to.offsets[i]);
    return result;
}

template <class Vector>
void join(Vector& values, std::size_t count, Vector more, std::size_t moreCount,
          typename Vector::value_type unknown) {
    if (values.empty() && more.empty())
        return;
    values.resize(count, unknown);
    more.resize(moreCount, unknown);
    values.insert(values.end(), more.begin(), more.end());
}

/// For each new point, how far it lies along the old ones, as an index with a fraction.
void evenPlaces(std::span<const vec3> strand, std::span<double> places) {
    const auto edgeLength = [&](std::size_t edge) {
        return glm::distance(glm::dvec3(strand[edge]), glm::dvec3(strand[edge + 1]));
    };
    double length = 0;
    for (std::size_t edge = 0; edge + 1 < strand.size(); ++edge)
        length += edgeLength(edge);
    std::size_t edge = 0;
    double travelled = 0, step = edgeLength(0);
    for (std::size_t k = 0; k < places.size(); ++k) {
        const double wanted = length * double(k) / double(places.size() - 1);
        while (edge + 2 < strand.size() && travelled + step < wanted) {
            travelled += step;
            step = edgeLength(++edge);
        }
        places[k] = double(edge) + (step > 0 ? std::min((wanted - travelled) / step, 1.0) : 0);
    }
    places.back() = double(strand.size() - 1);
}

} // namespace

Strands gathered(const Strands& strands, std::span<const uint32_t> indices) {
    Strands result;
    result.offsets.reserve(indices.size() + 1);
    for (const uint32_t i : indices)
        result.offsets.push_back(result.offsets.back() + strands.offsets[i + 1] - strands.offsets[i]);
    result.points = perPoint(strands.points, strands, indices, result);
    result.widthsMm = perPoint(strands.widthsMm, strands, indices, result);
    result.groups = perStrand(strands.groups, indices);
    return result;
}

Curves gathered(const Curves& curves, std::span<const uint32_t> indices) {
    Curves result{.strands = gathered(curves.strands, indices),
                  .rootUvs = perStrand(curves.rootUvs, indices),
                  .ids = perStrand(curves.ids, indices),
                  .closestGuides = perStrand(curves.closestGuides, indices),
                  .guideWeights = perStrand(curves.guideWeights, indices),
                  .clumpIds = perStrand(curves.clumpIds, indices)};
    result.roughness = perPoint(curves.roughness, curves.strands, indices, result.strands);
    result.occlusion = perPoint(curves.occlusion, curves.strands, indices, result.strands);
    result.colors = perPoint(curves.colors, curves.strands, indices, result.strands);
    return result;
}

std::vector<uint32_t> evenIndices(std::size_t total, std::size_t count) {
    std::vector<uint32_t> indices(std::min(count, total));
    for (std::size_t i = 0; i < indices.size(); ++i)
        indices[i] = uint32_t(uint64_t(i) * total / indices.size());
    return indices;
}

void append(Curves& curves, Curves more) {
    Strands& strands = curves.strands;
    const std::size_t count = strands.count(), moreCount = more.strands.count();
    if (count == 0) {
        curves = std::move(more);
        return;
    }
    const uint32_t points = strands.offsets.back(), morePoints = more.strands.offsets.back();
    for (std::size_t i = 1; i <= moreCount; ++i)
        strands.offsets.push_back(points + more.strands.offsets[i]);
    static const float usualWidthMm = GroomFields().widthRoot;
    join(strands.points, points, std::move(more.strands.points), morePoints, vec3(0));
    join(strands.widthsMm, points, std::move(more.strands.widthsMm), morePoints, usualWidthMm);
    join(curves.colors, points, std::move(more.colors), morePoints, vec3(0.5f));
    join(strands.groups, count, std::move(more.strands.groups), moreCount, 0);
    join(curves.rootUvs, count, std::move(more.rootUvs), moreCount, vec2(0));
    join(curves.clumpIds, count, std::move(more.clumpIds), moreCount, 0);
    join(curves.roughness, points, std::move(more.roughness), morePoints, 0);
    join(curves.occlusion, points, std::move(more.occlusion), morePoints, 1);
    join(curves.ids, count, std::move(more.ids), moreCount, -1);
    join(curves.closestGuides, count, std::move(more.closestGuides), moreCount, ivec3(-1));
    join(curves.guideWeights, count, std::move(more.guideWeights), moreCount, vec3(0));
}

void resample(Curves& curves, std::vector<uint32_t> offsets) {
    const Strands& old = curves.strands;
    const auto roomFor = [&]<class Vector>(const Vector& values) {
        return Vector(values.empty() ? 0 : offsets.back());
    };
    Strands strands{.points = roomFor(old.points), .widthsMm = roomFor(old.widthsMm), .groups = old.groups};
    BulkVector<vec3> colors = roomFor(curves.colors);
    BulkVector<float> roughness = roomFor(curves.roughness), occlusion = roomFor(curves.occlusion);
    std::vector<double> places;
    for (std::size_t i = 0; i < old.count(); ++i) {
        const std::size_t oldCount = old.strand(i).size();
        places.resize(offsets[i + 1] - offsets[i]);
        if (places.size() == oldCount)
            std::iota(places.begin(), places.end(), 0.0);
        else
            evenPlaces(old.strand(i), places);
        const auto fill = [&](const auto& from, auto& to) {
            for (std::size_t k = 0; k < places.size() && !from.empty(); ++k) {
                const auto edge = std::size_t(places[k]);
                to[offsets[i] + k] = glm::mix(from[old.offsets[i] + edge],
                                              from[old.offsets[i] + std::min(edge + 1, oldCount - 1)],
                                              float(places[k] - double(edge)));
            }
        };
        fill(old.points, strands.points);
        fill(old.widthsMm, strands.widthsMm);
        fill(curves.colors, colors);
        fill(curves.roughness, roughness);
        fill(curves.occlusion, occlusion);
    }
    strands.offsets = std::move(offsets);
    curves.strands = std::move(strands);
    curves.colors = std::move(colors);
    curves.roughness = std::move(roughness);
    curves.occlusion = std::move(occlusion);
}

void taper(Strands& strands, float rootMm, float tipMm) {
    strands.widthsMm.resize(strands.points.size());
    for (std::size_t i = 0; i < strands.count(); ++i) {
        const std::size_t points = strands.strand(i).size();
        for (std::size_t k = 0; k < points; ++k)
            strands.widthsMm[strands.offsets[i] + k] = glm::mix(rootMm, tipMm, float(k) / float(points - 1));
    }
}

void convertUnits(Strands& strands, float scale, bool zUp) {
    if (scale == 1 && !zUp)
        return;
    for (vec3& point : strands.points)
        point = scale * (zUp ? vec3(point.x, point.z, -point.y) : point);
    for (float& width : strands.widthsMm)
        width *= std::abs(scale);
}

} // namespace coif

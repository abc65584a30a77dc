#include "core/base/error.h"
#include "core/storage/maps/through_uvs.h"
#include "core/storage/maps/uv_layout.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace coif {

namespace {

using glm::dvec2;

/// Markers for texels that have no value yet. No map has a value below 0.
constexpr float unset = -1;
constexpr float queued = -2;

/// Calls visit(texel, barycentric) for each texel whose centre is in the triangle or on its edge.
template <class Visit>
void rasterise(const UvTriangle& uvs, int side, const Visit& visit) {
    constexpr double slack = 1e-6;
    std::array<dvec2, 3> corners{};
    for (int k = 0; k < 3; ++k)
        corners[k] = dvec2(uvs.corners[k]) * double(side) - 0.5;
    const auto cross = [](dvec2 a, dvec2 b) { return a.x * b.y - a.y * b.x; };
    const dvec2 first = corners[1] - corners[0];
    const dvec2 second = corners[2] - corners[0];
    const double area = cross(first, second);
    if (area == 0)
        return;

    const auto [bottom, top] = std::minmax({corners[0].y, corners[1].y, corners[2].y});
    for (int y = int(std::ceil(bottom)); y <= top; ++y) {
        double left = std::numeric_limits<double>::max();
        double right = std::numeric_limits<double>::lowest();
        for (int k = 0; k < 3; ++k) {
            const dvec2 from = corners[k];
            const dvec2 to = corners[(k + 1) % 3];
            if (from.y == to.y || y < std::min(from.y, to.y) || y > std::max(from.y, to.y))
                continue;
            const double x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
            left = std::min(left, x);
            right = std::max(right, x);
        }
        for (int x = int(std::ceil(left - slack)); x <= right + slack; ++x) {
            const dvec2 offset = dvec2(x, y) - corners[0];
            const vec2 place =
                glm::max(vec2(dvec2(cross(offset, second), cross(first, offset)) / area), 0.0f);
            visit(ivec2(x, y), place / std::max(place.x + place.y, 1.0f));
        }
    }
}

template <class Visit>
void forNeighbours(std::size_t texel, int side, const Visit& visit) {
    const int x = int(texel % side);
    const int y = int(texel / side);
    for (int row = std::max(y - 1, 0); row <= std::min(y + 1, side - 1); ++row)
        for (int column = std::max(x - 1, 0); column <= std::min(x + 1, side - 1); ++column)
            visit(std::size_t(row) * side + column);
}

/// Grows the islands a ring at a time, far enough for several levels of a mipmap. The rest becomes black.
void pad(std::vector<float>& texels, int side) {
    std::vector<std::size_t> next;
    const auto queueAround = [&](std::size_t texel) {
        forNeighbours(texel, side, [&](std::size_t other) {
            if (texels[other] == unset) {
                texels[other] = queued;
                next.push_back(other);
            }
        });
    };
    for (std::size_t texel = 0; texel < texels.size(); ++texel)
        if (texels[texel] >= 0)
            queueAround(texel);

    for (int rings = std::max(side / 64, 4); rings > 0; --rings) {
        const std::vector<std::size_t> ring = std::exchange(next, {});
        std::vector<float> means;
        means.reserve(ring.size());
        for (const std::size_t texel : ring) {
            vec2 sum(0);
            forNeighbours(texel, side, [&](std::size_t other) {
                sum += texels[other] >= 0 ? vec2(texels[other], 1) : vec2(0);
            });
            means.push_back(sum.x / sum.y);
        }
        for (std::size_t i = 0; i < ring.size(); ++i) {
            texels[ring[i]] = means[i];
            queueAround(ring[i]);
        }
    }
    for (float& value : texels)
        value = std::max(value, 0.0f);
}

std::vector<uint32_t> trianglesIn(const Mesh& mesh, std::optional<UdimTile> tile) {
    std::vector<uint32_t> triangles;
    for (uint32_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        if (!tile || UvTriangle(mesh, triangle).squares().contains(squareOf(*tile)))
            triangles.push_back(triangle);
    }
    return triangles;
}

void checkOverlap(const Mesh& mesh, std::span<const uint32_t> triangles) {
    constexpr double mostLayers = 64;
    double area = 0;
    for (const uint32_t triangle : triangles)
        area += std::abs(UvTriangle(mesh, triangle).signedArea());
    if (area > mostLayers)
        throw Error(Text::tr("The mesh's UVs cover a picture more than %1 times over, so one cannot hold the "
                             "map. Use vertex colours, as in a .ply file.")
                        .arg(mostLayers));
}

} // namespace

std::vector<float> bakeToTexels(const Mesh& mesh, const std::function<float(uint32_t, vec2)>& valueAt,
                                int side, std::optional<UdimTile> tile, QStringList& warnings,
                                const Progress& progress) {
    checkUvs(mesh, warnings);
    const std::vector<uint32_t> triangles = trianglesIn(mesh, tile);
    checkOverlap(mesh, triangles);
    std::vector<float> texels(std::size_t(side) * side, unset);
    const auto texelAt = [&](ivec2 texel) -> float& {
        return texels[std::size_t(wrapped(texel.y, side)) * side + wrapped(texel.x, side)];
    };
    const auto isInPicture = [&](const UvTriangle& uvs, ivec2 texel) {
        return !tile || ivec2(uvs.moved + glm::floor((vec2(texel) + 0.5f) / float(side))) == squareOf(*tile);
    };

    constexpr float visibleDifference = 0.05f;
    std::size_t conflicts = 0;
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        if (i % (triangles.size() / 64 + 1) == 0)
            progress.report(Text::tr("Exporting the map"), float(i) / float(triangles.size()));
        const uint32_t triangle = triangles[i];
        const UvTriangle uvs(mesh, triangle);
        rasterise(uvs, side, [&](ivec2 place, vec2 barycentric) {
            if (!isInPicture(uvs, place))
                return;
            float& texel = texelAt(place);
            const float value = std::max(valueAt(triangle, barycentric), 0.0f);
            conflicts += texel >= 0 && std::abs(texel - value) > visibleDifference;
            texel = std::max(texel, value);
        });
    }
    // An island may be too small to hold the centre of any texel.
    for (const uint32_t triangle : triangles) {
        const UvTriangle uvs(mesh, triangle);
        const vec2 middle(1.0f / 3);
        const ivec2 place(glm::floor(uvs.at(middle) * float(side)));
        if (float& texel = texelAt(place); texel < 0 && uvs.high != vec2(0) && isInPicture(uvs, place))
            texel = std::max(valueAt(triangle, middle), 0.0f);
    }
    // Two islands that only touch can differ along a line of texels.
    if (conflicts > 2 * std::size_t(side))
        warnings.append(
            Text::tr("The mesh's UVs overlap where the map differs, and the picture has the higher "
                     "value there. Vertex colours would keep both."));
    pad(texels, side);
    return texels;
}

} // namespace coif

#include "core/groom/nearest_points.h"

#include <nanoflann.hpp>

#include <array>

namespace coif {
namespace {

struct Cloud {
    std::vector<vec3> points;

    std::size_t kdtree_get_point_count() const { return points.size(); }
    float kdtree_get_pt(std::size_t index, std::size_t axis) const { return (&points[index].x)[axis]; }
    template <class Box>
    bool kdtree_get_bbox(Box&) const {
        return false;
    }
};

} // namespace

struct NearestPoints::Tree {
    explicit Tree(std::vector<vec3> points) : cloud{std::move(points)}, index(3, cloud) {}

    Cloud cloud;
    nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<float, Cloud>, Cloud, 3> index;
};

NearestPoints::NearestPoints(std::vector<vec3> points) : m_tree(std::make_unique<Tree>(std::move(points))) {}

NearestPoints::~NearestPoints() = default;

vec3 NearestPoints::point(uint32_t index) const {
    return m_tree->cloud.points[index];
}

uint32_t NearestPoints::nearest(vec3 query) const {
    uint32_t index = 0;
    nearest(query, {&index, 1});
    return index;
}

std::span<uint32_t> NearestPoints::nearest(vec3 query, std::span<uint32_t> indices) const {
    std::array<float, mostNeighbours> distances{};
    return indices.first(m_tree->index.knnSearch(&query.x, std::min(indices.size(), mostNeighbours),
                                                 indices.data(), distances.data()));
}

} // namespace coif

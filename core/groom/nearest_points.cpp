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

/// Collects nanoflann's candidates. Of equally near points the first wins, whatever the shape of the tree.
template <std::size_t Most>
struct Nearest {
    using DistanceType = float;

    explicit Nearest(std::size_t wanted) : capacity(wanted) {}

    std::size_t size() const { return count; }
    bool full() const { return count == (Most == 1 ? 1 : capacity); }
    float worstDist() const { return worst; }
    void sort() {}

    bool addPoint(float squared, std::size_t index) {
        const uint64_t key = uint64_t(glm::floatBitsToUint(squared)) << 32 | index;
        if constexpr (Most == 1) {
            keys[0] = std::min(keys[0], key);
            count = 1;
        } else {
            std::size_t place = count;
            for (; place > 0 && keys[place - 1] > key; --place)
                keys[place] = keys[place - 1];
            keys[place] = key;
            count = std::min(count + 1, capacity);
        }
        if (full())
            worst = 1.00001f * glm::uintBitsToFloat(uint32_t(keys[count - 1] >> 32)) + 1e-37f;
        return true;
    }

    std::size_t capacity;
    std::size_t count = 0;
    float worst = std::numeric_limits<float>::max();
    std::array<uint64_t, Most + 1> keys{~uint64_t(0)}; ///< A squared distance above an index.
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
    Nearest<1> found(1);
    m_tree->index.findNeighbors(found, &query.x);
    return found.full() ? uint32_t(found.keys[0]) : 0;
}

std::span<uint32_t> NearestPoints::nearest(vec3 query, std::span<uint32_t> indices) const {
    Nearest<mostNeighbours> found(std::min(indices.size(), mostNeighbours));
    m_tree->index.findNeighbors(found, &query.x);
    for (std::size_t i = 0; i < found.size(); ++i)
        indices[i] = uint32_t(found.keys[i]);
    return indices.first(found.size());
}

} // namespace coif

#include "core/groom/surface/nearest_points.h"

#include "core/groom/kernel/simd.h"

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

/// Collects nanoflann's candidates. Of equally near points the one with the lowest index wins, whatever the
/// shape of the tree.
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
    /// Each holds a squared distance in its high 32 bits and an index in its low.
    std::array<uint64_t, Most + 1> keys{~uint64_t(0)};
};

/// The units of Memory::m_credit. Filling a patch takes about as long as six searches of the tree, and each
/// query that a patch answers saves one search.
constexpr int answerCredit = 4;
constexpr int patchCost = 6 * answerCredit;
constexpr int mostCredit = 8 * patchCost;

using Four = glsl::simd::vec4;
using Sixteen = std::array<Four, NearestPoints::mostNeighbours / 4>;

inline float leastOf(const Sixteen& values) {
    return glsl::simd::leastOf(min(min(values[0], values[1]), min(values[2], values[3])));
}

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

/// The nearest points, from a cached patch alone. Nothing if a point outside the patch could be as near.
template <std::size_t Count>
std::optional<std::array<uint32_t, Count>> NearestPoints::nearestIn(const Memory::Patch& patch, vec3 query) {
    using glsl::simd::loadFour;
    Sixteen squares;
    for (std::size_t i = 0; i < squares.size(); ++i) {
        const Four x = query.x - loadFour(&patch.x[4 * i]);
        const Four y = query.y - loadFour(&patch.y[4 * i]);
        const Four z = query.z - loadFour(&patch.z[4 * i]);
        squares[i] = x * x + y * y + z * z;
    }
    std::array<uint32_t, Count> found{};
    for (std::size_t k = 0; k < Count; ++k) {
        const float least = leastOf(squares);
        if (!(std::sqrt(least) + glm::distance(query, patch.centre) < patch.radius))
            return std::nullopt;
        // Finds the index without a branch: any excess over the least distance, however small, is scaled up
        // until it outweighs every index.
        Sixteen indices;
        for (std::size_t i = 0; i < squares.size(); ++i)
            indices[i] = loadFour(&patch.indices[4 * i]) + (squares[i] - least) * 1e38f * 1e38f;
        const float index = leastOf(indices);
        found[k] = uint32_t(int(index));
        // Moves that point far away, again without a branch, so that the next round finds the next.
        for (std::size_t i = 0; k + 1 < Count && i < squares.size(); ++i) {
            const Four apart = loadFour(&patch.indices[4 * i]) - index;
            squares[i] += (1.0f - min(apart * apart, Four(1.0f))) * 1e30f;
        }
    }
    return found;
}

void NearestPoints::fill(Memory::Patch& patch, vec3 centre) const {
    std::array<uint32_t, mostNeighbours> room{};
    const std::span<const uint32_t> found = nearest(centre, room);
    // A patch stores indices as floats, which are exact only up to 2^24.
    if (found.empty() || m_tree->cloud.points.size() > (1 << 24))
        return;
    patch.centre = centre;
    patch.radius = found.size() == m_tree->cloud.points.size()
                       ? std::numeric_limits<float>::max()
                       : 0.999f * glm::distance(centre, point(found.back()));
    for (std::size_t i = 0; i < mostNeighbours; ++i) {
        const uint32_t index = found[std::min(i, found.size() - 1)];
        patch.x[i] = point(index).x;
        patch.y[i] = point(index).y;
        patch.z[i] = point(index).z;
        patch.indices[i] = float(index);
    }
}

template <std::size_t Count>
std::optional<std::array<uint32_t, Count>> NearestPoints::remembered(vec3 query, Memory& memory) const {
    for (std::size_t i = 0; i < memory.m_patches.size(); ++i) {
        if (const auto found = nearestIn<Count>(memory.m_patches[i ^ memory.m_latest], query)) {
            memory.m_latest ^= i;
            memory.m_credit = std::min(memory.m_credit + answerCredit, mostCredit);
            return found;
        }
    }
    // Each miss earns a little credit, so that a patch is still tried now and then where patches have not
    // been saving time.
    if (++memory.m_credit > 0) {
        memory.m_credit -= patchCost;
        memory.m_latest ^= 1;
        fill(memory.m_patches[memory.m_latest], query);
    }
    return std::nullopt;
}

uint32_t NearestPoints::nearest(vec3 query, Memory& memory) const {
    const auto found = remembered<1>(query, memory);
    return found ? (*found)[0] : nearest(query);
}

std::array<uint32_t, 2> NearestPoints::nearestTwo(vec3 query, Memory& memory) const {
    if (m_tree->cloud.points.size() < 2)
        return {0, 0};
    std::array<uint32_t, 2> found{};
    if (const auto known = remembered<2>(query, memory))
        return *known;
    nearest(query, found);
    return found;
}

std::span<uint32_t> NearestPoints::nearest(vec3 query, std::span<uint32_t> indices) const {
    Nearest<mostNeighbours> found(std::min(indices.size(), mostNeighbours));
    m_tree->index.findNeighbors(found, &query.x);
    for (std::size_t i = 0; i < found.size(); ++i)
        indices[i] = uint32_t(found.keys[i]);
    return indices.first(found.size());
}

} // namespace coif

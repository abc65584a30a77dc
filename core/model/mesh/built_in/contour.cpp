#include "core/model/mesh/built_in/contour.h"

#include "core/base/parallel.h"

#include <array>
#include <optional>
#include <unordered_map>

namespace coif::clay {
namespace {

/// The side of each octree, in smallest cells.
constexpr int blockSize = 16;

ivec3 cornerOffset(int corner) {
    return {corner & 1, corner >> 1 & 1, corner >> 2};
}

struct Cell {
    ivec3 origin;
    int size;
    std::array<float, 8> corners;
    uint32_t firstChild = 0; ///< Zero in a leaf.
};

/// A leaf of an octree, or its mirror image across the planes x = 0 and y = 0. Each site that the surface
/// passes through gives one vertex.
struct Site {
    const Cell* cell;
    bool acrossX;
    bool acrossY;

    bool operator==(const Site&) const = default;
};

/// An edge of the octree that passes through the surface, and the leaves around it, counter-clockwise.
struct Crossing {
    vec3 point;
    std::array<Site, 4> sites;
};

class Octrees {
public:
    explicit Octrees(const Solid& solid)
        : m_solid(solid), m_counts(glm::ceil(solid.bounds.size() / (blockSize * solid.smallestCell))),
          m_blocks(size_t(m_counts.x * m_counts.y * m_counts.z)) {
        parallelFor(m_blocks.size(), [&](size_t index) {
            const int i = int(index);
            const ivec3 block(i % m_counts.x, i / m_counts.x % m_counts.y, i / (m_counts.x * m_counts.y));
            Cell root{block * blockSize, blockSize, {}};
            root.corners.fill(distanceAt(root.origin + blockSize / 2));
            const bool near = isNearSurface(root.corners[0], blockSize);
            for (int corner = 0; corner < 8 && near; ++corner)
                root.corners[corner] = distanceAt(root.origin + blockSize * cornerOffset(corner));
            m_blocks[index] = {root};
            if (near)
                refine(m_blocks[index], 0);
        });
    }

    std::vector<Crossing> crossings() const {
        std::vector<std::vector<Crossing>> found(m_blocks.size());
        parallelFor(m_blocks.size(), [&](size_t index) {
            for (const Cell& cell : m_blocks[index]) {
                for (int edge = 0; edge < 12 && cell.firstChild == 0; ++edge) {
                    if (const auto crossing = crossingOn(cell, edge))
                        found[index].push_back(*crossing);
                }
            }
        });
        std::vector<Crossing> all;
        for (const auto& some : found)
            all.insert(all.end(), some.begin(), some.end());
        return all;
    }

private:
    vec3 pointAt(ivec3 node) const { return m_solid.bounds.min + m_solid.smallestCell * vec3(node); }
    float distanceAt(ivec3 node) const { return m_solid.distance(pointAt(node)); }
    bool isNearSurface(float distance, int size) const {
        return std::abs(distance) < std::numbers::sqrt3_v<float> * float(size) * m_solid.smallestCell;
    }

    bool needsSplit(const Cell& cell, float atCentre) const {
        float bend = 0;
        for (int corner = 0; corner < 4; ++corner)
            bend =
                std::max(bend, std::abs(0.5f * (cell.corners[corner] + cell.corners[7 - corner]) - atCentre));
        float reach = 0;
        for (const float atCorner : cell.corners)
            reach = std::max(reach, std::abs(atCorner - atCentre));
        if (std::abs(atCentre) > reach + bend)
            return false;
        const Detail detail = m_solid.detail(pointAt(cell.origin + cell.size / 2));
        return float(cell.size) * m_solid.smallestCell > detail.largestCell || bend > detail.tolerance;
    }

    void refine(std::vector<Cell>& cells, uint32_t index) const {
        const Cell cell = cells[index];
        const int half = cell.size / 2;
        if (half == 0)
            return;
        const float atCentre = distanceAt(cell.origin + half);
        if (!needsSplit(cell, atCentre))
            return;

        const auto slot = [](ivec3 node) { return node.x + 3 * node.y + 9 * node.z; };
        std::array<std::optional<float>, 27> lattice;
        lattice[slot(ivec3(1))] = atCentre;
        for (int corner = 0; corner < 8; ++corner)
            lattice[slot(2 * cornerOffset(corner))] = cell.corners[corner];

        const auto firstChild = uint32_t(cells.size());
        cells[index].firstChild = firstChild;
        for (int i = 0; i < 8; ++i) {
            Cell child{cell.origin + half * cornerOffset(i), half, {}};
            for (int corner = 0; corner < 8; ++corner) {
                const ivec3 node = cornerOffset(i) + cornerOffset(corner);
                auto& sample = lattice[slot(node)];
                if (!sample)
                    sample = distanceAt(cell.origin + half * node);
                child.corners[corner] = *sample;
            }
            cells.push_back(child);
        }
        for (uint32_t i = 0; i < 8; ++i)
            refine(cells, firstChild + i);
    }

    Site siteAt(ivec3 unitCell) const {
        const ivec3 inside = glm::clamp(unitCell, ivec3(0), m_counts * blockSize - 1);
        const ivec3 block = inside / blockSize;
        const auto& cells = m_blocks[block.x + m_counts.x * (block.y + m_counts.y * block.z)];
        const Cell* cell = cells.data();
        while (cell->firstChild != 0) {
            const ivec3 side = (inside - cell->origin) / (cell->size / 2);
            cell = &cells[cell->firstChild + side.x + 2 * side.y + 4 * side.z];
        }
        return {cell, unitCell.x < 0, unitCell.y < 0};
    }

    /// Where the surface crosses an edge of a leaf. Of the leaves that share the edge, only the first of the
    /// smallest size reports the crossing.
    std::optional<Crossing> crossingOn(const Cell& cell, int edge) const {
        const int axis = edge / 4;
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        const int start = (edge & 1) << u | (edge >> 1 & 1) << v;
        const float from = cell.corners[start];
        const float to = cell.corners[start | 1 << axis];
        if ((from < 0) == (to < 0))
            return {};

        const ivec3 node = cell.origin + cell.size * cornerOffset(start);
        Crossing crossing{pointAt(node), {}};
        crossing.point[axis] += float(cell.size) * m_solid.smallestCell * from / (from - to);
        const Cell* owner = nullptr;
        for (int i = 0; i < 4; ++i) {
            ivec3 unitCell = node;
            unitCell[u] -= i == 0 || i == 3;
            unitCell[v] -= i < 2;
            const Site site = siteAt(unitCell);
            crossing.sites[from < 0 ? i : 3 - i] = site;
            if (!owner || site.cell->size < owner->size)
                owner = site.cell;
        }
        return owner == &cell ? std::optional(crossing) : std::nullopt;
    }

    const Solid& m_solid;
    ivec3 m_counts;
    std::vector<std::vector<Cell>> m_blocks;
};

struct Vertex {
    Site site;
    vec3 crossingSum{0};
    float crossingCount = 0;
};

/// Moves a vertex from the mean of its crossings onto the surface; gives its position and normal.
std::pair<vec3, vec3> settle(const Solid& solid, const Vertex& vertex) {
    const vec3 freedom(!vertex.site.acrossX, !vertex.site.acrossY, 1);
    const float reach = 0.45f * solid.smallestCell;
    const float longestStep = 0.5f * solid.smallestCell * float(vertex.site.cell->size);
    const vec3 lowest(0.1f * reach, 0.1f * reach, solid.bounds.min.z);

    vec3 position = freedom * vertex.crossingSum / vertex.crossingCount;
    vec3 gradient(0);
    for (int step = 0; step < 4; ++step) {
        gradient = vec3(0);
        for (const vec3 probe : {vec3(1, 1, 1), vec3(1, -1, -1), vec3(-1, 1, -1), vec3(-1, -1, 1)})
            gradient += probe * (solid.distance(position + reach * probe) / (4 * reach));
        const vec3 slope = freedom * gradient;
        const float error = solid.distance(position) / std::max(glm::length(slope), 0.1f);
        position -= normalizeOr(slope, vec3(0)) * glm::clamp(error, -longestStep, longestStep);
        position = freedom * glm::max(position, lowest);
        if (std::abs(error) < 0.1f * reach)
            break;
    }
    gradient.x *= freedom.x;
    return {position, normalizeOr(gradient, {0, 1, 0})};
}

/// How well a triangle agrees with the normals of its corners, from -1 to 1.
float agreement(const Mesh& mesh, uvec3 triangle) {
    const auto& at = mesh.positions;
    const vec3 facing =
        normalizeOr(glm::cross(at[triangle.y] - at[triangle.x], at[triangle.z] - at[triangle.x]), vec3(0));
    float least = 1;
    for (int i = 0; i < 3; ++i)
        least = std::min(least, glm::dot(facing, mesh.normals[triangle[i]]));
    return least;
}

/// Splits a quad along the diagonal that follows the surface better. Beside a larger leaf it is a triangle.
void addQuad(Mesh& mesh, uvec4 quad) {
    for (int i = 0; i < 4; ++i) {
        if (quad[i] == quad[(i + 1) % 4]) {
            mesh.triangles.emplace_back(quad[i], quad[(i + 2) % 4], quad[(i + 3) % 4]);
            return;
        }
    }
    const auto halves = [&](int i) {
        return std::pair(uvec3(quad[i], quad[i + 1], quad[i + 2]),
                         uvec3(quad[i], quad[i + 2], quad[(i + 3) % 4]));
    };
    const auto quality = [&](int i) {
        return std::min(agreement(mesh, halves(i).first), agreement(mesh, halves(i).second));
    };
    const auto [first, second] = halves(quality(0) >= quality(1) ? 0 : 1);
    mesh.triangles.push_back(first);
    mesh.triangles.push_back(second);
}

} // namespace

Mesh contour(const Solid& solid) {
    const Octrees octrees(solid);
    const auto hash = [](const Site& site) { return std::hash<const Cell*>()(site.cell); };
    std::unordered_map<Site, uint32_t, decltype(hash)> indices;
    std::vector<Vertex> vertices;
    std::vector<uvec4> quads;
    for (const Crossing& crossing : octrees.crossings()) {
        uvec4& quad = quads.emplace_back();
        for (int i = 0; i < 4; ++i) {
            const auto [entry, isNew] = indices.try_emplace(crossing.sites[i], uint32_t(vertices.size()));
            if (isNew)
                vertices.push_back({crossing.sites[i]});
            quad[i] = entry->second;
            vertices[quad[i]].crossingSum += crossing.point;
            vertices[quad[i]].crossingCount += 1;
        }
    }

    Mesh mesh;
    mesh.positions.resize(vertices.size());
    mesh.normals.resize(vertices.size());
    parallelFor(vertices.size(),
                [&](size_t i) { std::tie(mesh.positions[i], mesh.normals[i]) = settle(solid, vertices[i]); });
    for (const uvec4 quad : quads)
        addQuad(mesh, quad);
    return mesh;
}

uint32_t addVertex(Mesh& mesh, vec3 position, vec3 normal, vec2 uv) {
    mesh.positions.push_back(position);
    mesh.normals.push_back(normal);
    mesh.uvs.push_back(uv);
    return uint32_t(mesh.positions.size() - 1);
}

void addMirrorImage(Mesh& half) {
    constexpr vec3 flip(-1, 1, 1);
    std::vector<uint32_t> images(half.positions.size());
    for (uint32_t i = 0; i < images.size(); ++i) {
        const vec2 uv = half.uvs[i];
        const bool shared = half.positions[i].x == 0 && uv.x == 0.5f;
        images[i] =
            shared ? i : addVertex(half, flip * half.positions[i], flip * half.normals[i], {1 - uv.x, uv.y});
    }
    for (size_t i = 0, count = half.triangles.size(); i < count; ++i) {
        const uvec3 triangle = half.triangles[i];
        half.triangles.emplace_back(images[triangle.x], images[triangle.z], images[triangle.y]);
    }
}

} // namespace coif::clay

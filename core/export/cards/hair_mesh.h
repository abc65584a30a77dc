#pragma once

#include "core/base/math.h"

#include <QString>

#include <vector>

namespace coif {

/// One groom as strips of quads, from root to tip: its ribbons or its cards. A row is two vertices, of which
/// the first is on the right for someone who faces the strip with its root up.
struct HairMesh {
    struct Vertex {
        vec3 position{0};
        vec3 normal{0};
        vec4 tangent{0}; ///< Along +u. cross(normal, tangent) * w is along +v.
        vec2 uv{0};      ///< v upward.
        vec2 rootUv{0};  ///< The skin's UV under the strip's root.
    };

    QString name;
    std::vector<uint32_t> strips{0}; ///< Strip i is vertices [strips[i], strips[i + 1]).
    std::vector<Vertex> vertices;
    std::vector<vec3> colors; ///< Linear, one a vertex; or empty.

    std::size_t stripCount() const { return strips.size() - 1; }
    std::size_t vertexCount() const { return vertices.size(); }
    std::size_t triangleCount() const { return vertices.size() - 2 * stripCount(); }

    /// The triangles first use the vertices in index order, so importers that renumber vertices by first use
    /// keep the order.
    std::vector<uvec3> triangles() const {
        std::vector<uvec3> all;
        all.reserve(triangleCount());
        for (std::size_t strip = 0; strip < stripCount(); ++strip) {
            for (uint32_t i = strips[strip]; i + 2 < strips[strip + 1]; i += 2) {
                all.emplace_back(i, i + 1, i + 2);
                all.emplace_back(i + 2, i + 1, i + 3);
            }
        }
        return all;
    }
};

} // namespace coif

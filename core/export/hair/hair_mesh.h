#pragma once

#include "core/base/math.h"

#include <QString>

#include <vector>

namespace coif {

/// Hair as triangles: one groom's ribbons, cards or helmet, one of its bands, or the cap on one skin.
struct HairMesh {
    enum class Kind {
        Strips, ///< Ribbons, cards and tubes.
        Cap,    ///< It lies on the skin, and fades out where the hair does.
        Helmet, ///< A solid shell in the shape of the hair.
        Band    ///< The elastic of a tie.
    };

    struct Vertex {
        vec3 position{0};
        vec3 normal{0};
        vec4 tangent{0}; ///< Along +u. cross(normal, tangent) * w is along +v.
        vec2 uv{0};      ///< v upward.
        vec2 rootUv{0};  ///< The skin's UV under the hair's root.
    };

    /// Rows of two vertices, from root to tip. A row starts on the right for someone who faces the strip with
    /// its root up.
    struct Strip {
        uint32_t firstVertex = 0;
        uint32_t rows = 2;
        uint32_t strand = 0; ///< One of the Hair's that it stands for.
        /// The strips that move as one with it, from itself on: a tube's first side has them all, and its
        /// other sides have none.
        uint32_t sides = 1;
    };

    QString name;
    Kind kind = Kind::Strips;
    std::size_t groom = 0; ///< For a cap, the first on its skin.
    std::vector<Strip> strips;
    std::vector<Vertex> vertices;
    std::vector<vec3> colors; ///< Linear, one a vertex. With a texture, they multiply it.
    /// They first use the vertices in index order, so importers that renumber vertices by first use keep the
    /// order.
    std::vector<uvec3> triangles;

    std::size_t stripCount() const { return strips.size(); }
    std::size_t vertexCount() const { return vertices.size(); }
    std::size_t triangleCount() const { return triangles.size(); }

    /// Adds a strip with its triangles and room for its vertices.
    Strip addStrip(std::size_t rows, uint32_t strand, uint32_t sides = 1) {
        const auto first = uint32_t(vertices.size());
        vertices.resize(first + 2 * rows);
        colors.resize(vertices.size());
        for (uint32_t i = first; i + 2 < vertices.size(); i += 2)
            triangles.insert(triangles.end(), {{i, i + 1, i + 2}, {i + 2, i + 1, i + 3}});
        return strips.emplace_back(Strip{first, uint32_t(rows), strand, sides});
    }
};

} // namespace coif

#pragma once

#include "core/base/color.h"
#include "core/base/math.h"
#include "core/model/mesh/part_kind.h"

#include <QImage>
#include <QStringList>

#include <vector>

namespace coif {

/// Where a part's UVs lie in its texture. All coordinates have v upward.
struct TexturePlacement {
    mat3 transform{1}; ///< The file's texture transform: an affine map of the UVs.
    /// The block of UDIM tiles that the image holds side by side. An ordinary texture is one tile.
    ivec2 firstTile{0};
    ivec2 tiles{1};

    /// From UVs to the image, which spans 0 to 1 and repeats.
    mat3 toImage() const;
};

/// A run of triangles with one name and one material.
struct MeshPart {
    QString name;
    uint32_t firstTriangle = 0;
    uint32_t triangleCount = 0;
    QImage texture;        ///< Base colour as Format_RGBA8888, top row first; null if there is none.
    bool isCutOut = false; ///< Hair cards: drawn only where the texture is opaque. Its strands run along v.
    TexturePlacement placement;
    QString textureFile; ///< With <UDIM> for a set of tiles. Empty if the texture is embedded.
    QString material;    ///< Its name, or empty.
    PartKind kind = PartKind::Skin;
    std::optional<Color> color; ///< The material's. With a texture, it tints that.
    QImage normalMap;           ///< In tangent space, with green toward +v; null if there is none.
    TexturePlacement normalPlacement;

    /// Whether the list has its name, or its material's.
    bool isAmong(const QStringList& names) const {
        return names.contains(name) || (!material.isEmpty() && names.contains(material));
    }
};

/// Triangles that wind counter-clockwise seen from outside. The parts cover them all, in order.
struct Mesh {
    std::vector<vec3> positions;
    std::vector<vec3> normals; ///< Unit length, one a vertex.
    std::vector<vec2> uvs;     ///< One a vertex, v upward; zero where the source has none.
    std::vector<vec4> colors;  ///< One a vertex as the file stores them, or empty.
    std::vector<uvec3> triangles;
    std::vector<MeshPart> parts;
    Bounds bounds;
    std::vector<vec2> textureUvs; ///< One a vertex if another UV set was chosen for `uvs`, and else empty.

    const std::vector<vec2>& uvsOfTextures() const { return textureUvs.empty() ? uvs : textureUvs; }
    /// The names of the parts and then of their materials, each once.
    QStringList partNames() const;

    /// Null for a mesh that was made without parts.
    const MeshPart* partOf(uint32_t triangle) const;
};

/// The mesh under an affine transform. If the transform mirrors, the triangles are rewound so that they still
/// face outward.
Mesh transformed(const Mesh& mesh, const mat4& transform);

} // namespace coif

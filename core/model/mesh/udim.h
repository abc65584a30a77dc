#pragma once

#include "core/model/mesh/mesh.h"

#include <array>
#include <map>
#include <optional>
#include <set>

/// UDIM gives each unit square of UV space a picture of its own. The tile at (u, v) has the number
/// 1001 + u + 10 v, for u from 0 to 9, and that number stands for <UDIM> in a file's name.
namespace coif {

enum class UdimTile : int { First = 1001 };
using UdimTiles = std::set<UdimTile>;

/// Nothing for a square that UDIM has no number for.
std::optional<UdimTile> udimTileAt(ivec2 square);
ivec2 squareOf(UdimTile tile);

/// The unit squares that a triangle's UVs reach into, not counting an overlap that is only rounding error.
/// A triangle that is partly in UDIM's range has only the squares in that range.
struct UvSquares {
    explicit UvSquares(const std::array<vec2, 3>& corners);

    /// The one that holds a point of the triangle.
    ivec2 at(vec2 uv) const;
    bool contains(ivec2 square) const { return glm::clamp(square, first, last) == square; }

    ivec2 first{0};
    ivec2 last{0};
};

/// Adds the tiles that a triangle covers. Returns false if it lies wholly outside UDIM's range.
bool addTilesUnder(const std::array<vec2, 3>& corners, UdimTiles& tiles);

/// The tiles that the mesh's UVs cover.
UdimTiles tilesUnder(const Mesh& mesh);

/// Whether the mesh has UV islands of their own in several tiles. UVs that repeat a texture run on across the
/// borders of the tiles instead.
bool isLaidOutInTiles(const Mesh& mesh);

bool hasUdimToken(const QString& path);
QString tilePath(QString pattern, UdimTile tile);
/// The tile of a name such as skin.1002.png or skin_1002.png.
std::optional<UdimTile> tileInName(const QString& path);
/// The path with <UDIM> in place of its tile's number, or before its extension if it has no number.
QString udimPattern(QString path);

/// Draws the tiles side by side in one image of Format_RGBA8888, and sets `placement` to match. Null pictures
/// and the gaps between tiles become `background`. There must be at least one tile.
QImage tileAtlas(const std::map<UdimTile, QImage>& pictures, const QColor& background,
                 TexturePlacement& placement);

} // namespace coif

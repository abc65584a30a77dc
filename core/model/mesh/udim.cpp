#include "core/model/mesh/udim.h"

#include "core/base/error.h"

#include <QColor>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace coif {
namespace {

constexpr ivec2 udimSquares{10, 100};
constexpr QLatin1StringView udimToken{"<UDIM>"};

ivec2 squareHolding(vec2 uv) {
    return glm::floor(glm::clamp(uv, -1e6f, 1e6f));
}

std::array<vec2, 3> uvCornersOf(const Mesh& mesh, uvec3 triangle) {
    return {mesh.uvs[triangle.x], mesh.uvs[triangle.y], mesh.uvs[triangle.z]};
}

bool hasUvArea(const std::array<vec2, 3>& corners) {
    const vec2 a = corners[1] - corners[0], b = corners[2] - corners[0];
    return std::isnormal(a.x * b.y - a.y * b.x);
}

QRegularExpressionMatch tileNumberIn(const QString& path) {
    static const QRegularExpression number(R"((?<=[._])(?!1000)1\d{3}(?=\.\w+$))");
    return number.match(path);
}

} // namespace

std::optional<UdimTile> udimTileAt(ivec2 square) {
    if (glm::clamp(square, ivec2(0), udimSquares - 1) != square)
        return std::nullopt;
    return UdimTile(int(UdimTile::First) + square.x + udimSquares.x * square.y);
}

ivec2 squareOf(UdimTile tile) {
    const int index = int(tile) - int(UdimTile::First);
    return {index % udimSquares.x, index / udimSquares.x};
}

UvSquares::UvSquares(const std::array<vec2, 3>& corners) {
    constexpr float slack = 1e-3f;
    const auto& [a, b, c] = corners;
    const ivec2 middle = squareHolding((a + b + c) / 3.0f);
    first = glm::min(squareHolding(glm::min(a, glm::min(b, c)) + slack), middle);
    last = glm::max(squareHolding(glm::max(a, glm::max(b, c)) - slack), middle);
    const ivec2 low = glm::max(first, 0), high = glm::min(last, udimSquares - 1);
    if (low.x <= high.x && low.y <= high.y) {
        first = low;
        last = high;
    }
}

ivec2 UvSquares::at(vec2 uv) const {
    return glm::clamp(squareHolding(uv), first, last);
}

bool addTilesUnder(const std::array<vec2, 3>& corners, UdimTiles& tiles) {
    if (!hasUvArea(corners))
        return true;
    const UvSquares squares(corners);
    if (!udimTileAt(squares.first))
        return false;
    for (int v = squares.first.y; v <= squares.last.y; ++v) {
        for (int u = squares.first.x; u <= squares.last.x; ++u)
            tiles.insert(udimTileAt({u, v}).value_or(UdimTile::First));
    }
    return true;
}

UdimTiles tilesUnder(const Mesh& mesh) {
    UdimTiles tiles;
    for (const uvec3 triangle : mesh.triangles)
        addTilesUnder(uvCornersOf(mesh, triangle), tiles);
    return tiles;
}

bool isLaidOutInTiles(const Mesh& mesh) {
    if (tilesUnder(mesh).size() < 2)
        return false;
    // A union-find of the vertices. They are split along UV seams, so each set lies in one island.
    std::vector<uint32_t> parents(mesh.uvs.size());
    std::iota(parents.begin(), parents.end(), 0u);
    const auto islandOf = [&](uint32_t vertex) {
        while (parents[vertex] != vertex)
            vertex = parents[vertex] = parents[parents[vertex]];
        return vertex;
    };
    for (const uvec3 triangle : mesh.triangles) {
        for (const uint32_t corner : {triangle.y, triangle.z}) {
            const uint32_t island = islandOf(triangle.x);
            parents[islandOf(corner)] = island;
        }
    }
    std::map<uint32_t, UdimTiles> islands;
    for (const uvec3 triangle : mesh.triangles)
        addTilesUnder(uvCornersOf(mesh, triangle), islands[islandOf(triangle.x)]);
    UdimTiles withOwnIsland;
    for (const auto& [island, tiles] : islands) {
        if (tiles.size() == 1)
            withOwnIsland.insert(*tiles.begin());
    }
    return withOwnIsland.size() > 1;
}

bool hasUdimToken(const QString& path) {
    return path.contains(udimToken, Qt::CaseInsensitive);
}

QString tilePath(QString pattern, UdimTile tile) {
    return pattern.replace(udimToken, QString::number(int(tile)), Qt::CaseInsensitive);
}

std::optional<UdimTile> tileInName(const QString& path) {
    const QRegularExpressionMatch match = tileNumberIn(path);
    return match.hasMatch() ? std::optional(UdimTile(match.captured().toInt())) : std::nullopt;
}

QString udimPattern(QString path) {
    if (hasUdimToken(path))
        return path;
    if (const QRegularExpressionMatch match = tileNumberIn(path); match.hasMatch())
        return path.replace(match.capturedStart(), match.capturedLength(), QString(udimToken));
    return path.insert(path.size() - QFileInfo(path).suffix().size(), QString(udimToken) + '.');
}

QImage tileAtlas(const std::map<UdimTile, QImage>& pictures, const QColor& background,
                 TexturePlacement& placement) {
    // Every GPU takes this side, and the count keeps an atlas within 512 MB.
    constexpr int longestSide = 16384;
    constexpr double mostTexels = 1 << 27;
    ivec2 first = udimSquares, last(0), side(1);
    for (const auto& [tile, picture] : pictures) {
        first = glm::min(first, squareOf(tile));
        last = glm::max(last, squareOf(tile));
        side = glm::max(side, ivec2(picture.width(), picture.height()));
    }
    const ivec2 tiles = last - first + 1;
    side = glm::min(side, longestSide / tiles);
    while (double(side.x * tiles.x) * (side.y * tiles.y) > mostTexels)
        side = (side + 1) / 2;

    QImage atlas(side.x * tiles.x, side.y * tiles.y, QImage::Format_RGBA8888);
    if (atlas.isNull())
        throw Error(Text::tr("There is not enough memory for the texture's UDIM tiles."));
    atlas.fill(background);
    for (const auto& [tile, picture] : pictures) {
        if (picture.isNull())
            continue;
        const QImage fitted = picture.scaled(side.x, side.y, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                  .convertToFormat(atlas.format());
        const ivec2 corner = side * ivec2(squareOf(tile).x - first.x, last.y - squareOf(tile).y);
        for (int y = 0; y < fitted.height(); ++y)
            std::copy_n(fitted.constScanLine(y), 4 * qsizetype(side.x),
                        atlas.scanLine(corner.y + y) + 4 * qsizetype(corner.x));
    }
    placement.firstTile = first;
    placement.tiles = tiles;
    return atlas;
}

} // namespace coif

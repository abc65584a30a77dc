#include "core/storage/maps/picture_files.h"

#include "core/base/error.h"
#include "core/io/disk/files.h"

#include <QDateTime>
#include <QFileInfo>

#include <algorithm>

namespace coif {
namespace {

UdimTiles requireTiles(const Mesh& mesh, QStringList& warnings) {
    UdimTiles tiles;
    const auto outside = std::ranges::count_if(mesh.triangles, [&](uvec3 corners) {
        return !addTilesUnder({mesh.uvs[corners.x], mesh.uvs[corners.y], mesh.uvs[corners.z]}, tiles);
    });
    if (outside > 0)
        warnings
            << Text::tr(
                   "%L1 of the mesh's triangles lie outside the UDIM tiles, so no tile holds their values.")
                   .arg(qlonglong(outside));
    if (tiles.empty())
        throw Error(
            Text::tr("The mesh has no UVs, or they lie outside the UDIM tiles, which run from 0 to 10 "
                     "in u and upward from 0 in v."));
    return tiles;
}

bool standsForTiles(const QString& path, const Mesh& mesh) {
    if (hasUdimToken(path))
        return true;
    if (!isLaidOutInTiles(mesh))
        return false;
    const UdimTiles tiles = tilesUnder(mesh);
    if (const std::optional<UdimTile> named = tileInName(path); named && tiles.contains(*named))
        return true;
    // If there are both tiles and one picture of this name, the later export is meant.
    const QFileInfo single(path);
    return std::ranges::any_of(tiles, [&](UdimTile tile) {
        const QFileInfo file(tilePath(udimPattern(path), tile));
        return file.isFile() && (!single.isFile() || file.lastModified() >= single.lastModified());
    });
}

/// Empty if the picture is no part's texture.
std::vector<mat3> transformsFor(const QString& path, const Mesh& mesh) {
    const QString real = realPath(path);
    std::vector<mat3> transforms;
    for (std::size_t i = 0; i < mesh.parts.size(); ++i) {
        if (const MeshPart& part = mesh.parts[i];
            !part.textureFile.isEmpty() && realPath(part.textureFile) == real) {
            transforms.resize(mesh.parts.size(), mat3(1));
            transforms[i] = part.placement.transform;
        }
    }
    return transforms;
}

} // namespace

std::vector<PictureFile> picturesToWrite(const QString& path, const Mesh& mesh, QStringList& warnings) {
    if (!hasUdimToken(path) && !isLaidOutInTiles(mesh))
        return {{.path = path}};
    std::vector<PictureFile> files;
    for (const UdimTile tile : requireTiles(mesh, warnings))
        files.push_back({tilePath(udimPattern(path), tile), tile});
    return files;
}

MapPictures readMapPictures(const QString& path, Channel channel, const Mesh& mesh, QStringList& warnings) {
    if (!standsForTiles(path, mesh))
        return {readMapImage(path, channel), transformsFor(path, mesh)};
    const QString pattern = udimPattern(path);
    if (!hasUdimToken(path) && !tileInName(path) && QFileInfo(path).isFile())
        warnings << Text::tr("The tiles %1 were read in place of %2, since they are newer. To read that "
                             "picture, rename it.")
                        .arg(pattern, path);
    std::map<UdimTile, MapImage> images;
    QStringList missing;
    for (const UdimTile tile : requireTiles(mesh, warnings)) {
        if (const QString file = tilePath(pattern, tile); QFileInfo::exists(file))
            images[tile] = readMapImage(file, channel);
        else
            missing << QString::number(int(tile));
    }
    if (images.empty())
        throw Error(Text::tr("Cannot read %1: there is no picture for any of the mesh's tiles, which are %2.")
                        .arg(pattern, missing.join(", ")));
    if (!missing.isEmpty())
        warnings << Text::tr("%1 has no picture for these tiles, so the map is 0 on them: %2.")
                        .arg(pattern, missing.join(", "));
    return {std::move(images), transformsFor(pattern, mesh)};
}

} // namespace coif

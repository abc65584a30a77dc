#pragma once

#include "core/storage/maps/through_uvs.h"

/// Which files a map's path stands for: one picture, or a set of UDIM tiles.
namespace coif {

struct PictureFile {
    QString path;
    std::optional<UdimTile> tile;
};

/// One file for each tile if the path has <UDIM> in it or the mesh is laid out in tiles, since one picture
/// would mix their values. Otherwise the path itself.
std::vector<PictureFile> picturesToWrite(const QString& path, const Mesh& mesh, QStringList& warnings);

/// Reads what picturesToWrite() names for the same path, or the set that a tile's path belongs to. A part of
/// the mesh whose own texture this is reads it through that texture's transform.
MapPictures readMapPictures(const QString& path, Channel channel, const Mesh& mesh, QStringList& warnings);

} // namespace coif

#pragma once

#include "core/io/disk/file_set.h"
#include "render/common/frame_types.h"

#include <QImage>

namespace coif {

/// Whether the path names an OpenEXR file, which takes a float picture. Any other is written as PNG.
bool isLinearFile(const QString& path);

void addPicture(FileSet& files, const QString& path, const QImage& picture);

/// The path of a render pass, beside the picture: a.albedo.exr for a.exr.
QString passPath(const QString& picturePath, View pass);

/// Takes a float picture. EXR gets normals from -1 to 1 and depth in metres. PNG gets albedo as sRGB, normals
/// as 0.5 + 0.5 n, and depth in 16 bits from white for the nearest to dark for the furthest.
void addPass(FileSet& files, const QString& path, View pass, QImage picture);

} // namespace coif

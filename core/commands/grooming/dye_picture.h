#pragma once

#include "core/commands/command.h"
#include "core/model/paint/paint_map.h"
#include "core/storage/maps/picture_files.h"

#include <array>

/// Converts between PaintAndSculpt::dye and a picture over the mesh's UVs. The picture is in sRGB, and its
/// alpha is the dye's opacity.
namespace coif {

class FileSet;
class Surface;

/// A picture with no alpha dyes all the hair.
std::array<PaintMap, 3> readDyePicture(const QString& path, const Surface& surface, Call& call);

void addDyePicture(FileSet& files, const PictureFile& picture, std::span<const PaintMap> dye,
                   const Mesh& mesh, int side, bool isDeep, Call& call);

} // namespace coif

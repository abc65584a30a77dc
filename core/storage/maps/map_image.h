#pragma once

#include "core/io/disk/file_set.h"
#include "core/storage/maps/encoding.h"

#include <QStringList>

#include <span>
#include <vector>

namespace coif {

/// One channel of a picture, with the bottom row first, as v runs.
struct MapImage {
    static constexpr float white = 65535;

    ivec2 size{0};
    std::vector<std::uint16_t> levels;
    bool isDeep = false; ///< The file had more than 8 bits a channel.

    std::uint16_t at(int x, int y) const { return levels[std::size_t(y) * size.x + x]; }
};

/// Lower case and without the dot.
QStringList readableImageExtensions();
QStringList writableImageExtensions();

/// Throws an Error that names the file and the cause.
MapImage readMapImage(const QString& path, Channel channel);

/// Throws an Error if the format that the path's extension picks cannot hold the encoding.
void checkImageCanHold(const QString& path, const MapEncoding& encoding);

/// `values` is a square, with the bottom row first.
void addMapImage(FileSet& files, const QString& path, std::span<const float> values, int side,
                 const MapEncoding& encoding);

} // namespace coif

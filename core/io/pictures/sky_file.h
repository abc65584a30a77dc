#pragma once

#include <QImage>

namespace coif {

/// A panorama of radiance: longitude runs across it, with -Z in the middle, and its top row is straight up.
struct SkyImage {
    /// A float picture, with no value that is negative or not finite.
    QImage radiance;
};

/// A .hdr or .exr file. One that is wider than 4096 pixels is averaged down, which keeps its energy. Throws
/// an Error that names the file and the cause.
SkyImage readSky(const QString& path);

} // namespace coif

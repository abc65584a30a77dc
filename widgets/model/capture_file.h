#pragma once

#include <QImage>

namespace coif {

/// A capture as the screen can show it, no longer than `longestSide`. An EXR is only encoded as sRGB, as a
/// compositor would show it. Throws an Error that names the file.
QImage readCapture(const QString& path, int longestSide);

/// `path` with the lowest number that no file has yet, so that one capture does not replace the last.
QString unusedCapturePath(const QString& path);

} // namespace coif

#pragma once

#include <QImage>

namespace coif {

/// A capture as the screen can show it, no longer than `longestSide`. An EXR is only encoded as sRGB, as a
/// compositor would show it. Throws an Error that names the file.
QImage readCapture(const QString& path, int longestSide);

/// `path` with the lowest number that no file has yet, so that one capture does not replace the last.
QString unusedCapturePath(const QString& path);
/// Likewise for a video or a sequence of pictures.
QString unusedRecordingPath(const QString& path);

/// The video itself, or the sequence's first frame.
QString firstFileOfRecording(const QString& path);

} // namespace coif

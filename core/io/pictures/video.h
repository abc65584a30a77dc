#pragma once

#include "core/base/progress.h"

#include <QImage>
#include <QStringList>

#include <memory>

namespace coif {

class FileSet;

bool hasFfmpeg();
/// Lower case and without the dot, the most widely played first.
const QStringList& videoExtensions();
bool isVideoFile(const QString& path);

/// The file of a frame, counted from 1: shot.png has shot_0001.png, and shot.###.png has shot.001.png.
QString framePath(const QString& path, int frame);

/// Pipes frames to FFmpeg. Every member throws an Error that names the file and the cause.
class VideoWriter {
public:
    VideoWriter(const QString& path, QSize size, double fps, bool keepsAlpha);
    ~VideoWriter();

    void add(const QImage& frame, const Progress& progress);
    /// Waits for the video, and adds it to `files`.
    void finish(FileSet& files, const Progress& progress);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace coif

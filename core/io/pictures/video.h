#pragma once

#include "core/base/progress.h"

#include <QImage>
#include <QStringList>

#include <memory>

namespace coif {

bool hasFfmpeg();
/// Lower case and without the dot, the most widely played first.
const QStringList& videoExtensions();
bool isVideoFile(const QString& path);

/// The file of a frame, counted from 1: shot.png has shot_0001.png, and shot.###.png has shot.001.png.
QString framePath(const QString& path, int frame);

/// Pipes frames to FFmpeg. Nothing replaces the file until finish(). Every member throws an Error that names
/// the file and the cause.
class VideoWriter {
public:
    VideoWriter(const QString& path, QSize size, double fps, bool keepsAlpha);
    ~VideoWriter();

    void add(const QImage& frame, const Progress& progress);
    void finish(const Progress& progress);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace coif

#pragma once

#include "core/storage/project/presets.h"
#include "widgets/model/session/job.h"

#include <QImage>
#include <QPointer>

namespace coif {

class Gpu;

/// Pictures of presets by the real renderer, made one at a time in the background and kept on disk.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    Thumbnails(const Gpu& gpu, QObject* parent);
    ~Thumbnails() override;

    /// Replaces any earlier request. Cached thumbnails are delivered first; the rest wait for
    /// allowRendering().
    void request(std::vector<Preset> presets);
    /// With false, rendering pauses after the current sample and leaves the GPU to the viewport.
    void allowRendering(bool allowed) { m_mayRender = allowed; }

Q_SIGNALS:
    void ready(const QString& preset, const QImage& picture);
    void failed(const QString& message);

private:
    void produce(const std::vector<Preset>& presets, const Progress& progress);
    void waitForTurn(const Progress& progress) const;
    void startPending();

    const Gpu& m_gpu;
    std::atomic<bool> m_mayRender = false;
    std::optional<std::vector<Preset>> m_pending;
    QPointer<Job> m_job;
};

} // namespace coif

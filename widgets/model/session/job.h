#pragma once

#include "core/base/progress.h"

#include <QObject>

#include <memory>

class QThread;

namespace coif {

/// Work on a thread of its own. Every signal arrives on the UI thread, and the job deletes itself after
/// `ended`. Deleting it sooner cancels it and waits.
class Job : public QObject {
    Q_OBJECT

public:
    /// What to do with the result, back on the UI thread.
    using Continuation = std::function<void()>;
    using Work = std::function<Continuation(const Progress&)>;

    /// The continuation is dropped if `receiver` has gone by then.
    Job(QString title, QObject* receiver, Work work, QObject* parent);
    ~Job() override;

    void cancel();

    bool isRunning() const { return m_isRunning; }
    /// A cancelled job runs on until its work next checks for cancellation.
    bool isCancelled() const { return m_isCancelled; }

    /// The latest activity that the work reported, or else the title.
    QString activity() const { return m_activity; }
    /// Negative until the work has reported one.
    float fraction() const { return m_fraction; }

Q_SIGNALS:
    void progressed();
    void failed(const QString& message);
    /// Emitted whether the job finished, failed or was cancelled.
    void ended();

private:
    Continuation perform(const Work& work);
    void relayProgress(const QString& activity, float fraction);

    QString m_activity;
    float m_fraction = -1;
    bool m_isRunning = true;
    bool m_isCancelled = false;
    std::atomic<bool> m_isRelaying = false;
    Progress m_progress;
    Continuation m_continuation;
    std::unique_ptr<QThread> m_thread;
};

/// What to tell the user about the exception that is being handled.
QString currentFailure();

} // namespace coif

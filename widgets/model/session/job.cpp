#include "widgets/model/session/job.h"

#include "core/base/error.h"

#include <QPointer>
#include <QThread>

namespace coif {

Job::Job(QString title, QObject* receiver, Work work, QObject* parent)
    : QObject(parent), m_activity(std::move(title)),
      m_progress([this](const QString& activity, float fraction) { relayProgress(activity, fraction); }),
      m_thread(QThread::create([this, task = std::move(work)] { m_continuation = perform(task); })) {
    connect(m_thread.get(), &QThread::finished, this, [this, guard = QPointer<QObject>(receiver)] {
        m_isRunning = false;
        if (m_continuation && guard)
            m_continuation();
        Q_EMIT ended();
        deleteLater();
    });
    // Mesh parsers recurse deeply, and macOS gives a secondary thread only 512 KiB.
    m_thread->setStackSize(8 << 20);
    m_thread->start();
}

Job::~Job() {
    m_progress.cancel();
    m_thread->wait();
}

void Job::cancel() {
    m_progress.cancel();
    m_isCancelled = true;
    Q_EMIT progressed();
}

Job::Continuation Job::perform(const Work& work) {
    try {
        return work(m_progress);
    } catch (const Cancelled&) {
        return {};
    } catch (const std::exception&) {
        return [this, message = currentFailure()] { Q_EMIT failed(message); };
    }
}

void Job::relayProgress(const QString& activity, float fraction) {
    // One report in flight at a time, so that a tight loop cannot flood the UI thread.
    if (m_isRelaying.exchange(true))
        return;
    QMetaObject::invokeMethod(
        this,
        [this, activity, fraction] {
            m_activity = activity;
            m_fraction = fraction;
            m_isRelaying = false;
            Q_EMIT progressed();
        },
        Qt::QueuedConnection);
}

QString currentFailure() {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        return Text::tr("There is not enough memory for this.");
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
}

} // namespace coif

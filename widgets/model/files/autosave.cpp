#include "widgets/model/files/autosave.h"

#include "widgets/model/session/workspace.h"

namespace coif {

Autosave::Autosave(Workspace& workspace, const QString& folder, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_copy(RecoveryCopy::create(folder)) {
    m_disk.setMaxThreadCount(1);
    m_disk.setExpiryTimeout(-1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::seconds(2));
    m_delay.callOnTimeout(this, &Autosave::write);
    connect(&workspace, &Workspace::changed, this, &Autosave::follow);
}

bool Autosave::recover(std::shared_ptr<RecoveryCopy> copy) {
    Document recovered;
    try {
        recovered = copy->read();
    } catch (const std::exception&) {
        m_workspace.announce(Severity::Error, currentFailure());
        return false;
    }
    m_workspace.queue().startOver([this, recovered, claimed = std::move(copy)](EditTurn&) {
        m_workspace.session().recover(recovered, claimed->projectFile(), claimed->projectDigest());
        drop();
        m_copy = claimed;
        m_copied = recovered;
    });
    m_workspace.announce(Severity::Done, tr("Recovered. Save to keep it."));
    return true;
}

void Autosave::finish() {
    m_workspace.disconnect(this);
    drop();
    m_disk.waitForDone();
}

void Autosave::follow() {
    if (!m_workspace.session().isModified())
        drop();
    // Do not restart a running timer, or continuous editing would never be autosaved.
    else if (!m_delay.isActive() && m_copied != m_workspace.document())
        m_delay.start();
}

void Autosave::write() {
    if (!m_workspace.session().isModified())
        return;
    m_copied = m_workspace.document();
    m_disk.start([this, path = m_workspace.session().projectPath(),
                  digest = m_workspace.session().fileDigest(), copy = m_copy,
                  document = m_workspace.document()] {
        QString failure;
        try {
            copy->write(document, path, digest);
        } catch (const std::exception&) {
            failure = currentFailure();
        }
        QMetaObject::invokeMethod(this, [this, failure] { reportOutcome(failure); }, Qt::QueuedConnection);
    });
}

void Autosave::drop() {
    m_delay.stop();
    if (std::exchange(m_copied, std::nullopt))
        m_disk.start([copy = m_copy] { copy->remove(); });
}

void Autosave::reportOutcome(const QString& failure) {
    const bool wasFailing = std::exchange(m_isFailing, !failure.isEmpty());
    if (m_isFailing && !wasFailing)
        m_workspace.announce(Severity::Note,
                             tr("No recovery copy can be kept, so save often. %1").arg(failure));
}

} // namespace coif

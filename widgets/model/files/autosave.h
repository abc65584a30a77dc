#pragma once

#include "widgets/model/files/recovery_copy.h"

#include <QThreadPool>
#include <QTimer>

namespace coif {

class Workspace;

/// Keeps a recovery copy while the document is modified. Only finish() counts as a clean exit: an Autosave
/// that is destroyed without it leaves the copy on disk.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Workspace& workspace, const QString& folder, QObject* parent);

    /// Loads the copy into the workspace, and autosaves to that copy from then on. If the copy cannot be
    /// read, announces why and returns false.
    bool recover(std::shared_ptr<RecoveryCopy> copy);
    /// Removes the copy and makes no more.
    void finish();

private:
    void follow();
    void write();
    void drop();
    void reportOutcome(const QString& failure);

    Workspace& m_workspace;
    std::shared_ptr<RecoveryCopy> m_copy; ///< Its files are touched only through m_disk.
    std::optional<Document> m_copied;
    bool m_isFailing = false;
    QTimer m_delay;
    QThreadPool m_disk; ///< One thread, so that a removal cannot overtake a write.
};

} // namespace coif

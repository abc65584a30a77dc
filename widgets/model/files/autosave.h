#pragma once

#include "widgets/model/files/recovery_copy.h"

#include <QThreadPool>
#include <QTimer>

namespace coif {

class Workspace;

/// Keeps a recovery copy for as long as the document is modified. Only `finish` counts as a clean exit:
/// destroyed without it, this leaves the copy behind.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Workspace& workspace, const QString& folder, QObject* parent);

    /// Starts the workspace on the copy's work, and goes on in that copy. If it cannot be read, announces why
    /// and returns false.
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

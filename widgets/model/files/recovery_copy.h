#pragma once

#include "core/model/scene/document.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>

namespace coif {

/// One editor's unsaved work on disk: an ordinary project file, a file that records the original project's
/// path, and a lock file that tells other editors whether the owner is still running. The destructor releases
/// the lock and leaves the other files.
class RecoveryCopy {
public:
    /// Creates a copy with a unique name. Nothing is on disk until write().
    static std::shared_ptr<RecoveryCopy> create(const QString& folder);
    /// Locks and returns the copies whose editors are no longer running, newest first.
    static QList<std::shared_ptr<RecoveryCopy>> claimAbandoned(const QString& folder);

    /// `stem` is the files' path without an extension.
    explicit RecoveryCopy(QString stem);

    /// These throw an Error that names the cause.
    void write(const Document& document, const QString& projectFile, const QByteArray& projectDigest);
    Document read() const;

    /// Empty for work that was never saved.
    QString projectFile() const;
    /// The digest of projectFile() as the editor last knew it, to detect a later save by another program.
    QByteArray projectDigest() const;
    QDateTime time() const;
    void remove();

private:
    QString sceneFile() const { return m_stem + ".coif"; }
    QString originFile() const { return m_stem + ".origin"; }
    QString digestFile() const { return m_stem + ".digest"; }

    QString m_stem;
    QLockFile m_lock;
};

/// COIF_RECOVERY_DIR, or else `recovery` in the user's application data.
QString userRecoveryFolder();

} // namespace coif

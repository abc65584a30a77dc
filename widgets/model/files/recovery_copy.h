#pragma once

#include "core/model/scene/document.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>

namespace coif {

/// One editor's unsaved work on disk: an ordinary project, a note of where it belongs, and a lock that tells
/// other editors whether its owner lives. Destroying this releases the lock and leaves the work.
class RecoveryCopy {
public:
    /// Under a new name. Nothing is on disk until it is written.
    static std::shared_ptr<RecoveryCopy> create(const QString& folder);
    /// Those whose editors are gone, newest first, and now locked by this one.
    static QList<std::shared_ptr<RecoveryCopy>> claimAbandoned(const QString& folder);

    /// `stem` is the files' path without an extension.
    explicit RecoveryCopy(QString stem);

    /// These throw an Error that names the cause.
    void write(const Document& document, const QString& projectFile, const QByteArray& projectDigest);
    Document read() const;

    /// Empty for work that was never saved.
    QString projectFile() const;
    /// Of that file as the editor knew it, which tells whether another program has saved it since.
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

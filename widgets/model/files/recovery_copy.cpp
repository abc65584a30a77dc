#include "widgets/model/files/recovery_copy.h"

#include "core/base/error.h"
#include "core/io/disk/files.h"
#include "core/storage/project/project_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace coif {

std::shared_ptr<RecoveryCopy> RecoveryCopy::create(const QString& folder) {
    return std::make_shared<RecoveryCopy>(
        QDir(folder).absoluteFilePath(QUuid::createUuid().toString(QUuid::Id128)));
}

QList<std::shared_ptr<RecoveryCopy>> RecoveryCopy::claimAbandoned(const QString& folder) {
    QList<std::shared_ptr<RecoveryCopy>> copies;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.coif"}, QDir::Files, QDir::Time)) {
        auto copy = std::make_shared<RecoveryCopy>(file.dir().absoluteFilePath(file.completeBaseName()));
        // A project without an origin file is not a recovery copy, so it must be neither offered nor deleted.
        if (copy->m_lock.tryLock() && QFileInfo::exists(copy->originFile()))
            copies.append(std::move(copy));
    }
    return copies;
}

RecoveryCopy::RecoveryCopy(QString stem) : m_stem(std::move(stem)), m_lock(m_stem + ".lock") {
    // The lock file never expires with age; it is stale only once its process has ended.
    m_lock.setStaleLockTime(0);
}

void RecoveryCopy::write(const Document& document, const QString& projectFile,
                         const QByteArray& projectDigest) {
    const QString folder = QFileInfo(m_stem).path();
    if (!m_lock.isLocked() && !(QDir().mkpath(folder) && m_lock.tryLock()))
        throw Error(Text::tr("Cannot write in %1.").arg(QDir::toNativeSeparators(folder)));
    writeFileAtomically(originFile(), InputFiles::none(), projectFile.toUtf8());
    writeFileAtomically(digestFile(), InputFiles::none(), projectDigest);
    writeProject(sceneFile(), document);
}

Document RecoveryCopy::read() const {
    return readProject(sceneFile());
}

QString RecoveryCopy::projectFile() const {
    QFile note(originFile());
    return note.open(QIODevice::ReadOnly) ? QString::fromUtf8(note.readAll()) : QString();
}

QByteArray RecoveryCopy::projectDigest() const {
    QFile note(digestFile());
    return note.open(QIODevice::ReadOnly) ? note.readAll() : QByteArray();
}

QDateTime RecoveryCopy::time() const {
    return QFileInfo(sceneFile()).lastModified();
}

void RecoveryCopy::remove() {
    QFile::remove(sceneFile());
    QFile::remove(originFile());
    QFile::remove(digestFile());
    m_lock.unlock();
}

QString userRecoveryFolder() {
    const QString chosen = qEnvironmentVariable("COIF_RECOVERY_DIR");
    return chosen.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery"
                            : chosen;
}

} // namespace coif

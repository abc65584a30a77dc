#include "core/io/disk/scratch_folder.h"

#include "core/base/error.h"

#include <QDir>
#include <QUuid>

#include <chrono>

namespace coif {
namespace {

constexpr QLatin1StringView scratchPrefix(".coif-scratch-");
constexpr QLatin1StringView lockSuffix(".lock");

/// QLockFile knows at once that a process on this computer has ended. For another computer's it goes by age.
constexpr std::chrono::days longestScratchUse(7);

} // namespace

ScratchFolder::ScratchFolder(const QString& parentFolder)
    : m_path(QDir(parentFolder).absoluteFilePath(scratchPrefix + QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(m_path + lockSuffix) {
    removeAbandoned(parentFolder);
    // If the lock file cannot be written, creating the folder fails too, and with a clearer message.
    m_lock.tryLock();
    if (!QDir().mkdir(m_path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        throw Error(qt_error_string() + u'.');
}

ScratchFolder::~ScratchFolder() {
    QDir(m_path).removeRecursively();
}

void ScratchFolder::removeAbandoned(const QString& parentFolder) {
    const QDir parent(parentFolder);
    for (const QString& name : parent.entryList({QString(scratchPrefix) + u'*' + lockSuffix},
                                                QDir::Files | QDir::Hidden, QDir::Unsorted)) {
        QLockFile lock(parent.filePath(name));
        lock.setStaleLockTime(longestScratchUse);
        const QString folder = parent.filePath(name.chopped(lockSuffix.size()));
        if (lock.tryLock() && !QFileInfo(folder).isSymLink())
            QDir(folder).removeRecursively();
    }
}

} // namespace coif

#include "core/io/disk/read_record.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QTimeZone>

namespace coif {

FileStamp FileStamp::of(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() ? FileStamp{file.size(), file.lastModified(QTimeZone::UTC).toMSecsSinceEpoch()}
                         : FileStamp();
}

void FilesRead::note(const QString& path) {
    // Not absoluteFilePath(), which drops "folder/.." although the folder may be a link.
    const QString absolute = QDir::isAbsolutePath(path) ? path : QDir::current().filePath(path);
    if (!stamps.contains(absolute))
        stamps[absolute] = FileStamp::of(absolute);
}

std::uint64_t ReadRecord::revision(const QString& path) {
    const Entry known = entryOf(path);
    FilesRead now;
    now.note(path);
    for (const auto& [file, stamp] : known.files.stamps)
        now.note(file);
    if (now.stamps == known.files.stamps)
        return known.revision;

    const std::scoped_lock lock(m_mutex);
    Entry& entry = m_entries[path];
    // Another thread may have seen the same change meanwhile.
    if (entry.revision == known.revision)
        entry = {known.revision + 1, std::move(now)};
    return entry.revision;
}

FilesRead ReadRecord::filesOf(const QString& path) const {
    return entryOf(path).files;
}

bool ReadRecord::isUpToDate(const QString& path) {
    revision(path);
    return entryOf(path).isComplete;
}

ReadRecord::Entry ReadRecord::entryOf(const QString& path) const {
    const std::scoped_lock lock(m_mutex);
    const auto found = m_entries.find(path);
    return found == m_entries.end() ? Entry() : found->second;
}

void ReadRecord::store(const QString& path, std::uint64_t atRevision, FilesRead files, bool isComplete) {
    const std::scoped_lock lock(m_mutex);
    Entry& entry = m_entries[path];
    if (entry.revision != atRevision)
        return;
    // A revision keeps the stamps that it began with. After a failed read the earlier side files stay listed,
    // as the reader may have stopped before opening them.
    for (const auto& [file, stamp] : entry.files.stamps) {
        if (!isComplete || files.stamps.contains(file))
            files.stamps[file] = stamp;
    }
    entry.files = std::move(files);
    entry.isComplete = entry.isComplete || isComplete;
}

} // namespace coif

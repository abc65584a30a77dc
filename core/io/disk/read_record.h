#pragma once

#include "core/base/error.h"

#include <QString>

#include <cstdint>
#include <map>
#include <mutex>

namespace coif {

/// Differs once a file has been changed, made or removed.
struct FileStamp {
    qint64 bytes = -1; ///< -1 if the file is missing.
    qint64 modifiedMs = 0;

    static FileStamp of(const QString& path);
    bool operator==(const FileStamp&) const = default;
};

/// The files that a reader opened, or looked for in vain.
struct FilesRead {
    std::map<QString, FileStamp> stamps; ///< By absolute path, as each was when it was first noted.

    /// Call it before the file is opened, so that a change during the read shows as a change later.
    void note(const QString& path);
};

/// For each mesh, strand file and sky that has been read: the files that it was read from. The caches,
/// reloading and the protection of inputs from being overwritten all use this record. Any thread may call any
/// member.
class ReadRecord {
public:
    /// Looks at the disk. The number rises whenever the file, or one that it refers to, has changed.
    std::uint64_t revision(const QString& path);

    /// Returns what `reader(FilesRead&)` does, and records the files that it notes.
    template <class Reader>
    auto read(const QString& path, std::uint64_t atRevision, const Reader& reader) {
        FilesRead files;
        files.note(path);
        try {
            auto result = reader(files);
            store(path, atRevision, std::move(files), true);
            return result;
        } catch (const Error&) {
            // The cause may be a missing or damaged side file, whose repair must then count as a change.
            store(path, atRevision, std::move(files), false);
            throw;
        }
    }

    /// The file and its side files, as they were last read. Empty if it never was.
    FilesRead filesOf(const QString& path) const;

    /// Looks at the disk. Whether the file has been read to its end since it or a side file last changed.
    bool isUpToDate(const QString& path);

private:
    struct Entry {
        std::uint64_t revision = 0;
        FilesRead files;
        bool isComplete = false;
    };

    Entry entryOf(const QString& path) const;
    void store(const QString& path, std::uint64_t atRevision, FilesRead files, bool isComplete);

    mutable std::mutex m_mutex; ///< Never held during disk access.
    std::map<QString, Entry> m_entries;
};

} // namespace coif

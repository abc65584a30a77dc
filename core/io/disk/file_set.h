#pragma once

#include "core/io/disk/input_files.h"

#include <QIODevice>
#include <QSet>
#include <QStringList>

#include <functional>
#include <vector>

namespace coif {

/// All of Coif's files are saved through this class. No file replaces an existing one until all are on disk,
/// so an Error, a full disk or a cancellation before commit() leaves the old set whole. Saving to a link
/// replaces its target, and keeps the link.
class FileSet {
public:
    enum class Mode { Write, OnlyCount };

    explicit FileSet(InputFiles inputs, Mode mode = Mode::Write);
    ~FileSet();

    /// Makes missing folders. Throws an Error that names the file and the cause, also if it is one of the
    /// inputs.
    void add(const QString& path, const std::function<void(QIODevice&)>& write);
    void add(const QString& path, QByteArrayView bytes);
    /// Puts in place the files that were added since the last call.
    void commit();

    const QStringList& paths() const { return m_paths; }
    qint64 bytes() const { return m_bytes; }

private:
    struct PendingFile;

    InputFiles m_inputs;
    Mode m_mode;
    QStringList m_paths;
    qint64 m_bytes = 0;
    QSet<QString> m_tidiedFolders;
    std::vector<PendingFile> m_pending;
};

} // namespace coif

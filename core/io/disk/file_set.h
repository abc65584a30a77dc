#pragma once

#include <QIODevice>
#include <QStringList>

#include <functional>
#include <memory>
#include <vector>

namespace coif {

class SaveFile;

/// Files that belong together. None replaces what is there until all are on disk, so an Error, a full disk or
/// a cancellation before commit() leaves the old set whole.
class FileSet {
public:
    enum class Mode { Write, OnlyCount };

    explicit FileSet(Mode mode);
    ~FileSet();

    /// Makes missing folders. Throws an Error that names the file and the cause.
    void add(const QString& path, const std::function<void(QIODevice&)>& write);
    void add(const QString& path, QByteArrayView bytes);
    void commit();

    const QStringList& paths() const { return m_paths; }
    qint64 bytes() const { return m_bytes; }

private:
    Mode m_mode;
    QStringList m_paths;
    qint64 m_bytes = 0;
    std::vector<std::unique_ptr<SaveFile>> m_files;
};

} // namespace coif

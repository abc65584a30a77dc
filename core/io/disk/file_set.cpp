#include "core/io/disk/file_set.h"

#include "core/io/disk/files.h"
#include "core/io/disk/scratch_folder.h"

#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>
#include <memory>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace coif {
namespace {

/// When the disk fills up partway through a large write, QSaveFile records no error and would commit half a
/// file; for a buffered write it records no cause. Retrying the rest of the write reveals the error and its
/// cause.
class SaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    /// Whether every byte so far has been written. If not, errorString() says why.
    bool flushAll() {
        if (!flush()) {
            flush();
            return false;
        }
        return error() == NoError;
    }

    /// As flushAll, and waits for the disk: some file systems only then find that they are full.
    bool flushToDisk() {
        if (!flushAll())
            return false;
#ifdef Q_OS_UNIX
        if (fsync(handle()) != 0 && (errno == ENOSPC || errno == EDQUOT || errno == EIO)) {
            setErrorString(qt_error_string(errno));
            return false;
        }
#endif
        return true;
    }

    bool seek(qint64 position) override { return flushAll() && QSaveFile::seek(position); }

protected:
    qint64 writeData(const char* bytes, qint64 count) override {
        for (qint64 done = 0; done < count;) {
            const qint64 written = QSaveFile::writeData(bytes + done, count - done);
            if (written <= 0) {
                flush();
                return -1;
            }
            done += written;
        }
        return count;
    }
};

class ByteCounter : public QIODevice {
public:
    explicit ByteCounter(qint64& count) : m_count(count) { QIODevice::open(WriteOnly); }

private:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* /*data*/, qint64 size) override {
        m_count += size;
        return size;
    }

    qint64& m_count;
};

} // namespace

struct FileSet::PendingFile {
    QString path; ///< As the caller spelled it, for messages.
    std::unique_ptr<SaveFile> file;
};

FileSet::FileSet(InputFiles inputs, Mode mode) : m_inputs(std::move(inputs)), m_mode(mode) {}

FileSet::~FileSet() = default;

void FileSet::add(const QString& path, const std::function<void(QIODevice&)>& write) {
    m_inputs.refuseToReplace(path);
    m_paths << path;
    if (m_mode == Mode::OnlyCount) {
        ByteCounter counter(m_bytes);
        write(counter);
        return;
    }
    makeFolderOf(path);
    // QSaveFile would follow a link by its text, which leads astray when a link in a linked folder has "..".
    const QString target = realPath(path);
    if (const QString folder = QFileInfo(target).path(); !m_tidiedFolders.contains(folder)) {
        ScratchFolder::removeAbandoned(folder);
        m_tidiedFolders.insert(folder);
    }
    auto file = std::make_unique<SaveFile>(target);
    if (!file->open(QIODevice::WriteOnly))
        throw cannotWrite(path, file->errorString());
    write(*file);
    if (!file->flushToDisk())
        throw cannotWrite(path, file->errorString());
    m_bytes += file->size();
    m_pending.push_back({path, std::move(file)});
}

void FileSet::add(const QString& path, QByteArrayView bytes) {
    add(path, [&](QIODevice& file) { file.write(bytes.data(), bytes.size()); });
}

void FileSet::commit() {
    for (const auto& [path, file] : m_pending) {
        if (!file->commit())
            throw cannotWrite(path, file->errorString());
    }
    m_pending.clear();
}

} // namespace coif

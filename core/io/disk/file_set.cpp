#include "core/io/disk/file_set.h"

#include "core/base/error.h"
#include "core/io/disk/files.h"
#include "core/io/disk/save_file.h"

#include <cerrno>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace coif {
namespace {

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

[[noreturn]] void refuse(const SaveFile& file, const QString& cause) {
    throw Error(Text::tr("Cannot write %1: %2.").arg(file.fileName(), cause));
}

} // namespace

FileSet::FileSet(Mode mode) : m_mode(mode) {}

FileSet::~FileSet() = default;

void FileSet::add(const QString& path, const std::function<void(QIODevice&)>& write) {
    m_paths << path;
    if (m_mode == Mode::OnlyCount) {
        ByteCounter counter(m_bytes);
        write(counter);
        return;
    }
    makeFolderOf(path);
    SaveFile& file = *m_files.emplace_back(std::make_unique<SaveFile>(path));
    if (!file.open(QIODevice::WriteOnly))
        refuse(file, file.errorString());
    write(file);
    if (!file.flushAll())
        refuse(file, file.errorString());
#ifdef Q_OS_UNIX
    // Some file systems only now find that they are full.
    if (fsync(file.handle()) != 0 && (errno == ENOSPC || errno == EDQUOT || errno == EIO))
        refuse(file, qt_error_string(errno));
#endif
    m_bytes += file.size();
}

void FileSet::add(const QString& path, QByteArrayView bytes) {
    add(path, [&](QIODevice& file) { file.write(bytes.data(), bytes.size()); });
}

void FileSet::commit() {
    for (const std::unique_ptr<SaveFile>& file : m_files) {
        if (!file->commit())
            refuse(*file, file->errorString());
    }
    m_files.clear();
}

} // namespace coif

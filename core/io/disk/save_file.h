#pragma once

#include <QSaveFile>

namespace coif {

/// When the disk fills up partway through a large write, QSaveFile notes no error and would commit half a
/// file; for a buffered write it notes no cause. Trying the rest brings out both.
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

} // namespace coif

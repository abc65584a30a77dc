#pragma once

#include <QFile>

namespace coif::test {

/// Returns the path. Unlike the product's writes, it does not wait for the disk, as overwriting would.
inline QString written(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    file.remove();
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

} // namespace coif::test

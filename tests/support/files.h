#pragma once

#include "core/io/disk/files.h"
#include "core/io/json/json.h"

#include <QFile>

// A test sets up and changes the very files that the product must not replace, so it names no inputs.
namespace coif {

inline void writeFileAtomically(const QString& path, QByteArrayView bytes) {
    writeFileAtomically(path, InputFiles::none(), bytes);
}

inline void writeJsonFile(const QString& path, const Json& json) {
    writeJsonFile(path, InputFiles::none(), json);
}

} // namespace coif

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

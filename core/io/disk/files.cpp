#include "core/io/disk/files.h"

#include "core/base/error.h"
#include "core/io/disk/save_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace coif {

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (QFileInfo(path).isDir())
        throw Error(Text::tr("Cannot read %1: it is a folder.").arg(path));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Text::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    return file.readAll();
}

void makeFolderOf(const QString& path) {
    const QString folder = QFileInfo(path).absolutePath();
    if (!QDir().mkpath(folder))
        throw Error(Text::tr("Cannot write %1: the folder %2 cannot be made.").arg(path, folder));
}

void writeFileAtomically(const QString& path, const std::function<void(QIODevice&)>& write) {
    makeFolderOf(path);
    SaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        if (file.flushAll() && file.commit())
            return;
    }
    throw Error(Text::tr("Cannot write %1: %2.").arg(path, file.errorString()));
}

void writeFileAtomically(const QString& path, QByteArrayView bytes) {
    writeFileAtomically(path, [&](QIODevice& file) { file.write(bytes.data(), bytes.size()); });
}

} // namespace coif

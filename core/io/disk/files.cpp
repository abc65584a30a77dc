#include "core/io/disk/files.h"

#include "core/io/disk/file_set.h"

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

QString realPath(const QString& path) {
    const QFileInfo given(path);
    if (given.exists())
        return given.canonicalFilePath();
    if (given.path() == path)
        return path;
    // A ".." after a missing folder may lead back to something that exists.
    const QFileInfo inRealFolder(QDir::cleanPath(QDir(realPath(given.path())).filePath(given.fileName())));
    return inRealFolder.exists() ? inRealFolder.canonicalFilePath() : inRealFolder.filePath();
}

Error cannotWrite(const QString& path, const QString& cause) {
    return Error(Text::tr("Cannot write %1: %2.").arg(path, cause));
}

void makeFolderOf(const QString& path) {
    const QString folder = QFileInfo(realPath(path)).path();
    if (!QDir().mkpath(folder))
        throw Error(Text::tr("Cannot write %1: the folder %2 cannot be made.").arg(path, folder));
}

void writeFileAtomically(const QString& path, const InputFiles& inputs,
                         const std::function<void(QIODevice&)>& write) {
    FileSet files(inputs);
    files.add(path, write);
    files.commit();
}

void writeFileAtomically(const QString& path, const InputFiles& inputs, QByteArrayView bytes) {
    writeFileAtomically(path, inputs, [&](QIODevice& file) { file.write(bytes.data(), bytes.size()); });
}

} // namespace coif

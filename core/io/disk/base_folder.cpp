#include "core/io/disk/base_folder.h"

#include "core/io/disk/files.h"

#include <QDir>

namespace coif {

BaseFolder BaseFolder::ofFile(const QString& path) {
    BaseFolder result;
    if (!path.isEmpty())
        result.m_folder = QDir::cleanPath(QFileInfo(path).absolutePath());
    return result;
}

BaseFolder BaseFolder::ofStoredPaths(const QString& path) {
    if (!QFileInfo(path).isSymbolicLink())
        return ofFile(path);
    BaseFolder result = ofFile(realPath(path));
    result.m_link = path;
    return result;
}

// ".." leads from where a folder really is, and not from a link to it, so both directions follow links
// for a path that leaves the folder.

QString BaseFolder::resolve(const QString& path) const {
    if (path.isEmpty())
        return path;
    if (path.startsWith("~/"))
        return QDir::cleanPath(QDir::homePath() + path.sliced(1));
    const bool leaves = !m_folder.isEmpty() && QDir::cleanPath(path).startsWith("../");
    QString resolved = QDir::cleanPath(QDir(leaves ? realPath(m_folder) : m_folder).absoluteFilePath(path));
    if (!m_link.isEmpty() && !QFileInfo::exists(resolved)) {
        if (QString besideLink = ofFile(m_link).resolve(path); QFileInfo::exists(besideLink))
            return besideLink;
    }
    return resolved;
}

QString BaseFolder::spell(const QString& absolutePath) const {
    if (m_folder.isEmpty() || absolutePath.isEmpty())
        return absolutePath;
    QString relative = QDir(m_folder).relativeFilePath(absolutePath);
    if (relative.startsWith("../")) {
        const QFileInfo file(absolutePath);
        relative =
            QDir(realPath(m_folder)).relativeFilePath(QDir(realPath(file.path())).filePath(file.fileName()));
    }
    return relative.startsWith("~/") ? "./" + relative : relative;
}

} // namespace coif

#pragma once

#include <QLockFile>
#include <QString>

namespace coif {

/// A hidden folder for a library or a program that can only work on files of its own, such as OpenUSD or
/// FFmpeg. What it writes there is then copied into a FileSet. The destructor removes the folder; if the
/// process is killed, the folder is removed when Coif next saves a file beside it.
class ScratchFolder {
public:
    /// Throws an Error that gives the cause alone.
    explicit ScratchFolder(const QString& parentFolder);
    ~ScratchFolder();

    QString filePath(const QString& name) const { return m_path + '/' + name; }

    /// Removes the scratch folders whose processes have ended.
    static void removeAbandoned(const QString& parentFolder);

private:
    QString m_path;
    QLockFile m_lock; ///< Beside the folder, and held for as long as the folder exists.
};

} // namespace coif

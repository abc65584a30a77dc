#pragma once

#include <QString>

namespace coif {

/// The folder that relative paths start from. It need not exist.
class BaseFolder {
public:
    /// Resolves against the current folder, and spells every path in full.
    BaseFolder() = default;
    static BaseFolder ofFile(const QString& path);
    /// For the paths that are stored in a project or a preset. If `path` is a link, they start from the file
    /// that it leads to. What is missing there is looked for beside the link, as asset stores that replace
    /// each file with a link need.
    static BaseFolder ofStoredPaths(const QString& path);

    /// The absolute path; an empty one stays empty. "~/" is the user's home.
    QString resolve(const QString& path) const;
    /// The path that a file in this folder should store for `absolutePath`: a relative one, if both are on
    /// the same drive.
    QString spell(const QString& absolutePath) const;

private:
    QString m_folder;
    QString m_link; ///< Empty unless the folder was reached through this link to a file.
};

} // namespace coif

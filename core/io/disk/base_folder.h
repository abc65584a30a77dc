#pragma once

#include <QString>

namespace coif {

/// The folder that relative paths start from. It need not exist.
class BaseFolder {
public:
    /// Resolves against the current folder, and spells every path in full.
    BaseFolder() = default;
    static BaseFolder ofFile(const QString& path);

    /// The absolute path; an empty one stays empty. "~/" is the user's home.
    QString resolve(const QString& path) const;
    /// What a file in this folder stores for an absolute path: relative, where both are on one drive.
    QString spell(const QString& absolutePath) const;

private:
    QString m_folder;
};

} // namespace coif

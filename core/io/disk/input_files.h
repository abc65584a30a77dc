#pragma once

#include <QString>

#include <vector>

namespace coif {

/// A file that is read, and what for.
struct InputFile {
    enum class Use { Mesh, Strands, Sky, Reference, Project, Conversion };

    QString path;
    Use use = Use::Mesh;
    QString entity; ///< For a mesh or a strand file: the entity that uses it.
    QString groom;  ///< For a strand file: the groom that uses it.
    bool isSideFile =
        false; ///< The mesh or the strand file refers to it: a texture, a .mtl, a .bin, a USD layer.
};

/// The files that no output may replace. Every function that saves a file requires this list: see
/// projectInputs().
class InputFiles {
public:
    explicit InputFiles(std::vector<InputFile> files) : m_files(std::move(files)) {}

    /// For files that belong to no project, such as Coif's caches.
    static InputFiles none() { return InputFiles(std::vector<InputFile>()); }

    /// Throws an Error that says what uses the file, if `path` leads to one of them in any way. FileSet asks
    /// this of every path; slow work also asks before it starts.
    void refuseToReplace(const QString& path) const;

private:
    std::vector<InputFile> m_files;
};

} // namespace coif

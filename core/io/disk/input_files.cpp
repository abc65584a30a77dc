#include "core/io/disk/input_files.h"

#include "core/base/error.h"
#include "core/io/disk/files.h"

#include <QFileInfo>

#include <filesystem>

namespace coif {
namespace {

QString refusalToReplace(const QString& path, const InputFile& input) {
    switch (input.use) {
    case InputFile::Use::Mesh:
        return (input.isSideFile ? Text::tr("Cannot write %1: the mesh of “%2” uses it.")
                                 : Text::tr("Cannot write %1: it is the mesh of “%2”."))
            .arg(path, input.entity);
    case InputFile::Use::Strands:
        return (input.isSideFile ? Text::tr("Cannot write %1: the strand file of “%2” on “%3” uses it.")
                                 : Text::tr("Cannot write %1: it is the strand file of “%2” on “%3”."))
            .arg(path, input.groom, input.entity);
    case InputFile::Use::Sky:
        return Text::tr("Cannot write %1: it is the picture of the sky.").arg(path);
    case InputFile::Use::Reference:
        return Text::tr("Cannot write %1: it is the reference picture.").arg(path);
    case InputFile::Use::Project:
        return Text::tr("Cannot write %1: it is the project.").arg(path);
    case InputFile::Use::Conversion:
        return (input.isSideFile ? Text::tr("Cannot write %1: the file that is being converted uses it.")
                                 : Text::tr("Cannot write %1: it is the file that is being converted."))
            .arg(path);
    }
    Q_UNREACHABLE_RETURN({});
}

} // namespace

void InputFiles::refuseToReplace(const QString& path) const {
    const QFileInfo output(realPath(path));
    if (!output.exists())
        return;
    const std::filesystem::path outputPath = output.filesystemFilePath();
    for (const InputFile& input : m_files) {
        // The file system decides, so hard links, mounts and names that differ only in case count too.
        std::error_code inputIsMissing;
        if (std::filesystem::equivalent(outputPath, QFileInfo(input.path).filesystemFilePath(),
                                        inputIsMissing))
            throw Error(refusalToReplace(path, input));
    }
}

} // namespace coif

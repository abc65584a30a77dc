#include "core/io/strand_files.h"

#include "core/base/error.h"
#include "core/io/strands/export.h"
#include "core/io/strands/format.h"

#include <QFile>
#include <QFileInfo>

namespace coif {
namespace {

using formats::Format;

const Format* formatOf(QFile& file) {
    const QByteArray firstBytes = file.peek(4096);
    for (const Format* format : formats::all()) {
        if (format->recognises && format->recognises(firstBytes))
            return format;
    }
    return formats::namedBy(file.fileName());
}

ImportedStrands readFrom(QFile& file, const Progress& progress, FileColors colors) {
    if (QFileInfo(file).isDir())
        throw Error(Text::tr("it is a folder."));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString() + u'.');
    const Format* format = formatOf(file);
    if (!format)
        throw Error(Text::tr("it is in none of the known formats (%1).")
                        .arg(listExtensions(readableStrandFormats())));
    formats::Input input(file, progress);
    return formats::readChecked(*format, input, colors);
}

} // namespace

ImportedStrands readStrands(const QString& path, const Progress& progress, FileColors colors) {
    progress.report(Text::tr("Reading strands"), 0);
    QFile file(path);
    try {
        return readFrom(file, progress, colors);
    } catch (const Error& cause) {
        throw Error(Text::tr("Cannot read strands from %1: %2").arg(path, cause.message()));
    }
}

QStringList writeStrands(const QString& path, const Strands& strands, const Progress& progress) {
    return exportStrands(planExport({.path = path}), {{strands}}, {}, InputFiles::none(), progress).warnings;
}

bool mayHaveSideFiles(const QString& path) {
    return QFileInfo(path).suffix().startsWith("usd", Qt::CaseInsensitive);
}

bool isStrandFile(const QString& path) {
    QFile file(path);
    const bool readable = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly);
    const Format* format = readable ? formatOf(file) : formats::namedBy(path);
    return format == &formats::objLines ? readable && formats::hasLinesAndNoFaces(file) : format != nullptr;
}

} // namespace coif

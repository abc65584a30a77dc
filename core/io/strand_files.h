#pragma once

#include "core/base/progress.h"
#include "core/groom/strand_set.h"

#include <QStringList>

namespace coif {

struct ImportedStrands : StrandSet {
    QStringList warnings;
};

/// A groom is coloured by its fields, so only a conversion has a use for a file's colours.
enum class FileColors { Skip, Keep };
/// What a reader says when it skips some.
QString unusedColorsWarning();

/// Recognises the format by content, then by extension. Throws an Error that names the file and the cause.
/// The points are in metres with Y up if the file says what its own are, and otherwise as they stand in it.
ImportedStrands readStrands(const QString& path, const Progress& progress,
                            FileColors colors = FileColors::Skip);

/// Writes atomically in the format that the extension names, and returns warnings about what it cannot hold.
/// exportStrands does the same with all that there is to choose.
QStringList writeStrands(const QString& path, const Strands& strands, const Progress& progress);

/// Whether the file's first bytes, or else its name, say that it holds strands. An OBJ file does if it has
/// lines and no faces.
bool isStrandFile(const QString& path);

struct StrandFormat {
    QString extension; ///< Lower case, without the leading dot.
    QString description;
    bool animates = false;
    bool holdsGuides = false; ///< Beside the strands.
};

/// The formats that can be written.
std::vector<StrandFormat> strandFormats();

/// Those, and the ones that are only read.
std::vector<StrandFormat> readableStrandFormats();

/// ".abc, .hair"
QString listExtensions(const std::vector<StrandFormat>& formats);

} // namespace coif

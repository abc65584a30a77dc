#pragma once

#include "core/base/progress.h"
#include "core/groom/strands.h"

#include <QStringList>

namespace coif {

struct ImportedStrands {
    Strands strands;
    QStringList warnings;
};

/// Recognises the format by content, then by extension. Throws an Error that names the file and the cause.
ImportedStrands readStrands(const QString& path, const Progress& progress);

/// Writes atomically in the format that the extension names, and returns warnings about what it cannot hold.
QStringList writeStrands(const QString& path, const Strands& strands, const Progress& progress);

/// Throws the Error that writeStrands would for a name with no known extension.
void checkStrandExtension(const QString& path);

/// Whether the file's first bytes, or else its name, say that it holds strands.
bool isStrandFile(const QString& path);

struct StrandFormat {
    QString extension; ///< Lower case, without the leading dot.
    QString description;
};

/// The formats that can be written.
std::vector<StrandFormat> strandFormats();

/// Those, and the ones that are only read.
std::vector<StrandFormat> readableStrandFormats();

/// Multiplies points and widths by `scale`; `zUp` maps (x, y, z) to (x, z, -y).
void convertUnits(Strands& strands, float scale, bool zUp);

/// At most `count` strands, evenly spread and in their order.
Strands evenSubset(const Strands& strands, std::size_t count);

} // namespace coif

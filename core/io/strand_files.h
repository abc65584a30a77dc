#pragma once

#include "core/base/progress.h"
#include "core/io/strands/format_list.h"
#include "core/io/strands/imported_strands.h"

#include <QStringList>

namespace coif {

/// Recognises the format by content, then by extension. Throws an Error that names the file and the cause.
/// The points are in metres with Y up if the file says what its own are, and otherwise as they stand in it.
ImportedStrands readStrands(const QString& path, const Progress& progress,
                            FileColors colors = FileColors::Skip);

/// Writes atomically in the format that the extension names, and returns warnings about what the format
/// cannot hold. It is for tools that have no project. exportStrands() offers all the options, and refuses to
/// overwrite a project's inputs.
QStringList writeStrands(const QString& path, const Strands& strands, const Progress& progress);

/// Whether reading it could give `sideFiles`, as far as its name tells.
bool mayHaveSideFiles(const QString& path);

/// Whether the file's first bytes, or else its name, say that it holds strands. An OBJ file does if it has
/// lines and no faces.
bool isStrandFile(const QString& path);

} // namespace coif

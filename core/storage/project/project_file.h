#pragma once

#include "core/model/scene/document.h"

namespace coif {

/// The absolute name of the file that `path` stands for: itself, or scene.coif if it is a folder. A path
/// that does not exist is a folder unless it ends in .coif.
QString projectFileAt(const QString& path);

/// Throws an Error that names the file and the cause. The files that it refers to need not exist.
Document readProject(const QString& file);
void writeProject(const QString& file, const Document& document);

/// A warning for each mesh, strand file or sky that the document refers to and that is not there.
QStringList missingFileWarnings(const Document& document);

} // namespace coif

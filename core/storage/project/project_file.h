#pragma once

#include "core/io/disk/read_record.h"
#include "core/model/scene/document.h"

namespace coif {

/// The absolute name of the file that `path` stands for: itself, or scene.coif if it is a folder. A path
/// that does not exist is a folder unless it ends in .coif.
QString projectFileAt(const QString& path);

/// Throws an Error that names the file and the cause. The files that it refers to need not exist.
Document readProject(const QString& file);
/// Refuses to replace a file that the document names, or a side file that `record` knows of.
void writeProject(const QString& file, const Document& document, const ReadRecord& record = ReadRecord());

/// A warning for each mesh, strand file or sky that the document refers to and that is not there.
QStringList missingFileWarnings(const Document& document);

} // namespace coif

#pragma once

#include "core/io/disk/input_files.h"
#include "widgets/model/session/workspace.h"

namespace coif {

std::optional<InputFile> firstMissingFile(const Document& document);

/// Points all that used `lost` at `found`, as one undo step. Files tend to move together, so other missing
/// ones follow if their names are in the same folder.
void relocateFile(Workspace& workspace, const QString& lost, const QString& found);

} // namespace coif

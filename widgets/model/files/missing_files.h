#pragma once

#include "core/io/disk/input_files.h"
#include "widgets/model/session/workspace.h"

namespace coif {

std::optional<InputFile> firstMissingFile(const Document& document);

/// Replaces every reference to the file `lost` with `found`, as one undo step. Files tend to move together,
/// so other missing files are relocated too if the folder of `found` has files with their names.
void relocateFile(Workspace& workspace, const QString& lost, const QString& found);

} // namespace coif

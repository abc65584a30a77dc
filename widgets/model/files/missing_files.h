#pragma once

#include "widgets/model/session/workspace.h"

namespace coif {

struct MissingFile {
    enum class Kind { Mesh, Strands, Sky };

    QString path;
    Kind kind = Kind::Mesh;
};

std::optional<MissingFile> firstMissingFile(const Document& document);

/// Points all that used `lost` at `found`, as one undo step. Files tend to move together, so other missing
/// ones follow if their names are in the same folder.
void relocateFile(Workspace& workspace, const QString& lost, const QString& found);

} // namespace coif

#pragma once

#include "core/groom/curves/strand_set.h"

#include <QStringList>

namespace coif {

struct ImportedStrands : StrandSet {
    QStringList warnings;
    QStringList sideFiles; ///< The other files that went into them: the layers of a USD stage.
};

/// Colours take as much memory as the points, so a caller that has no use for them can skip them.
enum class FileColors { Skip, Keep };

/// For a reader that skips a file's colours, and for a groom that cannot show them.
QString unusedColorsWarning();

} // namespace coif

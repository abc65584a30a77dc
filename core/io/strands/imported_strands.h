#pragma once

#include "core/groom/curves/strand_set.h"

#include <QStringList>

namespace coif {

struct ImportedStrands : StrandSet {
    QStringList warnings;
    QStringList sideFiles; ///< The other files that went into them: the layers of a USD stage.
};

/// A groom is coloured by its fields, so only a conversion has a use for a file's colours.
enum class FileColors { Skip, Keep };

/// What a reader says when it skips a file's colours.
QString unusedColorsWarning();

} // namespace coif

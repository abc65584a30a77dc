#include "core/io/strands/imported_strands.h"

#include "core/base/error.h"

namespace coif {

QString unusedColorsWarning() {
    return Text::tr("The file's colours are not used: the groom's colour fields apply.");
}

} // namespace coif

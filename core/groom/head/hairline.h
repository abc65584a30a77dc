#pragma once

#include "core/groom/head/ear_outline.h"

namespace coif::head {

/// The distance inside the hairline over one side of the head, from the chin to the crown.
ChartGrid hairlineDepths(const EarOutline& ear);

} // namespace coif::head

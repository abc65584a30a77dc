#pragma once

#include "core/groom/binding/binding.h"
#include "core/groom/guides/guides.h"

namespace coif {

/// Values to write into a buffer, from element `first` on.
template <class T>
struct Run {
    std::size_t first;
    std::span<const T> values;
};

/// What a buffer that holds `old` lacks of the new version; with no `old`, all of it. The guides must have as
/// many points as the old ones.
std::vector<Run<CurvePoint>> changedPoints(const Guides& guides, const Guides* old);
std::vector<Run<StrandRecord>> changedRecords(const Binding& binding, const Binding* old);

} // namespace coif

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

/// The runs to write so that a buffer that holds `old` holds the new version; with no `old`, everything.
/// `guides` must have as many points as the old guides.
std::vector<Run<CurvePoint>> changedPoints(const Guides& guides, const Guides* old);
std::vector<Run<StrandRecord>> changedRecords(const Binding& binding, const Binding* old);

} // namespace coif

#pragma once

#include "core/base/shared.h"

#include <set>
#include <vector>

namespace coif {

struct GroomGeometry;

/// As Guides::publicId. It may name guides that the groom no longer has.
using GuideIds = Shared<std::set<int>>;

/// The guides of one groom that an artist has picked out or put out of the way. No guide is in both sets.
struct GuideSelection {
    GuideIds selected;
    GuideIds hidden;

    bool isEmpty() const { return selected->empty() && hidden->empty(); }
    bool operator==(const GuideSelection&) const = default;
};

enum class GuideState {
    Plain,
    Selected,
    Hidden,
    Bare, ///< It leads no strand: guides also exist where the density map leaves none, ready for painting.
};

inline bool isInSight(GuideState state) {
    return state == GuideState::Plain || state == GuideState::Selected;
}

/// One for each guide.
std::vector<GuideState> guideStates(const GroomGeometry& geometry, const GuideSelection& selection);

} // namespace coif

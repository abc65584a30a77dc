#pragma once

#include "core/brushes/sculpt_stroke.h"
#include "render/overlay/guide_selection.h"
#include "widgets/tools/picker.h"

namespace coif {

/// The guides of a groom that are in sight, as they lie on the screen. Positions and depths are as in Picker.
class GuidePicker {
public:
    GuidePicker(Picker picker, const GuideSelection& selection);

    const Picker& picker() const { return m_picker; }
    const Guides& guides() const;
    GuideState stateOf(std::size_t guide) const { return m_states[guide]; }
    std::vector<vec2> positionsOf(std::size_t guide) const;

    /// The place on a guide that a click means. The skin hides guides, and so does `isWanted` if it is given.
    std::optional<GuideHold> holdAt(vec2 position,
                                    const std::function<bool(std::size_t)>& isWanted = {}) const;
    /// The ids of the guides that pass within `radius` of a move of the pointer.
    std::vector<int> idsNear(vec2 from, vec2 to, float radius, bool reachesThrough) const;
    /// The ids of the guides of which any part is in a lasso.
    std::vector<int> idsInside(std::span<const vec2> lasso, bool reachesThrough) const;
    /// The depth of the hair or the skin that is in front at a position.
    std::optional<float> frontDepth(vec2 position) const;

private:
    /// A point of a guide. They are a few pixels apart.
    struct Sample {
        vec2 position;
        float depth;
        GuideHold hold;
    };

    bool isBehindSkin(const Sample& sample) const;
    std::vector<int> idsWhere(const std::function<bool(vec2)>& isInside, bool reachesThrough) const;

    Picker m_picker;
    std::vector<GuideState> m_states;
    std::vector<Sample> m_samples; ///< Guide by guide, from the root.
};

/// The line in world space that a stroke on the screen stands for. It is rooted on the skin at the first
/// position, lies on what `frontDepth` says is in front, and keeps its depth where that falls away.
std::vector<vec3> lineLaidOver(const Picker& picker, std::span<const vec2> positions,
                               const std::function<std::optional<float>(vec2)>& frontDepth);

} // namespace coif

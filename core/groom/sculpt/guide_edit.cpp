#include "core/groom/sculpt/guide_edit.h"

#include <algorithm>

namespace coif {

GuideEdit editFor(const SculptedGuides& sculpted, std::size_t index, float weight, std::size_t guide,
                  const GuideCurve& brushed) {
    // A turn is divided by the layer's weight, so it is limited in case the weight is near zero.
    constexpr float largestTurn = 1000;
    // Turns are rounded to this step, which is too fine to see and coarse enough that saved projects compress
    // well.
    constexpr float turnStep = 1.0f / 4096;

    const std::span<const LinkedLayer> layers = sculpted.layers();
    const GuideCurve shown(*sculpted.guides(), guide);
    const float ratio = brushed.length / shown.length;
    const float oldScale = index < layers.size() ? layers[index].editOf(guide, 1).lengthScale : 1;
    const float scale = ratio == 1 ? oldScale : 1 + (glm::mix(1.0f, oldScale, weight) * ratio - 1) / weight;
    GuideEdit edit{.lengthScale = glm::clamp(scale, GuideEdit::shortest, GuideEdit::longest)};

    const GuideCurve below = sculpted.withLayers(guide, std::min(index, layers.size()))
                                 .rescaled(glm::mix(1.0f, edit.lengthScale, weight));
    // If active layers lie above this one, `brushed` includes their effect. This layer then adds only the
    // change that the brush made.
    const bool isCovered = index + 1 < layers.size() &&
                           std::ranges::any_of(layers.subspan(index + 1), [](const LinkedLayer& above) {
                               return above.layer.isActive();
                           });
    const GuideCurve own = isCovered ? sculpted.withLayers(guide, index + 1).rescaled(ratio) : brushed;
    const GuideCurve before = isCovered ? shown.rescaled(ratio) : brushed;
    edit.turns.resize(brushed.steps());
    for (std::size_t k = 0; k < edit.turns.size(); ++k) {
        const vec3 wanted =
            isCovered
                ? normalizeOr(own.direction(k) + brushed.direction(k) - before.direction(k), own.direction(k))
                : brushed.direction(k);
        edit.turns[k] =
            glm::clamp(sculpted.mirrored(wanted - below.direction(k)) / weight, -largestTurn, largestTurn);
        edit.turns[k] = glm::round(edit.turns[k] / turnStep) * turnStep + 0.0f;
    }
    if (std::ranges::all_of(edit.turns, [](vec3 turn) { return glm::length(turn) < 2 * turnStep; }))
        edit.turns = {};
    return edit;
}

} // namespace coif

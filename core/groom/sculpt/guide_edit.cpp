#include "core/groom/sculpt/guide_edit.h"

#include <algorithm>

namespace coif {

std::vector<vec3> turnsBetween(const SculptedGuides& sculpted, const GuideCurve& below, float weight,
                               const std::function<vec3(std::size_t step)>& wanted) {
    // A turn is divided by the layer's weight, so it is limited in case the weight is near zero.
    constexpr float largestTurn = 1000;
    // Turns are rounded to this step, which is too fine to see and coarse enough that saved projects compress
    // well.
    constexpr float turnStep = 1.0f / 4096;
    std::vector<vec3> turns(below.steps());
    for (std::size_t k = 0; k < turns.size(); ++k) {
        turns[k] =
            glm::clamp(sculpted.mirrored(wanted(k) - below.direction(k)) / weight, -largestTurn, largestTurn);
        turns[k] = glm::round(turns[k] / turnStep) * turnStep + 0.0f;
    }
    if (std::ranges::all_of(turns, [](vec3 turn) { return glm::length(turn) < 2 * turnStep; }))
        return {};
    return turns;
}

GuideEdit editFor(const SculptedGuides& sculpted, std::size_t index, float weight, std::size_t guide,
                  const GuideCurve& brushed) {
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
    edit.turns = turnsBetween(sculpted, below, weight, [&](std::size_t k) {
        return isCovered ? normalizeOr(own.direction(k) + brushed.direction(k) - before.direction(k),
                                       own.direction(k))
                         : brushed.direction(k);
    });
    return edit;
}

} // namespace coif

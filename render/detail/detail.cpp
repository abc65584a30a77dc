#include "render/detail/detail.h"

#include <algorithm>
#include <cmath>

namespace coif {
namespace {

/// The budget of points per pixel of a groom's bounding square on screen. Short fur has few points per
/// strand, and so keeps more strands.
constexpr float pointsPerPixel = 0.8f;
/// Thinning widens the remaining strands. It stops at this width in pixels, before it becomes visible.
constexpr float widestPixels = 0.55f;

float coarsenessOf(DetailLevel level) {
    return 0.5f * float(level);
}

float autoCoarseness(const GroomFields& fields, const DetailSection& section, float sizePixels) {
    float finest = coarsenessOf(section.finest.value_or(fields.lodFinest));
    float coarsest = coarsenessOf(section.coarsest.value_or(fields.lodCoarsest));
    // If the finest and coarsest limits contradict each other, a painted limit wins, and otherwise the finer.
    if (section.finest && !section.coarsest)
        coarsest = std::max(finest, coarsest);
    finest = std::min(finest, coarsest);
    if (fields.cardsBelow <= 0)
        return finest;
    return std::clamp(1 - std::log(sizePixels / fields.cardsBelow) / std::log(clustersBelowCards), finest,
                      coarsest);
}

} // namespace

Detail chooseDetail(const GroomFields& fields, const DetailSection& section, const Appearance& appearance,
                    bool isProgressive) {
    if (fields.lod == DetailChoice::Strands || (fields.lod == DetailChoice::Auto && isProgressive))
        return {};
    const float size = std::max(appearance.sizePixels, 1e-3f);
    const float coarseness =
        fields.lod == DetailChoice::Auto
            ? autoCoarseness(fields, section, size)
            : coarsenessOf(fields.lod == DetailChoice::Cards ? DetailLevel::Cards : DetailLevel::Clusters);

    const auto all = float(appearance.strands);
    const float points = all * float(appearance.strandPoints);
    const float asStrands = std::min(
        std::max(pointsPerPixel * size * size / points, appearance.widthPixels / widestPixels), 1.0f);
    const float asCards = std::min(float(appearance.guides) / all, asStrands);
    return {asStrands * std::pow(asCards / asStrands, coarseness), coarseness};
}

} // namespace coif

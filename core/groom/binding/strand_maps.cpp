#include "core/groom/binding/strand_maps.h"

namespace coif {

StrandMaps::StrandMaps(const std::array<PaintMap, mapCount>& maps, const GeneratedGuides& generated)
    : m_maps(maps), m_generated(generated), m_isClear(std::ranges::all_of(strandMapKinds, [&](MapKind kind) {
          return maps[std::size_t(kind)].isClear();
      })) {}

void StrandMaps::apply(StrandRecord& record, const Root& root) const {
    if (m_isClear)
        return;
    using enum MapKind;
    const auto value = [&](MapKind kind) {
        return m_maps[std::size_t(kind)].valueAt(root.triangle, root.barycentric);
    };
    const auto narrow = [&](MapKind kind) {
        return uint32_t(std::min(value(kind) * glsl::scaleOfOne + 0.5f, 255.0f));
    };
    const auto wide = [](float factor) {
        return uint32_t(glm::clamp(factor * glsl::wideScaleOfOne + 0.5f, 1.0f, 65535.0f));
    };
    const auto level = [&](MapKind kind) {
        const vec2 paint = m_maps[std::size_t(kind)].paintAt(root.triangle, root.barycentric);
        return paint.y < 0.5f ? 0 : 1 + uint32_t(std::min(2 * paint.x / paint.y + 0.5f, 2.0f));
    };

    float guideScale = 0;
    for (int k = 0; k < 3; ++k)
        guideScale += std::abs(record.weights[k]) * m_generated.scales[guidesOf(record)[k]].length;
    record.sizeScales = wide(std::min(value(Length) / guideScale, 1.0f)) | wide(value(Width)) << 16;
    record.styleScales = narrow(Clump) | narrow(Curl) << 8 | narrow(Wave) << 16 | narrow(Frizz) << 24;
    record.lookScales =
        narrow(Melanin) | narrow(Redness) << 8 | level(LodFinest) << 16 | level(LodCoarsest) << 24;
}

} // namespace coif

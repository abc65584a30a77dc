#include "core/groom/binding/strand_maps.h"

#include <algorithm>

namespace coif {
namespace {

/// Baby hairs are about 0.035 mm wide among hairs of 0.08 mm.
constexpr float babyWidthShare = 0.44f;
constexpr float shortestBabyMm = 7;
constexpr float longestBabyMm = 46;

uint32_t wideScale(float factor) {
    return uint32_t(glm::clamp(factor * glsl::wideScaleOfOne + 0.5f, 1.0f, 65535.0f));
}

/// The factors on a strand's length and width.
vec2 sizeOf(const StrandRecord& record) {
    return vec2(record.sizeScales & 0xffffu, record.sizeScales >> 16) / float(glsl::wideScaleOfOne);
}

void setSize(StrandRecord& record, vec2 size) {
    record.sizeScales = wideScale(size.x) | wideScale(size.y) << 16;
}

} // namespace

StrandMaps::StrandMaps(const std::array<PaintMap, mapCount>& maps, const GeneratedGuides& generated,
                       const Mask* mask)
    : m_maps(maps), m_generated(generated), m_mask(mask),
      m_isClear(std::ranges::all_of(strandMapKinds,
                                    [&](MapKind kind) { return maps[std::size_t(kind)].isClear(); })) {}

void StrandMaps::apply(StrandRecord& record, const Root& root) const {
    if (!m_isClear)
        applyMaps(record, root);
    if (m_mask && m_mask->miniaturises()) {
        // Follicles shrink one by one, so full hairs stand among the fine ones.
        const float share = glsl::unitFloat(glsl::hashBits(root.id ^ 0x7a3d91c5u));
        const float shrunk = std::min(m_mask->miniaturisationAt(root.position) * (0.3f + share), 1.0f);
        setSize(record, sizeOf(record) * (1.0f - shrunk * vec2(0.75f, 0.6f)));
    }
    if (m_mask && root.edgeDepth < MaskEdges::deep) {
        if (const std::optional<EdgeStyle>& style = m_mask->edgeStyle(); style && style->babyHairs > 0)
            applyEdge(record, root, *style);
    }
}

void StrandMaps::applyEdge(StrandRecord& record, const Root& root, const EdgeStyle& style) const {
    const vec4 random = glsl::unitFloats(glsl::hashBits(root.id ^ 0x3c6ef372u));
    const float foremost = 1 - glm::smoothstep(0.4f, 1.0f, root.edgeDepth);
    vec2 size = sizeOf(record);
    if (random.x >= style.babyHairs * foremost) {
        const float nearness = 1 - glm::smoothstep(0.0f, MaskEdges::deep, root.edgeDepth);
        setSize(record, size * vec2(1, 1 - 0.5f * style.babyHairs * nearness));
        return;
    }

    float guideLength = 0;
    for (int k = 0; k < 3; ++k)
        guideLength += std::abs(record.weights[k]) * m_generated.guides.lengthOf(guidesOf(record)[k]);
    // Strands are bound to the loose guides. A tie lengthens those, up to about the way round a head and a
    // bun.
    const GuideStyle& own = *m_generated.style;
    if (own.sections && own.sections->parts()[root.section].tie)
        guideLength = std::max({guideLength, own.length, 550 * style.metresPerMillimetre});
    // Most are short. In cropped hair they are still shorter than their neighbours.
    const float metres =
        style.metresPerMillimetre * glm::mix(shortestBabyMm, longestBabyMm, random.y * random.y);
    size.x = std::min(metres / guideLength, size.x * glm::mix(0.4f, 0.9f, random.y));
    size.y *= babyWidthShare * glm::mix(0.8f, 1.2f, random.z);
    setSize(record, size);
    record.lookScales |= glsl::babyHairBit;
    record.clump = record.subClump = glsl::noClump;
    record.guide2AndClumpSeed &= 0xffffu;
}

void StrandMaps::applyMaps(StrandRecord& record, const Root& root) const {
    using enum MapKind;
    const auto value = [&](MapKind kind) {
        return m_maps[std::size_t(kind)].valueAt(root.triangle, root.barycentric);
    };
    const auto narrow = [&](MapKind kind) {
        return uint32_t(std::min(value(kind) * glsl::scaleOfOne + 0.5f, 255.0f));
    };
    const auto level = [&](MapKind kind) {
        const vec2 paint = m_maps[std::size_t(kind)].paintAt(root.triangle, root.barycentric);
        return paint.y < 0.5f ? 0 : 1 + uint32_t(std::min(2 * paint.x / paint.y + 0.5f, 2.0f));
    };

    float guideScale = 0;
    for (int k = 0; k < 3; ++k)
        guideScale += std::abs(record.weights[k]) * m_generated.scales[guidesOf(record)[k]].length;
    setSize(record, {std::min(value(Length) / guideScale, 1.0f), value(Width)});
    record.styleScales = narrow(Clump) | narrow(Curl) << 8 | narrow(Wave) << 16 | narrow(Frizz) << 24;
    record.lookScales =
        narrow(Melanin) | narrow(Redness) << 8 | level(LodFinest) << 16 | level(LodCoarsest) << 24;
}

} // namespace coif

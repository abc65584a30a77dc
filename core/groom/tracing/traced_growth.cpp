#include "core/groom/tracing/traced_growth.h"

#include "core/groom/curves/polyline.h"

#include <algorithm>

namespace coif {

GroomFields maskFieldsForMesh(GroomFields fields) {
    constexpr std::array<std::string_view, 7> hairline{"autoScalp",    "hairlineHeight", "hairlineRecession",
                                                       "hairlinePeak", "sideburns",      "napeHeight",
                                                       "thinning"};
    if (!fields.growsOnScalp() ||
        std::ranges::any_of(hairline, [&](std::string_view name) { return fields.setByHand.contains(name); }))
        return fields;
    fields.softEdges = fields.hasSoftEdges() ? SoftEdges::On : SoftEdges::Off;
    fields.autoScalp = false;
    // A preset's hairline fades in from far down the forehead. That of a mesh is where its hair starts.
    if (!fields.setByHand.contains("hairlineSoftness"))
        fields.hairlineSoftness *= 0.3f;
    if (!fields.hasOwnCone())
        fields.maskAngle = 180;
    return fields;
}

void gatherAsInMesh(GuideStyle& style, const SourceStrands& traced) {
    std::vector<vec3> roots;
    std::vector<float> toTies; // In metres; 0 for a loose strand.
    for (std::size_t i = 0; i < traced.strands.count(); ++i) {
        const std::span<const vec3> strand = traced.strands.strand(i);
        const auto tie = std::ranges::adjacent_find(strand);
        roots.push_back(strand[0]);
        toTies.push_back(tie == strand.end() ? 0 : lengthOfLine({strand.begin(), tie + 1}));
    }

    // Strands open out again over this distance past the tie.
    const float opening = 0.4f * std::ranges::max(toTies);
    style.shape = [loose = style.shape, search = std::make_shared<const NearestPoints>(std::move(roots)),
                   toTies = std::move(toTies),
                   opening](Guides& guides, std::size_t i, const Root& root, const GuideScales& scales) {
        loose(guides, i, root, scales);
        const float toTie = toTies[search->nearest(root.position)];
        if (toTie == 0 || toTie >= guides.lengthOf(i)) {
            // A card is thinner than the patch of scalp that its hair grows from.
            for (uint32_t k = 1; k < guides.pointsPerGuide; ++k)
                guides.guide(i)[k].position.w =
                    1 - 0.45f * std::sqrt(float(k) / float(guides.pointsPerGuide));
            return;
        }
        const float step = guides.lengthOf(i) / float(guides.pointsPerGuide - 1);
        guides.pinnedPoints[i] = 1 + uint32_t(std::lround(toTie / step));
        for (uint32_t k = 1; k < guides.pointsPerGuide; ++k) {
            const float past = step * float(k) - toTie;
            guides.guide(i)[k].position.w =
                0.15f + (past < 0 ? -0.85f * past / toTie : 0.7f * glm::smoothstep(0.0f, opening, past));
        }
    };
}

} // namespace coif

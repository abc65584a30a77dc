#include "core/export/hair/strand_facts.h"

#include "core/groom/binding/binding.h"
#include "core/groom/evaluate/clump_ids.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/map_values.h"
#include "core/groom/grown/shape.h"
#include "core/groom/guides/partings.h"
#include "core/groom/guides/scalp_sections.h"
#include "core/groom/kernel/strand_kernel.h"

#include <map>

namespace coif {
namespace {

/// The side of the nearest parting, numbered from 1; or 0 if none is near.
uint32_t partingSideOf(const Flow& flow, const Root& root) {
    const vec3 place = flow.partedPosition(root, false);
    uint32_t side = flow.partingAt(root.position) > 0 && !flow.partings->main()
                        ? 1 + uint32_t(flow.acrossParting(place) > 0)
                        : 0;
    float nearest = flow.partingReach;
    for (uint32_t line = 0; line < flow.partings->count(); ++line) {
        if (const Partings::Bearing bearing = flow.partings->bearing(line, place);
            bearing.distance < nearest) {
            nearest = bearing.distance;
            side = 3 + 2 * line + uint32_t(bearing.isOnLeft);
        }
    }
    return side;
}

std::optional<float> wovenFrom(const Guides& guides, uint32_t guide) {
    if (guides.braid.radius > 0)
        return guides.tieMetres[guide];
    for (uint32_t k = 1; guides.kinds[guide] == GuideKind::Woven && k < guides.pointsPerGuide; ++k) {
        if (guides.guide(guide)[k].position.w < 0)
            return guides.lengthOf(guide) * float(k) / float(guides.pointsPerGuide - 1);
    }
    return std::nullopt;
}

std::vector<StrandFacts> guideFactsOf(const GroomGeometry& geometry) {
    const GuideStyle& style = *geometry.generated->style;
    std::map<std::pair<uint32_t, uint32_t>, uint32_t> regions;
    std::vector<StrandFacts> facts;
    for (uint32_t guide = 0; const Root& root : geometry.generated->roots) {
        const std::optional<float> woven = wovenFrom(*geometry.guides, guide);
        const uint32_t section = style.sections ? style.sections->at(root) : 0;
        const std::pair key(
            section, style.flow && !geometry.guides->isTied(guide) ? partingSideOf(*style.flow, root) : 0);
        const uint32_t region = regions.try_emplace(key, uint32_t(regions.size())).first->second;
        facts.push_back({.guide = guide++, .section = section, .region = region, .wovenFrom = woven});
    }
    return facts;
}

} // namespace

std::vector<StrandFacts> strandFactsOf(const GrownGroom& groom) {
    const GroomGeometry& geometry = *groom.geometry;
    const std::vector<StrandFacts> ofGuides = guideFactsOf(geometry);
    const std::vector<std::int32_t> clumps = clumpIdsOf(groom);
    glsl::simd::StrandKernel kernel{.shape = strandShape(groom)};
    std::vector<StrandFacts> facts;
    for (std::size_t c = 0; c < geometry.binding->strands.chunkCount(); ++c) {
        for (const StrandRecord& record : geometry.binding->strands.chunk(c)) {
            facts.push_back(ofGuides[leadGuide(record)]);
            facts.back().clump = clumps[facts.size() - 1];
            facts.back().bundle = kernel.bundleOf(record);
        }
    }
    if (canPaint(groom, MapKind::CardDetail) && !geometry.paintAndSculpt.map(MapKind::CardDetail).isClear()) {
        for (std::size_t i = 0; const Root& root : geometry.roots->flattened())
            facts[i++].detail = mapValue(groom, MapKind::CardDetail, root.triangle, root.barycentric);
    }
    return facts;
}

} // namespace coif

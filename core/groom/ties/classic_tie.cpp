#include "core/groom/ties/classic_tie.h"

#include "core/groom/ties/gathering.h"

namespace coif {
namespace {

/// Twists a guide's frames until the last has +X toward `across`, with the same sign in every guide.
void alignTip(std::span<CurvePoint> guide, vec3 across) {
    const vec4 tip = guide.back().frame;
    const vec4 twist =
        glsl::composed(vec4(-vec3(tip), tip.w), frameAlong(glsl::rotated(tip, vec3(0, 0, 1)), across));
    for (CurvePoint& point : guide)
        point.frame = glsl::composed(point.frame, twist);
}

/// The guides converge on the centre line just past the tie, and their spread falls to 0 there.
Bundle classicBraidOf(const TieSite& site, const GuideStyle& style) {
    Bundle bundle = hangingBundle(site, *style.flow, style.obstacles->kernel(), style.flow->length,
                                  2.2f * style.braid.radius, 0);
    for (std::size_t i = 0; i < bundle.rings.size(); ++i) {
        const float gathered = 1 - glm::smoothstep(0.0f, 2 * site.bandLength(), bundle.step * float(i));
        bundle.rings[i].radius *= gathered;
        bundle.rings[i].spread = gathered * tiedSpread;
    }
    return bundle;
}

} // namespace

void tieClassically(GuideStyle& style, vec3 tie, float slack, bool isBraid) {
    const Flow& flow = *style.flow;
    const Scalp scalp(flow, style.roots);
    float furthest = 1e-6f;
    for (const Root& root : style.roots)
        furthest = std::max(furthest, glm::distance(root.position, tie));
    tie = outsideSkin(tie, normalizeOr(tie - scalp.centre, vec3(0, 0, -1)), 0.05f * scalp.radius,
                      scalp.radius, style.obstacles->kernel());
    const TieSite site{tie, normalizeOr(tie - scalp.centre, vec3(0, 0, -1)), {}, scalp.radius, 1, slack};

    // All the hair of a braid is trimmed to end together. Its length allows for the way to the tie, taken as
    // three quarters of the furthest root's distance, and for fibres that are 1.3 times as long as the braid.
    const float hanging = std::max(flow.length - 0.75f * furthest, 0.1f * flow.length) / 1.3f;
    if (isBraid)
        style.braid = {scalp.radius * (0.11f + 0.12f * flow.volume), 0.8f * hanging};
    const Bundle bundle =
        isBraid ? classicBraidOf(site, style) : tailOf(site, flow, style.obstacles->kernel());

    style.shape = [=, obstacles = style.obstacles](Guides& guides, std::size_t i, const Root& root,
                                                   const GuideScales& scales) {
        const vec3 slot = slotOf(root.position, site, furthest);
        std::vector<vec4> path = runToTie(root, vec3(bundle.point(0, slot)), {bundle.step, slack}, flow,
                                          scalp.radius, obstacles->kernel());
        const float run = pathLength(path);
        for (std::size_t k = 1; k < bundle.rings.size(); ++k)
            path.push_back(bundle.point(k, slot));
        guides.setShape(i, path, (isBraid ? run + hanging : flow.length) * scales.length,
                        glm::cross(root.normal, tie - root.position));
        pinGuide(guides, i, run + bundle.heldMetres);
        if (isBraid) {
            guides.tieMetres[i] = run;
            alignTip(guides.guide(i), glm::cross(flow.down, site.axis));
        }
    };
}

} // namespace coif

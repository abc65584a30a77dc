#include "render/follow/plan.h"

#include "core/groom/grown/geometry.h"
#include "core/groom/grown/shape.h"
#include "render/detail/detail.h"

#include <algorithm>
#include <cmath>

namespace coif {
namespace {

/// Thinning widens strands to at most this share of their groom's radius. Dense hair is opaque long before
/// that, and thicker strands would swell its silhouette.
constexpr float thickestShare = 0.015f;
/// The same limit in pixels. The larger of the two applies.
constexpr float thickestPixels = 0.7f;
/// A card is this many times as broad as the hair that it stands for, which leaves gaps between its stripes.
constexpr float cardSpread = 1.6f;
/// A card is at most this many times as broad as the thickest strand.
constexpr float broadestCard = 3;
/// Thinning stops here, so that brows and lashes stay whole beside a scalp.
constexpr float fewestStrandsDrawn = 1000;
/// A progressive render adds points until no segment is further than this from its curve...
constexpr float finestSagPixels = 0.3f;
/// ...but multiplies a groom's segments by no more than this, and takes a frame to no more points than this.
constexpr float mostSegmentGain = 6;
constexpr float mostRefinedPoints = 20e6f;
constexpr uint32_t fewestClusterSegments = 8;
/// Sizes on screen are rounded to this many steps per octave, so that orbiting the camera does not recompute
/// the points and their shadows.
constexpr float sizeSteps = 32;

Appearance appearanceOf(const GpuGroom& groom, const glsl::FrameData& frame) {
    const vec3 centre = transformPoint(groom.grown().toWorld, groom.bounds().centre());
    const float exact = frame.focal / std::max(glm::distance(centre, frame.eye), frame.near);
    const float pixelsPerMetre = std::exp2(std::round(sizeSteps * std::log2(exact)) / sizeSteps);
    return {groom.grown().strandCount(), groom.grown().guideCount(), groom.size() * pixelsPerMetre,
            groom.meanWidth() * pixelsPerMetre, groom.pointsPerStrand()};
}

/// The largest factor by which a strand may be widened. A strand's root is about 1.4 times its mean width.
float thickestOf(const GpuGroom& groom, const Appearance& appearance) {
    const float forOutline = thickestShare * groom.restBounds().radius() / std::max(groom.meanWidth(), 1e-9f);
    return std::max(std::max(forOutline, thickestPixels / std::max(appearance.widthPixels, 1e-9f)) / 1.4f,
                    1.0f);
}

glsl::GroomDraw drawOf(const GpuGroom& groom, const DetailSection& section, Detail detail, float thickest,
                       int rotation) {
    glsl::GroomDraw draw = groom.data().draw;
    const float share = std::max(detail.share, fewestStrandsDrawn / float(draw.strandCount));
    draw.sectionStart = section.first;
    draw.strandCount = section.count;
    draw.strandsDrawn =
        uint32_t(std::clamp(std::round(double(share) * section.count), 1.0, double(section.count)));
    // Each sample draws other strands, but cards and clusters stay the same, or they would average into a
    // blur.
    if (detail.coarseness == 0)
        draw.firstInOrder = uint32_t(uint64_t(rotation) * draw.strandsDrawn % section.count);

    const float standsFor = float(section.count) / float(draw.strandsDrawn);
    draw.thickScale = draw.widthScale * std::min(standsFor, thickest);
    draw.broadScale = draw.widthScale * std::min(standsFor * glm::mix(1.0f, cardSpread, detail.coarseness),
                                                 thickest * glm::mix(1.0f, broadestCard, detail.coarseness));
    draw.widthScale *= standsFor;
    draw.coarseness = detail.coarseness;
    return draw;
}

/// The number of segments that stay within `tolerance` metres of the curve of the longest strand.
float segmentsWithin(const GpuGroom& groom, float tolerance) {
    // A chord of length L strays from its arc by the curvature times L² / 8.
    return groom.longestGuide() * groom.data().shape.reach * std::sqrt(groom.curvature() / (8 * tolerance));
}

/// The fewest points that keep a cluster's segments within a pixel of its curve, and within its own
/// thickness.
uint32_t clusterPointsOf(const GpuGroom& groom, const Appearance& appearance, const glsl::GroomDraw& draw) {
    const glsl::StrandShape& shape = groom.data().shape;
    if (groom.isImported() || weaveRadiusOf(shape) > 0 || shape.hasRamps != 0 || appearance.widthPixels <= 0)
        return draw.strandPoints;
    const float segments =
        segmentsWithin(groom, groom.meanWidth() * std::min(1 / appearance.widthPixels,
                                                           draw.thickScale / groom.data().draw.thickScale));
    return segments < float(draw.strandPoints - 1)
               ? std::min(std::max(uint32_t(std::ceil(segments)), fewestClusterSegments) + 1,
                          draw.strandPoints)
               : draw.strandPoints;
}

/// Gives the smooth strands of a progressive render the points that leave no corner at their size on the
/// screen.
void addPointsForPixels(std::vector<PlannedSection>& plan, const glsl::FrameData& frame, float mostPoints) {
    float points = 0;
    for (const auto& [groom, draw] : plan)
        points += float(draw.strandsDrawn) * float(draw.strandPoints);
    const float gain = std::min(mostSegmentGain, std::min(mostRefinedPoints, 0.9f * mostPoints) / points);
    for (auto& [groom, draw] : plan) {
        if (!groom.data().shape.isSmooth || draw.coarseness > 0)
            continue;
        const vec3 centre = transformPoint(groom.grown().toWorld, groom.bounds().centre());
        const float radius = groom.bounds().radius();
        const float nearSide = std::max(glm::distance(centre, frame.eye) - 0.3f * radius, 0.2f * radius);
        const float wanted = std::min(segmentsWithin(groom, finestSagPixels * nearSide / frame.focal),
                                      gain * float(draw.strandPoints - 1));
        if (wanted > float(draw.strandPoints))
            draw.strandPoints = uint32_t(wanted) + 1;
    }
}

/// Clusters and cards leave out the levels of clumps that are as fine as they are. `sections` are one
/// groom's.
void leaveOutFineClumps(std::span<PlannedSection> sections) {
    std::size_t strands = 0;
    for (const auto& [groom, draw] : sections) {
        if (draw.coarseness == 0)
            return;
        strands += draw.strandsDrawn;
    }
    for (auto& [groom, draw] : sections)
        draw.clumpCount = uint32_t(groom.grown().geometry->binding->binder->countInWholeLevels(strands / 2));
}

glsl::GroomDraw guideLinesOf(const GpuGroom& groom) {
    glsl::GroomDraw draw = groom.data().draw;
    draw.strandsDrawn = groom.data().shape.guideCount;
    draw.strandPoints = groom.data().shape.guidePoints;
    return draw;
}

glsl::GroomDraw rootDotsOf(const GpuGroom& groom) {
    glsl::GroomDraw draw = groom.data().draw;
    draw.strandPoints = 2;
    return draw;
}

} // namespace

std::vector<PlannedSection> planHair(const GpuGrooms& grooms, const glsl::FrameData& frame,
                                     const PlanSettings& settings) {
    const auto view = View(frame.view);
    const bool showsStrands = view != View::Guides && view != View::Roots;
    std::vector<PlannedSection> plan;
    for (const auto& [id, groom] : grooms) {
        const GroomFields& fields = groom.grown().fields;
        if (groom.grown().strandCount() == 0 || !fields.visible || settings.leftOut.contains(id))
            continue;
        if (!showsStrands) {
            plan.push_back({groom, view == View::Guides ? guideLinesOf(groom) : rootDotsOf(groom)});
            continue;
        }
        const Appearance appearance = appearanceOf(groom, frame);
        const float thickest = thickestOf(groom, appearance);
        for (const DetailSection& section : groom.sections()) {
            Detail detail = chooseDetail(fields, section, appearance,
                                         settings.sample && view != View::Detail && view != View::Overdraw);
            // Draw at least 1 / thickest of the strands: fewer could not be widened enough to keep the hair's
            // coverage.
            const float wanted = std::max(detail.share, 1 / thickest);
            detail.share = std::min(wanted, settings.strandShare);
            glsl::GroomDraw draw = drawOf(groom, section, detail, thickest, settings.sample.value_or(0));
            // Long segments smear the roots' shading along the strand, so points are dropped only on a device
            // that is too slow.
            if (detail.share < wanted && detail.coarseness > 0 && !settings.sample)
                draw.strandPoints = clusterPointsOf(groom, appearance, draw);
            plan.push_back({groom, draw});
        }
        leaveOutFineClumps(std::span(plan).last(groom.sections().size()));
    }
    if (settings.sample && view != View::Overdraw && showsStrands)
        addPointsForPixels(plan, frame, float(settings.mostPoints));
    for (auto& [groom, draw] : plan) {
        if (!showsStrands || draw.coarseness > 0) {
            draw.eye = frame.eye;
            draw.pixelSlope = 1 / frame.focal;
        }
    }
    return plan;
}

} // namespace coif

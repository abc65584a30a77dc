#include "render/grooms/gpu_groom.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/groom/grown/changes.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/root_colors.h"
#include "core/groom/grown/shape.h"
#include "core/groom/grown/skin_binding.h"
#include "core/groom/grown/source_curves.h"
#include "core/groom/grown/stack.h"
#include "render/fibre/material.h"
#include "render/grooms/upload_runs.h"

#include <glm/packing.hpp>

#include <algorithm>
#include <functional>
#include <numeric>

namespace coif {
namespace {

/// As follow/source.glsl reads it.
struct SourcePoint {
    vec3 position;
    uint32_t fractionAndWidthMm;
};

/// Every strand is drawn with the same number of points: a shorter one repeats its tip, and one that is
/// longer than memory allows skips some.
uint32_t drawnPointsOf(const SourceStrands& source) {
    const std::size_t allowed =
        std::min<std::size_t>(limits::groomPoints, 4 * source.strands.points.size() + (1 << 20));
    return uint32_t(std::clamp<std::size_t>(allowed / std::max<std::size_t>(source.strands.count(), 1), 2,
                                            source.mostPoints));
}

std::vector<SourcePoint> sourcePointsOf(const SourceStrands& source) {
    const Strands& strands = source.strands;
    const std::size_t drawn = drawnPointsOf(source);
    std::vector<SourcePoint> points(strands.count() * drawn);
    parallelFor(strands.count(), [&](std::size_t i) {
        thread_local std::vector<float> fractions;
        arcFractions(strands.strand(i), fractions);
        const std::size_t last = fractions.size() - 1;
        for (std::size_t k = 0; k < drawn; ++k) {
            const std::size_t own = last < drawn ? std::min(k, last) : k * last / (drawn - 1);
            const std::size_t index = strands.offsets[i] + own;
            const float width = strands.widthsMm.empty() ? 0 : std::min(strands.widthsMm[index], 6e4f);
            points[i * drawn + k] = {strands.points[index],
                                     glm::packUnorm2x16({fractions[own], 0}) | glm::packHalf2x16({0, width})};
        }
    });
    return points;
}

bool hasOneColorPerStrand(const SourceStrands& source) {
    for (std::size_t i = 0; i < source.strands.count(); ++i) {
        const auto colors =
            std::span(source.set->colors).subspan(source.strands.offsets[i], source.strands.strand(i).size());
        if (std::ranges::adjacent_find(colors, std::not_equal_to()) != colors.end())
            return false;
    }
    return true;
}

/// `count` colours a strand, spaced as sourcePointsOf() spaces its points: a shorter strand repeats its tip.
std::vector<uint32_t> fileColorsOf(const SourceStrands& source, std::size_t count) {
    std::vector<uint32_t> colors(source.strands.count() * count);
    parallelFor(source.strands.count(), [&](std::size_t i) {
        const std::size_t segments =
            std::clamp<std::size_t>(count - 1, 1, source.strands.strand(i).size() - 1);
        for (std::size_t k = 0; k < count; ++k) {
            const vec3 color = fileColorAt(source, i, std::min(float(k) / float(segments), 1.0f));
            colors[i * count + k] = glm::packUnorm4x8(vec4(linearToSrgb(color), 1));
        }
    });
    return colors;
}

float meanWidthOf(const Strands& strands) {
    const auto& widths = strands.widthsMm;
    return float(1e-3 * std::accumulate(widths.begin(), widths.end(), 0.0) /
                 double(std::max<std::size_t>(widths.size(), 1)));
}

std::vector<vec2> holdsOf(const Guides& guides) {
    std::vector<vec2> holds(guides.count());
    for (std::size_t i = 0; i < holds.size(); ++i)
        holds[i] = vec2(guides.pinnedPoints[i], guides.stiffnessScales[i]);
    return holds;
}

float longestOf(const Guides& guides) {
    float longestStep = 0;
    for (std::size_t i = 0; i < guides.count(); ++i)
        longestStep = std::max(
            longestStep, glm::distance(vec3(guides.guide(i)[0].position), vec3(guides.guide(i)[1].position)));
    return longestStep * float(guides.pointsPerGuide - 1);
}

} // namespace

void GpuGroom::update(Recorder& recorder, const GrownGroom& grown, std::optional<Color> meshColor) {
    const bool takesOrLeavesSkin = m_grown.geometry && bool(m_grown.deformation) != bool(grown.deformation);
    if (grown.geometry != m_grown.geometry || grown.fields != m_grown.fields || meshColor != m_meshColor)
        take(recorder, grown, meshColor);
    m_grown = grown;
    if (takesOrLeavesSkin) {
        m_roots = recorder.bufferOf(restRootsOf(*grown.geometry->guides));
        uploadRecords(recorder, grown.geometry->binding, nullptr, bool(grown.deformation));
    }
    place(grown.toWorld);
    m_bounds =
        grown.deformation ? posedHairBounds(*grown.deformation, m_restBounds, m_longestGuide) : m_restBounds;
    setObstacles(nullptr, grown.geometry->obstacles->kernel().obstacles);
}

void GpuGroom::uploadRecords(Recorder& recorder, const std::shared_ptr<const Binding>& binding,
                             const Binding* earlier, bool ridesSkin) {
    SharedBuffers& shared = recorder.device().sharedBuffers();
    // Records that ride a skin are rewritten as it moves.
    if (std::exchange(m_recordsRideSkin, ridesSkin) != ridesSkin)
        earlier = nullptr;
    const auto keyOf = [&](const void* part) {
        return ridesSkin ? nullptr : std::shared_ptr<const void>(binding, part);
    };
    m_clumps = shared.of(keyOf(&binding->clumps), [&] { return recorder.bufferOf(binding->clumps); });
    m_records = shared.of(keyOf(&binding->strands), [&] {
        const std::size_t bytes = std::size_t(binding->slotCount) * sizeof(StrandRecord);
        const bool isFresh = !earlier || m_records.use_count() > 1 || m_records->size() < bytes ||
                             m_records->size() > 4 * bytes;
        // Spare room at the end, for chunks of strands that outgrow their slots during painting.
        const std::size_t room = std::min<std::size_t>(bytes / 4, 4 << 20);
        Device& device = recorder.device();
        if (isFresh)
            m_records = device.buffer(std::max(bytes, std::min(bytes + room, device.largestBufferBytes())));
        uploadRuns(recorder, *m_records, changedRecords(*binding, isFresh ? nullptr : earlier));
        return m_records;
    });
}

void GpuGroom::fitCurves(Device& device, uint32_t clumpCount) const {
    device.fit(m_curves, std::size_t(m_data.shape.guideCount + clumpCount) * m_data.shape.guidePoints *
                             sizeof(CurvePoint));
}

void GpuGroom::uploadColors(Recorder& recorder, const GrownGroom& grown, std::optional<Color> meshColor) {
    const bool isFirst = !m_grown.geometry;
    if (isFirst || meshColor != m_meshColor || !haveSameRootColors(m_grown, grown))
        m_rootColors = recorder.bufferOf(coif::rootColors(grown, meshColor));
    m_meshColor = meshColor;

    const SourceStrands* file = showsFileColors(grown) ? grown.geometry->source.get() : nullptr;
    if (isFirst || file != (showsFileColors(m_grown) ? m_grown.geometry->source.get() : nullptr)) {
        m_fileColorsPerStrand = !file ? 0 : (hasOneColorPerStrand(*file) ? 1 : drawnPointsOf(*file));
        m_fileColors =
            recorder.bufferOf(file ? fileColorsOf(*file, m_fileColorsPerStrand) : std::vector<uint32_t>());
    }
}

void GpuGroom::take(Recorder& recorder, const GrownGroom& grown, std::optional<Color> meshColor) {
    const GroomGeometry& geometry = *grown.geometry;
    uploadColors(recorder, grown, meshColor);

    // Regrown guides keep their motion if their ids and point count are unchanged, so that hair keeps moving
    // while a slider is dragged.
    const bool keepsMotion = m_grown.geometry && grown.fields.simulate &&
                             m_grown.geometry->guides->ids == geometry.guides->ids &&
                             m_grown.geometry->guides->pointsPerGuide == geometry.guides->pointsPerGuide;
    if (grown.stackColumns != m_grown.stackColumns) {
        m_grown.stackColumns = nullptr;
        m_stackWords = recorder.device().sharedBuffers().of(
            grown.stackColumns, [&] { return recorder.bufferOf(grown.stackColumns->words); });
    }
    m_stackCurves = recorder.bufferOf(stackCurvesOf(grown));
    if (grown.geometry != m_grown.geometry)
        uploadGeometry(recorder, geometry, bool(grown.deformation));
    m_grown = grown;
    if (!keepsMotion) {
        recorder.device().fit(m_motion, geometry.guides->points.size() * sizeof(GuideMotion));
        putAtRest(recorder);
    }

    m_restBounds = grown.restBounds();
    m_size = m_restBounds.longestSide() - 2 * packStack(grown).furthest;
    m_curvature = curvatureOf(grown);
    const auto pieces = uint32_t(geometry.source ? piecesPerSourceSegment(grown) : 1);
    m_data = {strandShape(grown), geometry.obstacles->kernel().obstacles, {}, materialOf(grown)};
    m_data.material.fileColorsPerStrand = float(m_fileColorsPerStrand);
    m_data.draw = {.toWorld = grown.toWorld,
                   .strandPoints = geometry.source ? (drawnPointsOf(*geometry.source) - 1) * pieces + 1
                                                   : grown.fields.segments + 1,
                   .strandsDrawn = uint32_t(grown.strandCount()),
                   .strandCount = uint32_t(grown.strandCount()),
                   .clumpCount = uint32_t(geometry.binding->clumps.size()),
                   .sourceWidths = usesSourceWidths(grown) ? 1.0f : 0.0f,
                   .widthScale = drawnWidthScale(grown),
                   .broadScale = drawnWidthScale(grown),
                   .thickScale = drawnWidthScale(grown),
                   .sourcePieces = pieces};
}

float GpuGroom::meanWidth() const {
    return drawnWidthScale(m_grown) * (m_data.draw.sourceWidths > 0
                                           ? m_meanSourceWidth
                                           : 0.5f * (m_data.shape.widthRoot + m_data.shape.widthTip));
}

void GpuGroom::uploadGeometry(Recorder& recorder, const GroomGeometry& geometry, bool ridesSkin) {
    Device& device = recorder.device();
    // Cleared first, so that if an allocation fails, the next update uploads everything.
    const std::shared_ptr<const GroomGeometry> old = std::exchange(m_grown.geometry, nullptr);
    if (!old || old->obstacles->grid != geometry.obstacles->grid)
        m_grid = device.sharedBuffers().of(
            geometry.obstacles->grid, [&] { return recorder.bufferOf(geometry.obstacles->grid->distances); });
    if (!old || old->guides != geometry.guides) {
        const bool isFresh = !old || old->guides->points.size() != geometry.guides->points.size();
        if (isFresh)
            m_restGuides = device.buffer(geometry.guides->points.size() * sizeof(CurvePoint));
        uploadRuns(recorder, *m_restGuides,
                   changedPoints(*geometry.guides, isFresh ? nullptr : old->guides.get()));
        if (isFresh || holdsOf(*old->guides) != holdsOf(*geometry.guides))
            m_holds = recorder.bufferOf(holdsOf(*geometry.guides));
        if (!old || old->unsculpted != geometry.unsculpted)
            m_roots = recorder.bufferOf(restRootsOf(*geometry.guides));
        m_longestGuide = longestOf(*geometry.guides);
    }
    if (geometry.source && (!old || old->binding->binder != geometry.binding->binder))
        m_sourceRestCurves = recorder.bufferOf(restCurvesOfSource(geometry));
    if (!old || old->source != geometry.source) {
        m_sourcePoints = geometry.source ? recorder.bufferOf(sourcePointsOf(*geometry.source)) : nullptr;
        m_meanSourceWidth = geometry.source ? meanWidthOf(geometry.source->strands) : 0;
    }

    if (!old || old->binding != geometry.binding) {
        uploadRecords(recorder, geometry.binding, old ? old->binding.get() : nullptr, ridesSkin);
        SectionedOrder sectioned = sectionsOf(*geometry.binding);
        m_drawOrder = device.sharedBuffers().of({geometry.binding, &geometry.binding->drawOrder},
                                                [&] { return recorder.bufferOf(sectioned.order); });
        m_sections = std::move(sectioned.sections);
    }
}

void GpuGroom::putAtRest(Recorder& recorder) const {
    recorder.fill(*m_motion, m_grown.geometry->guides->points.size() * sizeof(GuideMotion) / 4, 0);
}

} // namespace coif

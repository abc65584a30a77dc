#include "render/follow/rest_lengths.h"

#include "core/groom/grown/changes.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/skin_binding.h"
#include "core/groom/grown/stack.h"
#include "render/follow/strand_points.h"
#include "render/grooms/upload_runs.h"

#include <algorithm>

namespace coif {
namespace {

/// Strands are grown at rest in batches of so many points, to bound the memory.
constexpr uint32_t batchPoints = 1 << 19;

} // namespace

void RestLengths::forgetStale() {
    std::erase_if(m_sections, [](const auto& entry) { return entry.second.columns.expired(); });
}

QRhiBuffer& RestLengths::of(Recorder& recorder, const DrawnGroom& drawn) {
    const GrownGroom& grown = drawn.groom.grown();
    const glsl::StrandShape& shape = drawn.groom.data().shape;
    const glsl::GroomDraw& draw = drawn.draw;
    Section& section = m_sections[{grown.id, draw.sectionStart}];
    std::vector<float> curves = stackCurvesOf(grown);
    if (section.columns.lock() != grown.stackColumns || section.strandPoints != draw.strandPoints ||
        section.curves != curves ||
        !std::ranges::equal(std::as_bytes(std::span(&section.shape, 1)),
                            std::as_bytes(std::span(&shape, 1)))) {
        recorder.device().fit(section.lengths, draw.strandCount * sizeof(float));
        section = {grown.stackColumns, shape, std::move(curves),
                   draw.strandPoints,  0,     std::move(section.lengths)};
    }
    // With some to spare, since more are drawn as the camera comes closer.
    if (const uint32_t end = draw.firstInOrder + draw.strandsDrawn;
        section.measured < std::min(end, draw.strandCount))
        measure(recorder, drawn, section, std::min(end + draw.strandsDrawn / 2, draw.strandCount));
    return *section.lengths;
}

void RestLengths::measure(Recorder& recorder, const DrawnGroom& drawn, Section& section, uint32_t count) {
    using namespace glsl;
    const GpuGroom& groom = drawn.groom;
    const GroomGeometry& geometry = *groom.grown().geometry;
    Device& device = recorder.device();
    const uint32_t batch = std::min(std::max(batchPoints / drawn.draw.strandPoints, 1u), count);
    device.fit(m_points, std::size_t(batch) * drawn.draw.strandPoints * sizeof(vec4));
    device.fit(m_travel, std::size_t(batch) * drawn.draw.strandPoints * sizeof(uint32_t));
    device.fit(m_noMotion, geometry.guides->points.size() * sizeof(GuideMotion));
    recorder.fill(*m_noMotion, geometry.guides->points.size() * sizeof(GuideMotion) / 4, 0);

    // On a skin that deforms, the groom's own buffers have moved with it.
    Owned<QRhiBuffer> roots, clumps, records;
    if (groom.grown().deformation) {
        roots = recorder.bufferOf(restRootsOf(*geometry.guides));
        clumps = recorder.bufferOf(geometry.binding->clumps);
        records = device.buffer(geometry.binding->slotCount * sizeof(StrandRecord));
        uploadRuns(recorder, *records, changedRecords(*geometry.binding, nullptr));
    }
    const StrandPose rest{*m_noMotion, roots ? *roots : groom.roots(), clumps ? *clumps : groom.clumps(),
                          records ? *records : groom.records(), groom.restGrid()};
    GroomData data = groom.data();
    data.obstacles = geometry.obstacles->kernel().obstacles;
    data.draw = drawn.draw;
    data.draw.toWorld = mat4(1);
    data.draw.strandsKept = data.draw.hasMotion = 0;
    poseCurves(recorder, {groom, data.draw, recorder.uniforms(data)}, rest);
    for (; section.measured < count; section.measured += data.draw.strandsDrawn) {
        data.draw.firstInOrder = section.measured;
        data.draw.strandsDrawn = std::min(batch, count - section.measured);
        const DrawnGroom part{groom, data.draw, recorder.uniforms(data)};
        writePoints(recorder, part, rest, View::Shaded,
                    {bind::write(pointsSlot, *m_points), bind::write(travelSlot, *m_travel)});
        recorder.dispatchThreads("follow/measure.comp",
                                 {bind::uniforms(groomSlot, part.uniforms), bind::read(pointsSlot, *m_points),
                                  bind::write(own0Slot, *section.lengths)},
                                 data.draw.strandsDrawn);
    }
}

} // namespace coif

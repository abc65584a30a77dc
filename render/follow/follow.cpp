#include "render/follow/follow.h"

#include "core/groom/evaluate/fibre_lengths.h"
#include "render/follow/strand_points.h"
#include "render/frame/strand_runs.h"

#include <algorithm>
#include <span>

namespace coif {
namespace {

using namespace glsl;

/// Most strands of a real-time frame are within this share of their length already, and need no work.
constexpr float closeLengthTolerance = 0.019f;

template <class T>
bool haveSameBytes(const T& a, const T& b) {
    return std::ranges::equal(std::as_bytes(std::span(&a, 1)), std::as_bytes(std::span(&b, 1)));
}

} // namespace

uint32_t Follow::strandsKept(const Run& run) const {
    const auto placeOf = [](const Run& r) {
        return std::tuple(r.groom, r.drawOrder, r.draw.firstPoint, r.draw.strandPoints, r.draw.sectionStart,
                          r.draw.firstInOrder);
    };
    const auto found = std::ranges::find(m_runs, placeOf(run), placeOf);
    return found == m_runs.end() ? 0 : found->draw.strandsDrawn;
}

void Follow::writeAll(Recorder& recorder, const DrawnHair& hair, View view, StrandLengths lengths) {
    // Clusters and cards stand for many strands, and have no length of their own to keep.
    std::map<const DrawnGroom*, QRhiBuffer*> restLengths;
    m_restLengths.forgetStale();
    for (const DrawnGroom& drawn : hair.grooms) {
        if (drawn.draw.hasMotion != 0 && drawn.draw.coarseness == 0 && view != View::Guides &&
            view != View::Roots)
            restLengths[&drawn] = &m_restLengths.of(recorder, drawn);
    }
    const GpuGroom* posed = nullptr;
    recorder.sideBySide(hair.grooms, [&](const DrawnGroom& drawn) {
        if (std::exchange(posed, &drawn.groom) != &drawn.groom)
            poseCurves(recorder, drawn, presentPoseOf(drawn.groom));
    });
    const Uniforms tolerance = recorder.uniforms(
        vec4(lengths == StrandLengths::Exact ? fibreLengthTolerance : closeLengthTolerance));
    recorder.sideBySide(hair.grooms, [&](const DrawnGroom& drawn) {
        const Bindings output{ownPoints<vec4>(pointsSlot, *hair.points, drawn.draw),
                              ownPoints<uint32_t>(travelSlot, *hair.travel, drawn.draw)};
        writePoints(recorder, drawn, presentPoseOf(drawn.groom), view, output);
        if (const auto found = restLengths.find(&drawn); found != restLengths.end())
            recorder.dispatchThreads("follow/keep_length.comp",
                                     output + Bindings{bind::uniforms(groomSlot, drawn.uniforms),
                                                       bind::uniforms(jobSlot, tolerance),
                                                       bind::read(own0Slot, *found->second),
                                                       bind::read(gridSlot, drawn.groom.grid())},
                                     drawn.draw.strandsDrawn);
    });
}

std::vector<vec4> Follow::withoutPadding(std::span<const vec4> points) const {
    std::vector<vec4> drawn;
    for (const Run& run : m_runs) {
        const auto own =
            points.subspan(run.draw.firstPoint, std::size_t(run.draw.strandsDrawn) * run.draw.strandPoints);
        drawn.insert(drawn.end(), own.begin(), own.end());
    }
    return drawn;
}

DrawnHair Follow::follow(Recorder& recorder, std::span<const PlannedSection> plan, View view,
                         uint64_t revision, StrandLengths lengths) {
    DrawnHair hair;
    std::vector<Run> runs;
    for (const auto& [groom, draw] : plan) {
        runs.emplace_back(Run{groom.grown().id, groom.drawOrder().globalResourceId(), draw}).draw.firstPoint =
            uint32_t(hair.pointCount);
        hair.pointCount += paddedPoints(std::size_t(draw.strandsDrawn) * draw.strandPoints);
    }
    const auto serial = [this] { return m_points ? m_points->globalResourceId() : 0; };
    const quint64 oldSerial = serial();
    m_pointCount = 0;
    if (hair.pointCount > 0) {
        constexpr auto usage = QRhiBuffer::StorageBuffer | QRhiBuffer::VertexBuffer;
        recorder.device().fit(m_points, hair.pointCount * sizeof(vec4), usage);
        recorder.device().fit(m_travel, hair.pointCount * sizeof(uint32_t), usage);
    }
    m_pointCount = hair.pointCount;
    hair.points = m_points.get();
    hair.travel = m_travel.get();
    if (serial() != oldSerial || view != m_view)
        m_runs.clear();

    for (std::size_t i = 0; i < plan.size(); ++i) {
        GroomData data = plan[i].groom.data();
        data.draw = runs[i].draw;
        data.draw.strandsKept = strandsKept(runs[i]);
        data.draw.hasMotion = lengths != StrandLengths::Free && plan[i].groom.grown().fields.simulate;
        hair.grooms.push_back({plan[i].groom, data.draw, recorder.uniforms(data)});
    }

    m_hasChanged =
        revision != m_revision || view != m_view || lengths != m_lengths ||
        !std::ranges::equal(runs, m_runs, [](const Run& a, const Run& b) {
            return a.groom == b.groom && a.drawOrder == b.drawOrder && haveSameBytes(a.draw, b.draw);
        });
    // Cleared first, so that if a dispatch fails, the next frame rewrites every point.
    m_runs.clear();
    if (m_hasChanged)
        writeAll(recorder, hair, view, lengths);
    m_runs = std::move(runs);
    m_view = view;
    m_revision = revision;
    m_lengths = lengths;
    return hair;
}

} // namespace coif

#include "render/follow/follow.h"

#include "core/groom/evaluate/evaluate.h"
#include "core/groom/grown/stack.h"
#include "render/frame/strand_runs.h"

#include <algorithm>
#include <span>

namespace coif {
namespace glsl {
#include "render/follow/types.glsl"
}

namespace {

using namespace glsl;

template <class T>
bool haveSameBytes(const T& a, const T& b) {
    return std::ranges::equal(std::as_bytes(std::span(&a, 1)), std::as_bytes(std::span(&b, 1)));
}

Bindings sharedBindings(const DrawnGroom& drawn) {
    return drawn.groom.stackBindings() +
           Bindings{bind::uniforms(groomSlot, drawn.uniforms), bind::read(gridSlot, drawn.groom.grid())};
}

void poseCurves(Recorder& recorder, const DrawnGroom& drawn) {
    const GpuGroom& groom = drawn.groom;
    const StrandShape& shape = groom.data().shape;
    const Bindings writing =
        poseGuides(recorder, groom, drawn.uniforms) + Bindings{bind::write(curvesSlot, groom.curves())};
    const std::size_t linePoints = std::size_t(drawn.draw.clumpCount) * shape.guidePoints;
    if (!groom.isImported()) {
        recorder.dispatchThreads("follow/clumps.comp",
                                 writing + Bindings{bind::read(own0Slot, groom.clumps())}, linePoints);
    } else if (linePoints > 0) {
        recorder.dispatchThreads(
            "follow/imported_clumps.comp",
            sharedBindings(drawn) +
                Bindings{bind::read(restGuidesSlot, groom.sourceRestCurves()),
                         bind::write(curvesSlot, groom.curves()), bind::read(own0Slot, groom.sourcePoints()),
                         bind::read(own1Slot, groom.roots()), bind::read(own2Slot, groom.clumps())},
            linePoints);
    }
}

void writePoints(Recorder& recorder, const DrawnGroom& drawn, const DrawnHair& hair, View view,
                 QRhiBuffer* restLengths) {
    const GpuGroom& groom = drawn.groom;
    Bindings reading = sharedBindings(drawn) +
                       Bindings{bind::read(restGuidesSlot, groom.isImported() ? groom.sourceRestCurves()
                                                                              : groom.restGuides()),
                                bind::read(curvesSlot, groom.curves()),
                                bind::read(recordsSlot, groom.records()),
                                bind::read(drawOrderSlot, groom.drawOrder()),
                                ownPoints<vec4>(pointsSlot, *hair.points, drawn.draw),
                                ownPoints<uint32_t>(travelSlot, *hair.travel, drawn.draw)};
    ShaderName shader = "follow/grown.comp";
    std::size_t threads = drawn.points();
    if (view == View::Guides) {
        shader = "follow/guide_lines.comp";
    } else if (view == View::Roots) {
        shader = "follow/root_dots.comp";
    } else if (groom.isImported()) {
        shader = "follow/imported.comp";
        reading << bind::read(own0Slot, groom.sourcePoints()) << bind::read(own1Slot, groom.roots());
    } else if (restLengths) {
        shader = "follow/grown_to_length.comp";
        reading << bind::read(own0Slot, *restLengths);
        threads = drawn.draw.strandsDrawn;
    } else {
        threads = std::size_t(drawn.draw.strandsDrawn) * threadsPerStrand(drawn.draw.strandPoints);
    }
    recorder.dispatchThreads(shader, reading, threads);
}

} // namespace

Bindings poseGuides(Recorder& recorder, const GpuGroom& groom, const Uniforms& uniforms) {
    Bindings shared =
        sharedBindings({groom, {}, uniforms}) + Bindings{bind::read(restGuidesSlot, groom.restGuides())};
    recorder.dispatchThreads("follow/guides.comp",
                             shared + Bindings{bind::write(curvesSlot, groom.curves()),
                                               bind::read(own0Slot, groom.motion()),
                                               bind::read(own1Slot, groom.roots())},
                             groom.data().shape.guideCount);
    return shared;
}

uint32_t Follow::strandsKept(const Run& run) const {
    const auto placeOf = [](const Run& r) {
        return std::tuple(r.drawOrder, r.draw.firstPoint, r.draw.strandPoints, r.draw.sectionStart,
                          r.draw.firstInOrder);
    };
    const auto found = std::ranges::find(m_runs, placeOf(run), placeOf);
    return found == m_runs.end() ? 0 : found->draw.strandsDrawn;
}

QRhiBuffer* Follow::restLengths(Recorder& recorder, const GpuGroom& groom) {
    const GrownGroom& grown = groom.grown();
    if (!grown.fields.simulate || groom.isImported())
        return nullptr;
    RestLengths& kept = m_restLengths[grown.id];
    std::vector<float> curves = stackCurvesOf(grown);
    if (kept.columns.lock() != grown.stackColumns || !haveSameBytes(kept.shape, groom.data().shape) ||
        kept.curves != curves)
        kept = {grown.stackColumns, groom.data().shape, std::move(curves),
                recorder.bufferOf(restLengthsOf(grown, Progress()))};
    return kept.buffer.get();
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
                         uint64_t revision, bool keepsLengths) {
    DrawnHair hair;
    std::vector<Run> runs;
    for (const auto& [groom, draw] : plan) {
        runs.emplace_back(Run{groom.drawOrder().globalResourceId(), draw}).draw.firstPoint =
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
        hair.grooms.push_back({plan[i].groom, data.draw, recorder.uniforms(data)});
    }

    m_hasChanged = revision != m_revision || view != m_view || keepsLengths != m_keepsLengths ||
                   !std::ranges::equal(runs, m_runs, [](const Run& a, const Run& b) {
                       return a.drawOrder == b.drawOrder && haveSameBytes(a.draw, b.draw);
                   });
    // Cleared first, so that if a dispatch fails, the next frame rewrites every point.
    m_runs.clear();
    std::erase_if(m_restLengths, [](const auto& entry) { return entry.second.columns.expired(); });
    if (m_hasChanged) {
        const GpuGroom* posed = nullptr;
        recorder.sideBySide(hair.grooms, [&](const DrawnGroom& drawn) {
            if (std::exchange(posed, &drawn.groom) != &drawn.groom)
                poseCurves(recorder, drawn);
        });
        recorder.sideBySide(hair.grooms, [&](const DrawnGroom& drawn) {
            writePoints(recorder, drawn, hair, view,
                        keepsLengths ? restLengths(recorder, drawn.groom) : nullptr);
        });
    }
    m_runs = std::move(runs);
    m_view = view;
    m_revision = revision;
    m_keepsLengths = keepsLengths;
    return hair;
}

} // namespace coif

#include "render/follow/strand_points.h"

namespace coif {
namespace glsl {
#include "render/follow/types.glsl"
}

namespace {

using namespace glsl;

Bindings poseBindings(const DrawnGroom& drawn, const StrandPose& pose, QRhiBuffer& restCurves) {
    return drawn.groom.stackBindings() +
           Bindings{bind::uniforms(groomSlot, drawn.uniforms), bind::read(gridSlot, pose.grid),
                    bind::read(motionSlot, pose.motion), bind::read(restGuidesSlot, restCurves)};
}

Bindings strandBindings(const DrawnGroom& drawn, const StrandPose& pose) {
    const GpuGroom& groom = drawn.groom;
    if (!groom.isImported())
        return poseBindings(drawn, pose, groom.restGuides());
    return poseBindings(drawn, pose, groom.sourceRestCurves()) +
           Bindings{bind::read(own0Slot, groom.sourcePoints()), bind::read(own1Slot, pose.roots)};
}

} // namespace

StrandPose presentPoseOf(const GpuGroom& groom) {
    return {groom.motion(), groom.roots(), groom.clumps(), groom.records(), groom.grid()};
}

Bindings poseGuides(Recorder& recorder, const DrawnGroom& drawn, const StrandPose& pose) {
    drawn.groom.fitCurves(recorder.device(), drawn.draw.clumpCount);
    Bindings shared = poseBindings(drawn, pose, drawn.groom.restGuides());
    recorder.dispatchThreads(
        "follow/guides.comp",
        shared + Bindings{bind::write(curvesSlot, drawn.groom.curves()), bind::read(own1Slot, pose.roots)},
        drawn.groom.data().shape.guideCount);
    return shared;
}

void poseCurves(Recorder& recorder, const DrawnGroom& drawn, const StrandPose& pose) {
    poseGuides(recorder, drawn, pose);
    const GpuGroom& groom = drawn.groom;
    if (drawn.draw.clumpCount > 0)
        recorder.dispatchThreads(
            groom.isImported() ? ShaderName("follow/imported_clumps.comp") : ShaderName("follow/clumps.comp"),
            strandBindings(drawn, pose) +
                Bindings{bind::write(curvesSlot, groom.curves()), bind::read(own2Slot, pose.clumps)},
            std::size_t(drawn.draw.clumpCount) * groom.data().shape.guidePoints);
}

void writePoints(Recorder& recorder, const DrawnGroom& drawn, const StrandPose& pose, View view,
                 const Bindings& output) {
    ShaderName shader = "follow/grown.comp";
    std::size_t threads = drawn.points();
    if (view == View::Guides)
        shader = "follow/guide_lines.comp";
    else if (view == View::Roots)
        shader = "follow/root_dots.comp";
    else if (drawn.groom.isImported())
        shader = "follow/imported.comp";
    else
        threads = std::size_t(drawn.draw.strandsDrawn) * threadsPerStrand(drawn.draw.strandPoints);
    const bool showsStrands = view != View::Guides && view != View::Roots;
    recorder.dispatchThreads(
        shader,
        (showsStrands ? strandBindings(drawn, pose)
                      : poseBindings(drawn, pose,
                                     drawn.groom.isImported() ? drawn.groom.sourceRestCurves()
                                                              : drawn.groom.restGuides())) +
            output +
            Bindings{bind::read(curvesSlot, drawn.groom.curves()), bind::read(recordsSlot, pose.records),
                     bind::read(drawOrderSlot, drawn.groom.drawOrder())},
        threads);
}

} // namespace coif

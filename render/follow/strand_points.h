#pragma once

#include "render/grooms/gpu_groom.h"

namespace coif {

/// The buffers that put a groom's strands in a pose.
struct StrandPose {
    QRhiBuffer& motion;
    QRhiBuffer& roots;
    QRhiBuffer& clumps;
    QRhiBuffer& records;
    QRhiBuffer& grid;
};

StrandPose presentPoseOf(const GpuGroom& groom);

/// Writes a groom's posed guides into its curves(). Returns the bindings of follow/curves.glsl, but for the
/// curves.
Bindings poseGuides(Recorder& recorder, const DrawnGroom& drawn, const StrandPose& pose);
/// The same, and then the centre lines of its clumps.
void poseCurves(Recorder& recorder, const DrawnGroom& drawn, const StrandPose& pose);
/// Call it after poseCurves(). `output` has the bindings of follow/point_output.glsl.
void writePoints(Recorder& recorder, const DrawnGroom& drawn, const StrandPose& pose, View view,
                 const Bindings& output);

} // namespace coif

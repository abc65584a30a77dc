#pragma once

#include "core/base/progress.h"
#include "core/groom/curves/strand_bones.h"
#include "core/groom/curves/strand_set.h"
#include "core/io/disk/input_files.h"
#include "core/io/strands/export_plan.h"

#include <functional>

namespace coif {

/// The frames of a cache, which are made one at a time and never held together.
struct StrandAnimation {
    int frames = 1;
    double fps = 30;
    double startSeconds = 0;
    /// The points of the frame after the last one. Empty for a still.
    std::function<StrandSet()> nextFrame;
};

struct ExportReport {
    std::size_t strands = 0;
    std::size_t guides = 0;
    std::size_t points = 0; ///< In strands and guides together, in one frame.
    std::size_t groups = 0;
    int frames = 1;
    uint64_t bytes = 0;
    QStringList files;
    QStringList warnings;
};

/// Fixes what the plan's target could not import, and writes atomically. `set` is in metres with Y up, and is
/// the first frame of a cache. `bones` are those of the curves that the plan writes, if it has a bone file.
/// Throws an Error that names the file and the cause.
ExportReport exportStrands(const ExportPlan& plan, StrandSet set, const StrandAnimation& animation,
                           const InputFiles& inputs, const Progress& progress, const StrandBones& bones = {});

/// What exportStrands would report, with every warning. The size of an Alembic or USD file is an estimate.
ExportReport estimateExport(const ExportPlan& plan, StrandSet set, int frames, const Progress& progress = {},
                            const StrandBones& bones = {});

} // namespace coif

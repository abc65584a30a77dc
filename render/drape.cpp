#include "render/drape.h"

#include "core/base/error.h"
#include "render/renderer.h"

#include <algorithm>
#include <cmath>

namespace coif {

std::vector<GuideMotion> drape(const Gpu& gpu, const GrownGroom& groom, double seconds,
                               const Progress& progress) {
    auto scene = std::make_shared<GrownScene>();
    GroomFields& fields = scene->grooms.emplace_back(groom).fields;
    fields.simulate = true;
    // Extra damping, so that the hair has come to rest by the end.
    fields.damping = std::max(fields.damping, 0.6f);

    Device device(gpu);
    Renderer renderer(device);
    renderer.setScene(scene);
    renderer.simulation().releasePreload();
    for (int frame = 0; frame * Simulation::longestFrameSeconds < seconds; ++frame) {
        const double done = frame * Simulation::longestFrameSeconds;
        progress.report(Text::tr("Settling"), float(done / seconds));
        Recorder recorder(device);
        renderer.simulate(recorder, seconds - done);
        recorder.finish();
    }
    return std::move(renderer.pose().grooms[groom.id]);
}

} // namespace coif

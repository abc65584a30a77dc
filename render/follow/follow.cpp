#include "render/follow/follow.h"

namespace coif {

void followGuides(Recorder& recorder, const DrawnHair& hair) {
    using namespace glsl;
    for (const DrawnGroom& drawn : hair.grooms) {
        const GpuGroom& groom = drawn.groom;
        const StrandShape& shape = groom.data().shape;
        const Bindings shared{bind::uniforms(groomSlot, drawn.uniforms), bind::read(gridSlot, groom.grid())};
        const Bindings writing = shared + Bindings{bind::read(restGuidesSlot, groom.restGuides()),
                                                   bind::write(curvesSlot, groom.curves())};
        recorder.dispatchThreads("follow/guides.comp",
                                 writing + Bindings{bind::read(own0Slot, groom.motion())}, shape.guideCount);
        recorder.dispatchThreads("follow/clumps.comp",
                                 writing + Bindings{bind::read(own0Slot, groom.clumps())},
                                 std::size_t(drawn.draw.clumpCount) * shape.guidePoints);

        Bindings reading =
            shared +
            Bindings{bind::read(restGuidesSlot,
                                groom.isImported() ? groom.unsculptedGuides() : groom.restGuides()),
                     bind::read(curvesSlot, groom.curves()), bind::read(recordsSlot, groom.records()),
                     bind::read(drawOrderSlot, groom.drawOrder()), bind::write(pointsSlot, *hair.points)};
        if (groom.isImported())
            reading << bind::read(own0Slot, groom.sourcePoints());
        recorder.dispatchThreads(groom.isImported() ? "follow/imported.comp" : "follow/grown.comp", reading,
                                 drawn.points());
    }
}

} // namespace coif

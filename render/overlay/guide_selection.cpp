#include "render/overlay/guide_selection.h"

#include "core/groom/grown/geometry.h"

namespace coif {

std::vector<GuideState> guideStates(const GroomGeometry& geometry, const GuideSelection& selection) {
    const Guides& guides = *geometry.guides;
    const bool isPainted = !geometry.paintAndSculpt.map(MapKind::Density).isClear();
    std::vector<GuideState> states(guides.count(), isPainted ? GuideState::Bare : GuideState::Plain);
    for (std::size_t chunk = 0; isPainted && chunk < geometry.binding->strands.chunkCount(); ++chunk) {
        for (const StrandRecord& record : geometry.binding->strands.chunk(chunk))
            states[leadGuide(record)] = GuideState::Plain;
    }
    for (std::size_t i = 0; i < guides.count(); ++i) {
        if (selection.hidden->contains(guides.publicId(i)))
            states[i] = GuideState::Hidden;
        else if (selection.selected->contains(guides.publicId(i)))
            states[i] = GuideState::Selected;
    }
    return states;
}

} // namespace coif

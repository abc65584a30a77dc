#pragma once

#include "core/model/fields/map_id.h"
#include "core/model/scene/document.h"
#include "render/overlay/guide_selection.h"
#include "render/overlay/screen_line.h"

#include <optional>
#include <vector>

namespace coif {

enum class HairDisplay { Shown, Dimmed, Hidden };
enum class GuideDisplay {
    None,
    Marked, ///< Those that are locked or selected.
    All,
};

/// In world space.
struct BrushRing {
    vec3 centre{0};
    std::optional<vec3> mirroredCentre;
    float radius = 0;
    float falloff = 0;
    bool liesOnSkin = true; ///< Else it faces the eye.
    bool subtracts = false;

    bool operator==(const BrushRing&) const = default;
};

/// What the viewport shows of the groom that is being worked on. No capture shows any of it.
struct OverlayInput {
    std::optional<GroomId> groom; ///< Without one, only `handles` is shown.
    HairDisplay hair = HairDisplay::Shown;
    std::optional<MapId> map;
    GuideDisplay guides = GuideDisplay::None;
    GuideSelection selection; ///< The strands of its hidden guides are not drawn either.
    std::optional<std::size_t> markedParting;
    bool showsFlow = false;
    std::optional<FlowPart> markedFlow;
    /// A parting or a flow stroke that is being drawn, in the space that the groom grew in.
    std::vector<std::vector<vec3>> draftLines;
    std::optional<BrushRing> ring;
    std::vector<ScreenLine> handles;

    bool operator==(const OverlayInput&) const = default;
};

} // namespace coif

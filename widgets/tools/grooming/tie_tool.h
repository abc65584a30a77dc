#pragma once

#include "core/groom/ties/tied_guides.h"
#include "widgets/tools/grooming/latest_edit.h"
#include "widgets/tools/grooming/screen_path.h"

namespace coif {

class PickerSource;
class Workspace;

/// A click on the skin adds a tie, and a drag adds one that runs along a path. The points of a tie are
/// handles to drag, and Ctrl-click on one removes the tie.
class TieTool : public Tool {
public:
    TieTool(Workspace& workspace, const PickerSource& pickers) : m_workspace(workspace), m_pickers(pickers) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void abandon() override;
    void decorate(OverlayInput& overlay, const Pointer& pointer) const override;
    void addHandles(OverlayInput& overlay) const override;

private:
    /// A tie that a drag moves, with its points in world space.
    struct Moved {
        PlacedTie tie;
        LatestEdit edit;
    };
    struct Grip {
        Picker picker;
        GroomName groom;
        std::vector<Moved> ties; ///< The held one, and then its mirror image if that follows it.
        std::size_t point;
        vec2 offset; ///< From the pointer to the handle.
        float depth;
        bool slidesOnSkin;
        bool isBehindSkin;
    };

    void place(const ScreenPath& path);

    Workspace& m_workspace;
    const PickerSource& m_pickers;
    std::optional<ScreenPath> m_path;
    std::optional<Grip> m_grip;
};

} // namespace coif

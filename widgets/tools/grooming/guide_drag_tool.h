#pragma once

#include "widgets/tools/grooming/guide_picker.h"
#include "widgets/tools/grooming/latest_edit.h"
#include "widgets/tools/grooming/stroke_path.h"
#include "widgets/tools/tool.h"

namespace coif {

class PickerSource;
class Workspace;

/// Takes hold of a guide anywhere along it, and drags its clump like a rope or moves the points near the
/// hold. If any guides are selected, it takes those instead.
class GuideDragTool : public Tool {
public:
    GuideDragTool(Workspace& workspace, const PickerSource& pickers)
        : m_workspace(workspace), m_pickers(pickers) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void abandon() override;
    void decorate(OverlayInput& overlay, const Pointer& pointer) const override;

private:
    /// What a press would take hold of.
    struct Grip {
        GuideHold hold;
        std::vector<std::size_t> guides; ///< The held one comes first.
        vec2 position;
        float depth;
    };
    struct Drag {
        Picker picker;
        Grip grip;
        vec2 offset; ///< From the pointer to the hold.
        StrokeRequest stroke;
        std::optional<StrokePath> rope; ///< Unset while points are moved.
        LatestEdit move;
    };

    bool isChosen() const;
    std::optional<Grip> gripAt(const GuidePicker& guides, vec2 position) const;

    Workspace& m_workspace;
    const PickerSource& m_pickers;
    std::optional<Drag> m_drag;
};

} // namespace coif

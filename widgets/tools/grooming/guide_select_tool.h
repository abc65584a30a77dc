#pragma once

#include "widgets/model/edits/guide_edits.h"
#include "widgets/tools/grooming/guide_picker.h"
#include "widgets/tools/grooming/screen_path.h"

namespace coif {

class PickerSource;
class Workspace;

/// Selects guides with a click, a lasso or a brush. Shift adds to the selection, and Ctrl takes from it.
class GuideSelectTool : public Tool {
public:
    GuideSelectTool(Workspace& workspace, const PickerSource& pickers)
        : m_workspace(workspace), m_pickers(pickers) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void abandon() override;
    void decorate(OverlayInput& overlay, const Pointer& pointer) const override;

private:
    struct Drag {
        GuidePicker guides;
        ScreenPath path;
        Selecting how;
        bool isBrush;
        GuideSelection before;
    };

    Workspace& m_workspace;
    const PickerSource& m_pickers;
    std::optional<Drag> m_drag;
};

} // namespace coif

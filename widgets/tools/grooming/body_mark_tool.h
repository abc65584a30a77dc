#pragma once

#include "widgets/tools/picker.h"
#include "widgets/tools/tool.h"

namespace coif {

class PickerSource;
class Workspace;

/// In the Flow mode, shows the marks by which a coat lies on its animal, and drags them across the view.
class BodyMarkTool : public Tool {
public:
    BodyMarkTool(Workspace& workspace, const PickerSource& pickers)
        : m_workspace(workspace), m_pickers(pickers) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void abandon() override { m_held.reset(); }
    void addHandles(OverlayInput& overlay) const override;

private:
    struct Held {
        Picker picker;
        std::size_t mark;
        vec3 position; ///< In world space.
        bool hasMoved = false;
    };

    Workspace& m_workspace;
    const PickerSource& m_pickers;
    std::optional<Held> m_held;
};

} // namespace coif

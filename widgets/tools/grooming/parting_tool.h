#pragma once

#include "widgets/model/requests/requests.h"
#include "widgets/tools/grooming/skin_line.h"
#include "widgets/tools/tool.h"

#include <optional>

namespace coif {

class PickerSource;
class Workspace;

/// Draws a parting on the skin, straight while Shift is held. Ctrl-click removes one.
class PartingTool : public Tool {
public:
    PartingTool(Workspace& workspace, const PickerSource& pickers)
        : m_workspace(workspace), m_pickers(pickers) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void abandon() override { m_draft.reset(); }
    void decorate(OverlayInput& overlay, const Pointer& pointer) const override;

private:
    struct Draft {
        SkinLine line;
        GroomName groom;
    };

    Workspace& m_workspace;
    const PickerSource& m_pickers;
    std::optional<Draft> m_draft;
};

} // namespace coif

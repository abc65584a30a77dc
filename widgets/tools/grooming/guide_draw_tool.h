#pragma once

#include "widgets/model/session/toolbox.h"
#include "widgets/tools/grooming/screen_path.h"

namespace coif {

class PickerSource;
class Workspace;

/// Draws a guide or a clump from the skin and over the hair, or a line to cut along. Shift draws straight.
class GuideDrawTool : public Tool {
public:
    GuideDrawTool(Workspace& workspace, const PickerSource& pickers)
        : m_workspace(workspace), m_pickers(pickers) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void abandon() override;
    void decorate(OverlayInput& overlay, const Pointer& pointer) const override;

private:
    struct Draft {
        ScreenPath path;
        GuideTool tool;
    };

    bool isChosen() const;
    void cut(const ScreenPath& path);
    void draw(const Draft& draft);

    Workspace& m_workspace;
    const PickerSource& m_pickers;
    std::optional<Draft> m_draft;
};

} // namespace coif

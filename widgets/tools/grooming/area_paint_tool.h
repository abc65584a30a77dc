#pragma once

#include "widgets/model/session/toolbox.h"
#include "widgets/tools/grooming/screen_path.h"
#include "widgets/tools/grooming/skin_line.h"

namespace coif {

class PickerSource;
class Workspace;

/// Paints with a lasso or a gradient, which erase with Ctrl, and draws lines of roots.
class AreaPaintTool : public Tool {
public:
    AreaPaintTool(Workspace& workspace, const PickerSource& pickers)
        : m_workspace(workspace), m_pickers(pickers) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void abandon() override;
    void decorate(OverlayInput& overlay, const Pointer& pointer) const override;

private:
    struct Area {
        ScreenPath path;
        PaintShape shape;
        AreaPaint paint;
    };

    void fill(const Area& area);

    Workspace& m_workspace;
    const PickerSource& m_pickers;
    std::optional<Area> m_area;
    std::optional<SkinLine> m_rootLine;
};

} // namespace coif

#pragma once

#include "widgets/tools/tool.h"

#include <cstdint>

namespace coif {

class ToolView;
class Workspace;

/// Pulls simulated hair. The simulation finds the clump under the pointer; the document does not change.
class GrabTool : public Tool {
public:
    GrabTool(const Workspace& workspace, ToolView& view) : m_workspace(workspace), m_view(view) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void decorate(OverlayInput& overlay, const Pointer& pointer) const override;

private:
    bool isOffered(const Pointer& pointer) const;

    const Workspace& m_workspace;
    ToolView& m_view;
    uint32_t m_presses = 0;
};

/// Whether any groom in view is simulated.
bool hasLiveHair(const Workspace& workspace);

} // namespace coif

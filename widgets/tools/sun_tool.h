#pragma once

#include "widgets/tools/bearing.h"
#include "widgets/tools/tool.h"

namespace coif {

class Workspace;

/// Ctrl-drag swings the sun around the scene and raises or lowers it.
class SunTool : public Tool {
public:
    explicit SunTool(Workspace& workspace) : m_workspace(workspace) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void abandon() override;

private:
    Workspace& m_workspace;
    vec2 m_pressedAt{0};
    Bearing m_start;
};

} // namespace coif

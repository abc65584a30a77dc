#pragma once

#include "render/common/camera.h"
#include "widgets/tools/tool.h"

namespace coif {

class Toolbox;
class ToolView;
struct ToolSettings;

/// Travel is in viewport heights, right and down. The scene follows the pointer.
Camera orbited(const Camera& camera, vec2 travel);
Camera panned(const Camera& camera, vec2 travel);
/// Multiplies the distance to the target, and keeps in place what lies under `anchor`.
Camera zoomed(const Camera& camera, float factor, vec2 anchor = vec2(0));

enum class CameraMove { Orbit, Pan, Zoom };

/// What a drag that no other tool takes does.
std::optional<CameraMove> cameraMoveFor(const ToolSettings& settings, Qt::MouseButton button,
                                        Qt::KeyboardModifiers held);

class NavigationTool : public Tool {
public:
    NavigationTool(const Toolbox& toolbox, ToolView& view) : m_toolbox(toolbox), m_view(view) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;

private:
    const Toolbox& m_toolbox;
    ToolView& m_view;
    CameraMove m_move = CameraMove::Orbit;
    vec2 m_last{0};
};

} // namespace coif

#pragma once

#include "render/camera.h"
#include "widgets/tools/tool.h"

namespace coif {

class Viewport;

/// Travel is in viewport heights, right and down. The scene follows the pointer.
Camera orbited(const Camera& camera, vec2 travel);
Camera panned(const Camera& camera, vec2 travel);
/// Multiplies the distance to the target, and keeps in place what lies under `anchor`.
Camera zoomed(const Camera& camera, float factor, vec2 anchor = vec2(0));

/// Orbits, pans and zooms with the buttons of both Maya and Blender.
class NavigationTool : public Tool {
public:
    explicit NavigationTool(Viewport& viewport) : m_viewport(viewport) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;

private:
    enum class Move { Orbit, Pan, Zoom };

    Viewport& m_viewport;
    Move m_move = Move::Orbit;
    vec2 m_last{0};
};

} // namespace coif

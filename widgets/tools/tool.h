#pragma once

#include "core/base/math.h"

#include <Qt>

#include <optional>

namespace coif {

struct OverlayInput;

struct Pointer {
    vec2 position{0}; ///< From the viewport's middle, right and down, in viewport heights.
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;
    std::optional<float> pressure; ///< Of a pen, from 0 to 1.
    bool isEraser = false;         ///< The pen is upside down.
};

/// What a drag in the viewport does. A press is offered to each tool in turn, and the first to take it gets
/// the rest of the drag.
class Tool {
public:
    virtual ~Tool() = default;

    virtual bool press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& pointer) = 0;
    virtual void release() {}
    /// Instead of `release`: takes back what the drag did to the document.
    virtual void abandon() { release(); }
    /// Adds the tool's overlay at the pointer. Called during the tool's own drag, or while there is no drag.
    virtual void decorate(OverlayInput&, const Pointer&) const {}
    /// Adds the tool's handles, which show regardless of the pointer's position.
    virtual void addHandles(OverlayInput&) const {}
};

} // namespace coif

#pragma once

#include "core/base/math.h"

#include <Qt>

namespace coif {

struct Pointer {
    vec2 position{0}; ///< From the viewport's middle, right and down, in viewport heights.
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;
};

/// What a drag in the viewport does. A press is offered to each tool in turn, and the first to take it gets
/// the rest of the drag.
class Tool {
public:
    virtual ~Tool() = default;

    virtual bool press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& pointer) = 0;
    virtual void release() {}
};

} // namespace coif

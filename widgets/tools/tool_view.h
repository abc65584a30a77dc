#pragma once

#include "render/common/camera.h"
#include "render/simulation/grab.h"
#include "widgets/model/session/lamp_choice.h"

#include <QSize>

#include <optional>

namespace coif {

/// What tools may read and change of the viewport that they work in.
class ToolView {
public:
    virtual Camera camera() const = 0;
    virtual void setCamera(const Camera& camera) = 0;
    /// In device-independent pixels.
    virtual QSize viewSize() const = 0;
    /// While hair is grabbed it is simulated, whether the timeline plays or not.
    virtual void setGrab(const std::optional<Grab>& grab) = 0;
    virtual LampChoice& lampChoice() = 0;

protected:
    ~ToolView() = default;
};

} // namespace coif

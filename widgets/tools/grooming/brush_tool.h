#pragma once

#include "widgets/tools/grooming/stroke_path.h"
#include "widgets/tools/tool.h"

namespace coif {

class PickerSource;
class Workspace;

/// Paints and combs with the left button. Ctrl + right sizes the brush of any grooming tool.
class BrushTool : public Tool {
public:
    BrushTool(Workspace& workspace, const PickerSource& pickers)
        : m_workspace(workspace), m_pickers(pickers) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void abandon() override;
    void decorate(OverlayInput& overlay, const Pointer& pointer) const override;

private:
    /// The stroke that a press would begin.
    struct Aim {
        StrokeRequest brush;
        StrokeDepth rule = StrokeDepth::Skin;
        float depth = 0;
    };
    struct Sizing {
        Pointer start;
        float radiusPixels = 0;
        float pixel = 0;
    };

    /// Nothing if there is only background there.
    std::optional<Aim> aim(const Picker& picker, const Pointer& pointer) const;

    Workspace& m_workspace;
    const PickerSource& m_pickers;
    std::optional<StrokePath> m_stroke;
    bool m_hasPressure = false;
    std::optional<Sizing> m_sizing;
};

} // namespace coif

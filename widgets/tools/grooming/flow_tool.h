#pragma once

#include "widgets/model/requests/requests.h"
#include "widgets/tools/grooming/skin_line.h"
#include "widgets/tools/tool.h"

#include <optional>

namespace coif {

class PickerSource;
class Workspace;

/// A drag on the skin draws a flow stroke, and one that starts on a whorl moves the whorl. Shift-click adds a
/// whorl or reverses one, and Ctrl-click removes a stroke or a whorl.
class FlowTool : public Tool {
public:
    FlowTool(Workspace& workspace, const PickerSource& pickers)
        : m_workspace(workspace), m_pickers(pickers) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void abandon() override { m_draft.reset(); }
    void decorate(OverlayInput& overlay, const Pointer& pointer) const override;
    void addHandles(OverlayInput& overlay) const override;

private:
    struct Draft {
        SkinLine line;
        GroomName groom;
        vec3 position; ///< The skin under the pointer, in world space.
        float radius;  ///< Metres.
        bool startedWithShift;
        std::optional<FlowPart> whorl; ///< The one that is being dragged.
        bool hasMoved = false;
    };

    /// While edits or growth are pending, the flow that is shown may have other indices than the document's.
    bool showsDocument() const;
    void finishWhorl(const Draft& draft);

    Workspace& m_workspace;
    const PickerSource& m_pickers;
    std::optional<Draft> m_draft;
};

} // namespace coif

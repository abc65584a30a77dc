#pragma once

#include "core/model/scene/keys.h"
#include "widgets/controls/basics.h"

#include <vector>

namespace coif {

class Workspace;

/// What the selected entity's mesh plays: nothing, a clip of its file, or a test move. Choosing one plays it.
class ClipBox : public ChoiceBox {
    Q_OBJECT
public:
    explicit ClipBox(Workspace& workspace);

private:
    void showClips();
    void choose(const ClipChoice& clip);

    Workspace& m_workspace;
    std::vector<ClipChoice> m_choices; ///< One for each item of the box.
};

} // namespace coif

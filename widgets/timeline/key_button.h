#pragma once

#include "widgets/model/session/key_edits.h"

#include <QToolButton>

namespace coif {

/// The diamond beside a field: faint with no keys, lit with some, and filled with one at the playhead. A
/// click sets that key or deletes it.
class KeyButton : public QToolButton {
    Q_OBJECT
public:
    static constexpr int slimWidth = 16;

    KeyButton(Workspace& workspace, const KeyedField& field);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class State { NoKeys, KeysElsewhere, KeyHere };

    State state() const;
    void showState();

    Workspace& m_workspace;
    KeyedField m_field;
    std::optional<State> m_shown;
};

} // namespace coif

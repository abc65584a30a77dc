#include "widgets/timeline/key_button.h"

#include "core/base/spelling.h"
#include "widgets/controls/basics.h"
#include "widgets/model/session/workspace.h"

#include <QContextMenuEvent>
#include <QMenu>

#include <utility>

namespace coif {

KeyButton::KeyButton(Workspace& workspace, const KeyedField& field) : m_workspace(workspace), m_field(field) {
    setObjectName("key " + toQString(field.info->name));
    setAccessibleName(tr("Key %1").arg(field.info->label()));
    setProperty("slim", true);
    setFixedSize(slimWidth, theme::controlHeight);
    connect(this, &QToolButton::clicked, this, [this] {
        if (state() == State::KeyHere)
            deleteKeys(m_workspace, {m_field}, m_workspace.playback().seconds());
        else
            keyAsShown(m_workspace, {m_field});
    });
    connect(&workspace, &Workspace::changed, this, &KeyButton::showState);
    connect(&workspace.playback(), &Playback::moved, this, &KeyButton::showState);
    showState();
}

KeyButton::State KeyButton::state() const {
    const Track* track = keysOf(m_workspace, m_field);
    return !track                                               ? State::NoKeys
           : hasKeyAt(*track, m_workspace.playback().seconds()) ? State::KeyHere
                                                                : State::KeysElsewhere;
}

void KeyButton::showState() {
    const State now = state();
    if (std::exchange(m_shown, now) == now)
        return;
    setIcon(theme::icon(now == State::NoKeys ? "key-faint" : now == State::KeyHere ? "key" : "key-hollow"));
    setToolTip(plainToolTip(now == State::NoKeys ? tr("Animate this: set a key at the playhead.")
                            : now == State::KeyHere
                                ? tr("Delete the key at the playhead. Right-click to delete them all.")
                                : tr("Set a key at the playhead. Editing the value sets one too.")));
}

void KeyButton::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Set Key"), this, [this] { keyAsShown(m_workspace, {m_field}); });
    menu->addAction(tr("Delete &All Keys"), this,
                    [this] { deleteKeys(m_workspace, {m_field}, std::nullopt); })
        ->setEnabled(state() != State::NoKeys);
    menu->popup(event->globalPos());
}

} // namespace coif

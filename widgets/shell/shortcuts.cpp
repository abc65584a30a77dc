#include "widgets/shell/shortcuts.h"

#include "widgets/controls/basics.h"

#include <QMenu>
#include <QMenuBar>
#include <QSettings>

namespace coif {
namespace {

QString shortcutKeyOf(const MenuCommand& command) {
    return "shortcuts/" + command.action->objectName();
}

} // namespace

QString MenuCommand::label() const {
    return withoutMnemonic(action->text());
}

Shortcuts::Shortcuts(const QMenuBar& menus) {
    gather(menus.actions(), {});
    for (const QAction* menu : menus.actions())
        m_mnemonics.append(QKeySequence::mnemonic(menu->text()));

    const QSettings settings;
    QList<QKeySequence> taken;
    const auto give = [&](const MenuCommand& command, QList<QKeySequence> keys) {
        keys.removeIf([&](const QKeySequence& key) { return key.isEmpty() || taken.contains(key); });
        command.action->setShortcuts(keys);
        taken += keys;
    };
    // Apply the user's shortcuts first: a later version may have given one of those keys to a new command.
    for (const MenuCommand& command : std::as_const(m_commands)) {
        if (const QVariant stored = settings.value(shortcutKeyOf(command)); stored.isValid())
            give(command, QKeySequence::listFromString(stored.toString()));
    }
    for (const MenuCommand& command : std::as_const(m_commands)) {
        if (!settings.contains(shortcutKeyOf(command)))
            give(command, command.defaultKeys);
    }
}

void Shortcuts::gather(const QList<QAction*>& actions, const QString& place) {
    for (QAction* action : actions) {
        if (const QMenu* menu = action->menu())
            gather(menu->actions(),
                   (place.isEmpty() ? place : place + " › ") + withoutMnemonic(menu->title()));
        else if (!action->objectName().isEmpty())
            m_commands.append({action, place, action->shortcuts()});
    }
}

void Shortcuts::assign(const QList<QList<QKeySequence>>& keys) {
    QSettings settings;
    for (qsizetype i = 0; i < m_commands.size(); ++i) {
        const MenuCommand& command = m_commands.at(i);
        command.action->setShortcuts(keys[i]);
        if (keys[i] == command.defaultKeys)
            settings.remove(shortcutKeyOf(command));
        else
            settings.setValue(shortcutKeyOf(command), QKeySequence::listToString(keys[i]));
    }
}

bool Shortcuts::isReserved(const QKeySequence& key) const {
    const Qt::Key bare = key[0].key();
    const bool isPlain = !key[0].keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    const bool worksControls = bare == Qt::Key_Tab || bare == Qt::Key_Backtab || bare == Qt::Key_Return ||
                               bare == Qt::Key_Enter || (bare >= Qt::Key_Left && bare <= Qt::Key_Down);
    return bare == Qt::Key_Escape || (isPlain && worksControls) || m_mnemonics.contains(key);
}

} // namespace coif

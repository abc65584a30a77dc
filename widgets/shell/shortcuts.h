#pragma once

#include <QKeySequence>
#include <QList>

class QAction;
class QMenuBar;

namespace coif {

/// An item of the menus. Its action's object name is what its keys are stored under.
struct MenuCommand {
    QAction* action;
    QString place; ///< The menus that lead to it.
    QList<QKeySequence> defaultKeys;

    QString label() const;
};

/// The menus' commands, and the keys that the user has given them.
class Shortcuts {
public:
    /// Construct after the menus are complete. Applies the stored shortcuts.
    explicit Shortcuts(const QMenuBar& menus);

    const QList<MenuCommand>& commands() const { return m_commands; }
    /// Applies and stores the shortcuts. `keys` has one list for each command.
    void assign(const QList<QList<QKeySequence>>& keys);
    /// Whether the key opens a menu, or has a fixed meaning in the window.
    bool isReserved(const QKeySequence& key) const;

private:
    void gather(const QList<QAction*>& actions, const QString& place);

    QList<MenuCommand> m_commands;
    QList<QKeySequence> m_mnemonics;
};

} // namespace coif

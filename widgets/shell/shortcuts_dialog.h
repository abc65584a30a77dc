#pragma once

#include "widgets/dialogs/form_dialog.h"

#include <QKeySequence>

class QKeySequenceEdit;
class QLabel;
class QTreeWidget;

namespace coif {

class Shortcuts;

/// Lists every command with its shortcuts. A shortcut belongs to one command at most, and nothing changes
/// until the dialog is accepted.
class ShortcutsDialog : public FormDialog {
    Q_OBJECT

public:
    ShortcutsDialog(QWidget* parent, Shortcuts& shortcuts);

private:
    void addEditingRow();
    int currentRow() const;
    void record();
    /// Assigns the keys to the current command, and removes them from any other.
    void give(const QList<QKeySequence>& keys);
    void filter(const QString& query);
    void showKeys();

    const Shortcuts& m_shortcuts;
    QList<QList<QKeySequence>> m_keys;
    QTreeWidget* m_list;
    QKeySequenceEdit* m_recorder;
    QLabel* m_note;
};

} // namespace coif

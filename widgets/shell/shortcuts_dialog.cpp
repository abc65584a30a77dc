#include "widgets/shell/shortcuts_dialog.h"

#include "widgets/controls/basics.h"
#include "widgets/shell/shortcuts.h"

#include <QAction>
#include <QBoxLayout>
#include <QFormLayout>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace coif {
namespace {

constexpr int shortcutKeysColumn = 2;

} // namespace

ShortcutsDialog::ShortcutsDialog(QWidget* parent, Shortcuts& shortcuts)
    : FormDialog(parent, tr("Keyboard Shortcuts"), tr("Keyboard Shortcuts"), tr("Apply")),
      m_shortcuts(shortcuts), m_list(new QTreeWidget), m_recorder(new QKeySequenceEdit),
      m_note(new ElidedLabel({}, theme::warning)) {
    QLineEdit* search = searchField(tr("Search commands and keys"));
    m_list->setAccessibleName(tr("Commands"));
    m_list->setHeaderLabels({tr("Command"), tr("Menu"), tr("Keys")});
    m_list->setRootIsDecorated(false);
    // Otherwise the list's rows are measured without the style sheet.
    m_list->ensurePolished();
    m_list->setFixedSize(3 * lineWidth() / 2, 14 * theme::controlHeight);
    m_list->header()->resizeSection(0, 2 * lineWidth() / 3);
    m_list->header()->resizeSection(1, 2 * lineWidth() / 5);
    for (const MenuCommand& command : shortcuts.commands()) {
        (new QTreeWidgetItem(m_list, {command.label(), command.place}))->setForeground(1, theme::muted);
        m_keys.append(command.action->shortcuts());
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));

    form().addRow(search);
    form().addRow(m_list);
    addEditingRow();
    form().addRow(m_note);
    showKeys();
    search->setFocus();

    connect(search, &QLineEdit::textChanged, this, &ShortcutsDialog::filter);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this] {
        m_note->clear();
        showKeys();
    });
    connect(m_list, &QTreeWidget::itemDoubleClicked, m_recorder, qOverload<>(&QWidget::setFocus));
    connect(this, &QDialog::accepted, this, [this, &shortcuts] { shortcuts.assign(m_keys); });
}

void ShortcutsDialog::addEditingRow() {
    m_recorder->setMaximumSequenceLength(1);
    m_recorder->setAccessibleName(tr("New key"));
    m_recorder->findChild<QLineEdit*>()->setAccessibleName(tr("New key"));
    connect(m_recorder, &QKeySequenceEdit::editingFinished, this, &ShortcutsDialog::record);

    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(plainLabel(tr("New key")));
    row->addWidget(m_recorder, 1);
    const auto addButton = [&](const char* name, const QString& text, auto slot) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, slot);
        row->addWidget(button);
    };
    addButton("clearKeys", tr("No Key"), [this] { give({}); });
    addButton("resetKeys", tr("Reset"), [this] { give(m_shortcuts.commands()[currentRow()].defaultKeys); });
    addButton("resetAllKeys", tr("Reset All"), [this] {
        for (qsizetype i = 0; i < m_keys.size(); ++i)
            m_keys[i] = m_shortcuts.commands()[i].defaultKeys;
        m_note->clear();
        showKeys();
    });
    form().addRow(row);
}

int ShortcutsDialog::currentRow() const {
    return m_list->indexOfTopLevelItem(m_list->currentItem());
}

void ShortcutsDialog::record() {
    const QKeySequence key = m_recorder->keySequence();
    if (key.isEmpty())
        return;
    m_recorder->clear();
    m_list->setFocus();
    if (!m_shortcuts.isReserved(key))
        give({key});
    else if (key != QKeySequence(Qt::Key_Escape))
        m_note->setText(
            tr("%1 works the menus or the controls, and cannot be given away.").arg(keyText({key})));
}

void ShortcutsDialog::give(const QList<QKeySequence>& keys) {
    m_note->clear();
    for (qsizetype i = 0; i < m_keys.size(); ++i) {
        for (const QKeySequence& key : keys) {
            if (m_keys[i].removeOne(key) && i != currentRow())
                m_note->setText(
                    tr("%1 was taken from “%2”.").arg(keyText({key}), m_shortcuts.commands()[i].label()));
        }
    }
    m_keys[currentRow()] = keys;
    showKeys();
}

void ShortcutsDialog::filter(const QString& query) {
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* first = nullptr;
    for (int i = 0; i < m_list->topLevelItemCount(); ++i) {
        QTreeWidgetItem* item = m_list->topLevelItem(i);
        item->setHidden(
            !hasEveryWord(item->text(0) + ' ' + item->text(1) + ' ' + item->text(shortcutKeysColumn), words));
        if (!first && !item->isHidden())
            first = item;
    }
    if (first)
        m_list->setCurrentItem(first);
    m_recorder->setEnabled(first != nullptr);
}

void ShortcutsDialog::showKeys() {
    for (int i = 0; i < m_keys.size(); ++i) {
        QTreeWidgetItem* item = m_list->topLevelItem(i);
        item->setText(shortcutKeysColumn, keyText(m_keys[i]));
        item->setForeground(shortcutKeysColumn,
                            m_keys[i] == m_shortcuts.commands()[i].defaultKeys ? theme::text : theme::accent);
    }
}

} // namespace coif

#include "widgets/shell/command_search.h"

#include "widgets/controls/basics.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

#include <algorithm>

namespace coif {
namespace {

/// Lower is better.
int searchRank(const SearchEntry& entry, const QString& query, const QStringList& words) {
    const int match = entry.label.compare(query, Qt::CaseInsensitive) == 0 ? 0
                      : entry.label.startsWith(query, Qt::CaseInsensitive) ? 1
                      : hasEveryWord(entry.label, words)                   ? 2
                                                                           : 3;
    return entry.run ? match : 4 + match;
}

} // namespace

CommandSearch::CommandSearch(QWidget& window, QList<SearchEntry> entries)
    : QDialog(&window, Qt::Popup), m_entries(std::move(entries)),
      m_query(searchField(tr("Search commands, settings and presets"))), m_list(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("commandSearch");
    setAccessibleName(tr("Command search"));
    const int letter = fontMetrics().horizontalAdvance('x');
    setFixedSize(88 * letter, 15 * theme::controlHeight);
    move(window.mapToGlobal(QPoint((window.width() - width()) / 2, 3 * theme::controlHeight)));

    m_list->setAccessibleName(tr("Matches"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusProxy(m_query);
    m_list->header()->resizeSection(0, 38 * letter);
    m_list->header()->resizeSection(1, 28 * letter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(m_query);
    layout->addWidget(m_list);

    m_query->installEventFilter(this);
    m_query->setFocus();
    connect(m_query, &QLineEdit::textChanged, this, &CommandSearch::filter);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandSearch::runCurrent);
    filter({});
}

bool CommandSearch::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        runCurrent();
    else if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        QCoreApplication::sendEvent(m_list, event);
    else
        return false;
    return true;
}

void CommandSearch::filter(const QString& query) {
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    m_found.clear();
    for (const SearchEntry& entry : std::as_const(m_entries)) {
        if (hasEveryWord(entry.label + ' ' + entry.place + ' ' + entry.aliases, words))
            m_found.append(&entry);
    }
    std::ranges::stable_sort(
        m_found, {}, [&](const SearchEntry* entry) { return searchRank(*entry, query.trimmed(), words); });
    m_list->clear();
    for (const SearchEntry* entry : std::as_const(m_found)) {
        auto* item = new QTreeWidgetItem(m_list, {entry->label, entry->place, entry->keys});
        item->setForeground(0, entry->run ? theme::text : theme::faint);
        item->setForeground(1, entry->run ? theme::muted : theme::faint);
        item->setForeground(2, entry->run ? theme::muted : theme::faint);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    if (m_found.isEmpty())
        (new QTreeWidgetItem(m_list, {tr("Nothing matches.")}))->setDisabled(true);
    else
        m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandSearch::runCurrent() {
    const SearchEntry* entry = m_found.value(m_list->indexOfTopLevelItem(m_list->currentItem()));
    if (!entry || !entry->run)
        return;
    // Run the entry after this dialog has closed, so that the entry can set the keyboard focus.
    QMetaObject::invokeMethod(parent(), entry->run, Qt::QueuedConnection);
    accept();
}

} // namespace coif

#pragma once

#include <QDialog>

#include <functional>

class QLineEdit;
class QTreeWidget;

namespace coif {

struct SearchEntry {
    QString label;
    QString place;   ///< The menu or panel that also offers the entry.
    QString aliases; ///< Further words that find it.
    QString keys;
    std::function<void()> run; ///< Empty while the entry is disabled.
};

/// A box that finds an entry by a few letters and runs it. It deletes itself when closed.
class CommandSearch : public QDialog {
    Q_OBJECT

public:
    CommandSearch(QWidget& window, QList<SearchEntry> entries);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filter(const QString& query);
    void runCurrent();

    QList<SearchEntry> m_entries;
    QList<const SearchEntry*> m_found;
    QLineEdit* m_query;
    QTreeWidget* m_list;
};

} // namespace coif

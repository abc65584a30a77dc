#pragma once

#include "widgets/budget/run_store.h"

#include <QWidget>

#include <functional>

class QToolButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace coif {

class ChoiceBox;
class ElidedLabel;
class RunTable;
class Workspace;

/// Lists the stored benchmark runs, and shows the figures of the ticked ones.
class RunBrowser : public QWidget {
    Q_OBJECT

public:
    explicit RunBrowser(Workspace& workspace);

    QString freshName() const { return m_store.freshName(); }
    /// Keeps the run, and shows it alone.
    void add(BenchmarkRun run);
    void setBudget(const Budget& budget);

private:
    QWidget* createBar();
    void addItem(std::size_t index);
    std::size_t indexOf(QTreeWidgetItem* item) const;
    std::vector<const BenchmarkRun*> tickedRuns() const;
    void takeEdit(QTreeWidgetItem* item);
    void offerShots(std::span<const BenchmarkRun* const> runs);
    void showRuns();
    void openReport();
    void saveReport(const QString& suffix);
    void removeCurrent();
    /// Runs `action`. If it throws, shows the error and returns false.
    bool attempt(const std::function<void()>& action);

    Workspace& m_workspace;
    RunStore m_store;
    Budget m_budget;
    QTreeWidget* m_list; ///< Newest first.
    ElidedLabel* m_caption;
    ChoiceBox* m_shot;
    QToolButton* m_save;
    QToolButton* m_remove;
    RunTable* m_table;
};

} // namespace coif

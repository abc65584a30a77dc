#pragma once

#include "render/timing/run.h"

#include <QTreeWidget>

#include <functional>

namespace coif {

/// Benchmark results side by side: all shots of one run, or one shot from each of several runs.
class RunTable : public QTreeWidget {
    Q_OBJECT

public:
    struct Column {
        QString title;
        const BenchmarkRun* run = nullptr;
        const BenchmarkResult* result = nullptr; ///< Null if the run lacks the shot.
    };

    RunTable();

    /// Of several runs, each is compared with the first.
    void present(std::span<const Column> columns, const Budget& budget);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    using Cell = std::function<QString(const BenchmarkResult&)>;
    using Figure = std::function<double(const BenchmarkResult&)>;

    QTreeWidgetItem* addGroup(const QString& label);
    QTreeWidgetItem* addRow(QTreeWidgetItem* group, const QString& label, const Cell& cell);
    QTreeWidgetItem* addTimes(QTreeWidgetItem* group, const QString& label, const Figure& figure);
    void addChange(QTreeWidgetItem* group, const Figure& figure);
    void addCosts(const Budget& budget);
    void addGrooms();
    void addCounts();
    void addSettings();
    void fitColumns();

    std::span<const Column> m_columns; ///< Valid only during present().
};

} // namespace coif

#include "widgets/budget/run_table.h"

#include "widgets/budget/figures.h"
#include "widgets/controls/basics.h"
#include "widgets/viewport/raster_labels.h"

#include <QHeaderView>
#include <QScrollBar>

namespace coif {
namespace {

/// Two runs of one scene differ by about this much.
constexpr double noiseShare = 0.03;

QString shortCount(std::size_t count) {
    return count < 1'000'000 ? countText(count) : RunTable::tr("%L1 M").arg(1e-6 * double(count), 0, 'f', 2);
}

} // namespace

RunTable::RunTable() {
    setAccessibleName(tr("Results"));
    setObjectName("results");
    setIndentation(0);
    setIconSize({10, 10});
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setSelectionMode(NoSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    setStyleSheet("QTreeView::item { min-height: 20px; padding: 0 3px; }");
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    header()->setTextElideMode(Qt::ElideRight);
}

QTreeWidgetItem* RunTable::addGroup(const QString& label) {
    auto* group = new QTreeWidgetItem(this, {label});
    QFont heading = font();
    heading.setWeight(QFont::DemiBold);
    group->setFont(0, heading);
    group->setTextAlignment(0, Qt::AlignLeft | Qt::AlignBottom);
    group->setSizeHint(0, {0, topLevelItemCount() > 1 ? 28 : 22});
    group->setFirstColumnSpanned(true);
    group->setExpanded(true);
    return group;
}

QTreeWidgetItem* RunTable::addRow(QTreeWidgetItem* group, const QString& label, const Cell& cell) {
    auto* row = new QTreeWidgetItem(group, {label});
    row->setForeground(0, theme::muted);
    row->setToolTip(0, plainToolTip(label));
    for (int i = 0; const Column& column : m_columns) {
        row->setText(++i, column.result ? cell(*column.result) : "–");
        row->setTextAlignment(i, Qt::AlignRight | Qt::AlignVCenter);
    }
    return row;
}

QTreeWidgetItem* RunTable::addTimes(QTreeWidgetItem* group, const QString& label, const Figure& figure) {
    return addRow(group, label, [&](const BenchmarkResult& result) { return msNumber(figure(result)); });
}

void RunTable::addChange(QTreeWidgetItem* group, const Figure& figure) {
    const Column& first = m_columns.front();
    if (first.run == m_columns.back().run || !first.result || figure(*first.result) <= 0)
        return;
    const auto changeOf = [&](const BenchmarkResult& result) {
        return figure(result) / figure(*first.result) - 1;
    };
    QTreeWidgetItem* row = addRow(group, tr("Change"), [&](const BenchmarkResult& result) {
        const long percent = std::lround(100 * changeOf(result));
        return &result == first.result ? QString() : (percent > 0 ? tr("+%L1%") : tr("%L1%")).arg(percent);
    });
    for (int i = 0; const Column& column : m_columns) {
        const double change = column.result ? changeOf(*column.result) : 0;
        row->setForeground(++i, std::abs(change) < noiseShare ? theme::muted
                                                              : (change < 0 ? goodColor : theme::error));
    }
}

void RunTable::addCosts(const Budget& budget) {
    const auto addVerdict = [&](QTreeWidgetItem* group, BudgetScope scope) {
        if (scope != budget.scope)
            return;
        QTreeWidgetItem* row = addRow(group, tr("Of the budget"), [&](const BenchmarkResult& result) {
            return tr("%L1%").arg(std::llround(100 * budget.costOf(result) / budget.milliseconds));
        });
        for (int i = 0; const Column& column : m_columns)
            row->setForeground(++i,
                               column.result && !budget.isMetBy(*column.result) ? theme::error : goodColor);
    };
    const Figure hairMs = &BenchmarkResult::hairMs;
    QTreeWidgetItem* hair = addGroup(tr("Hair, ms"));
    addTimes(hair, tr("Cost"), hairMs);
    addChange(hair, hairMs);
    addVerdict(hair, BudgetScope::Hair);
    if (std::ranges::any_of(m_columns,
                            [](const Column& column) { return column.result && column.result->cardsMs; }))
        addRow(hair, tr("As cards"), [](const BenchmarkResult& result) {
            return result.cardsMs ? msNumber(*result.cardsMs) : "–";
        });

    const Figure medianMs = [](const BenchmarkResult& result) { return result.frameMs.median; };
    QTreeWidgetItem* frame = addGroup(tr("Frame, ms"));
    addTimes(frame, tr("Median"), medianMs);
    addChange(frame, medianMs);
    addVerdict(frame, BudgetScope::Frame);
    addTimes(frame, tr("95th percentile"), [](const BenchmarkResult& result) { return result.frameMs.p95; });
    addTimes(frame, tr("Slowest"), [](const BenchmarkResult& result) { return result.frameMs.max; });
    addTimes(frame, tr("Without hair"), &BenchmarkResult::stageMs);

    QTreeWidgetItem* passes = addGroup(tr("Passes, ms"));
    for (const Pass pass : stackedPasses()) {
        addTimes(passes, passLabel(pass), [pass](const BenchmarkResult& result) {
            return result.passMs[std::size_t(pass)];
        })->setIcon(0, swatch(passColor(pass), devicePixelRatio()));
    }
}

void RunTable::addGrooms() {
    const auto labelOf = [](const GroomCost& groom) { return groom.entity + " / " + groom.name; };
    QStringList labels;
    std::map<QString, QStringList> modifiers;
    for (const Column& column : m_columns) {
        for (const GroomCost& groom : column.run->shots.front().result.grooms) {
            labels << labelOf(groom);
            for (const ModifierCost& modifier : groom.modifiers)
                modifiers[labels.back()] << modifier.name;
        }
    }
    labels.removeDuplicates();
    if (labels.isEmpty())
        return;
    QTreeWidgetItem* group = addGroup(tr("Grooms, ms"));
    for (const QString& label : labels) {
        const auto groomIn = [&](const BenchmarkResult& result) {
            const auto groom = std::ranges::find(result.grooms, label, labelOf);
            return groom == result.grooms.end() ? GroomCost() : *groom;
        };
        addRow(group, label, [&](const BenchmarkResult& result) {
            const std::optional<double> ms = groomIn(result).gpuMs;
            return ms ? msNumber(*ms) : "–";
        });
        modifiers[label].removeDuplicates();
        for (const QString& name : modifiers[label]) {
            addRow(group, "    " + name, [&](const BenchmarkResult& result) {
                const std::vector<ModifierCost> costs = groomIn(result).modifiers;
                const auto cost = std::ranges::find(costs, name, &ModifierCost::name);
                return cost == costs.end() ? "–" : (cost->gpuMs == 0 ? "≈ 0" : msNumber(cost->gpuMs));
            });
        }
    }
}

void RunTable::addCounts() {
    using Result = BenchmarkResult;
    QTreeWidgetItem* group = addGroup(tr("Drawn"));
    addRow(group, tr("Strands"), [](const Result& result) { return shortCount(result.drawn.strands); });
    addRow(group, tr("Points"), [](const Result& result) { return shortCount(result.drawn.points); });
    addRow(group, tr("Coverage"),
           [](const Result& result) { return tr("%L1%").arg(100 * result.hairCoverage, 0, 'f', 1); });
    addRow(group, tr("Overdraw"),
           [](const Result& result) { return QLocale().toString(result.meanOverdraw, 'f', 1); });
    addRow(group, tr("Peak overdraw"), [](const Result& result) { return countText(result.maxOverdraw); });
    addRow(group, tr("GPU memory"), [](const Result& result) { return memoryText(result.gpuMemoryBytes); });
}

/// Adds a row for each setting in which the runs differ, since that may explain different times.
void RunTable::addSettings() {
    using Setting = QString (*)(const BenchmarkRun&);
    const std::pair<QString, Setting> settings[] = {
        {tr("Device"), [](const BenchmarkRun& run) { return run.device; }},
        {tr("Size"),
         [](const BenchmarkRun& run) { return tr("%1 × %2").arg(run.size.width()).arg(run.size.height()); }},
        {tr("Rasteriser"),
         [](const BenchmarkRun& run) { return rasterLabel(run.shots.front().result.raster); }}};
    QTreeWidgetItem* group = nullptr;
    for (const auto& [label, setting] : settings) {
        const QString first = setting(*m_columns.front().run);
        if (std::ranges::all_of(
                m_columns, [&, read = setting](const Column& column) { return read(*column.run) == first; }))
            continue;
        group = group ? group : addGroup(tr("Measured differently"));
        QTreeWidgetItem* row = addRow(group, label, [](const BenchmarkResult&) { return QString(); });
        for (int i = 0; const Column& column : m_columns) {
            row->setText(++i, setting(*column.run));
            row->setToolTip(i, plainToolTip(row->text(i)));
            row->setForeground(i, theme::warning);
        }
    }
}

void RunTable::present(std::span<const Column> columns, const Budget& budget) {
    const int scrolled = verticalScrollBar()->value();
    clear();
    setColumnCount(int(columns.size()) + 1);
    setHeaderHidden(columns.empty());
    if (columns.empty())
        return;
    headerItem()->setText(0, {});
    for (int i = 0; const Column& column : columns) {
        headerItem()->setText(++i, column.title);
        headerItem()->setToolTip(i, plainToolTip(column.title));
    }
    m_columns = columns;
    addSettings();
    addCosts(budget);
    addGrooms();
    addCounts();
    m_columns = {};
    fitColumns();
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void RunTable::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

/// The label column gets the width that the figures leave. The table scrolls before labels become unreadable.
void RunTable::fitColumns() {
    const int figures = std::max(columnCount() - 1, 1);
    const int labelWidth = fontMetrics().horizontalAdvance(passLabel(Pass::Follow)) + 34;
    const int leastWidth = fontMetrics().horizontalAdvance(countText(888'888)) + 12;
    const int width = std::clamp((viewport()->width() - labelWidth) / figures, leastWidth, 2 * leastWidth);
    setColumnWidth(0, std::max(viewport()->width() - figures * width, labelWidth));
    for (int i = 1; i < columnCount(); ++i)
        setColumnWidth(i, width);
}

} // namespace coif

#include "widgets/budget/run_browser.h"

#include "core/commands/project_inputs.h"
#include "render/timing/report.h"
#include "widgets/budget/figures.h"
#include "widgets/budget/run_table.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/prompts.h"
#include "widgets/model/session/workspace.h"
#include "widgets/viewport/raster_labels.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QMenu>
#include <QRegularExpression>
#include <QToolButton>

namespace coif {
namespace {

constexpr int mostListedRuns = 4;

QString describeRun(const BenchmarkRun& run) {
    return RunBrowser::tr("%1 × %2 · %3 · %4")
        .arg(QString::number(run.size.width()), QString::number(run.size.height()),
             rasterLabel(run.shots.front().result.raster), run.device);
}

} // namespace

RunBrowser::RunBrowser(Workspace& workspace)
    : m_workspace(workspace), m_list(new QTreeWidget), m_caption(new ElidedLabel), m_shot(new ChoiceBox),
      m_save(iconButton("file", tr("Save the selected run as a report"))),
      m_remove(iconButton("trash", tr("Delete the selected run"))), m_table(new RunTable) {
    m_list->setObjectName("runs");
    m_list->setAccessibleName(tr("Runs"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);

    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_shot->setObjectName("comparedShot");
    m_shot->setAccessibleName(tr("Shot to compare"));
    m_table->setMinimumHeight(160);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(createBar());
    layout->addWidget(m_list);
    layout->addWidget(m_caption);
    layout->addWidget(m_shot);
    layout->addWidget(m_table, 1);
    layout->addStretch();

    for (std::size_t i = 0; i < m_store.count(); ++i)
        addItem(i);
    connect(m_list, &QTreeWidget::itemChanged, this, &RunBrowser::takeEdit);
    connect(m_list, &QTreeWidget::itemActivated, this,
            [this](QTreeWidgetItem* item) { m_list->editItem(item); });
    connect(m_shot, &QComboBox::activated, this, &RunBrowser::showRuns);
    showRuns();
}

QWidget* RunBrowser::createBar() {
    QToolButton* open = iconButton("folder", tr("Add a JSON report to the runs"));
    open->setObjectName("openReport");
    m_save->setObjectName("saveReport");
    m_remove->setObjectName("deleteRun");
    auto* formats = new QMenu(m_save);
    formats->addAction(tr("&JSON Report…"), this, [this] { saveReport("json"); });
    formats->addAction(tr("&CSV Table…"), this, [this] { saveReport("csv"); });
    m_save->setMenu(formats);
    m_save->setPopupMode(QToolButton::InstantPopup);
    connect(open, &QToolButton::clicked, this, &RunBrowser::openReport);
    connect(m_remove, &QToolButton::clicked, this, &RunBrowser::removeCurrent);

    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(new ElidedLabel(tr("Tick runs to compare them")), 1);
    for (QToolButton* button : {open, m_save, m_remove})
        layout->addWidget(button);
    return bar;
}

void RunBrowser::addItem(std::size_t index) {
    const QSignalBlocker quiet(m_list);
    const BenchmarkRun& run = m_store.at(index);
    const QDateTime date = run.date.toLocalTime();
    auto* item = new QTreeWidgetItem({run.name,
                                      date.date() == QDate::currentDate()
                                          ? locale().toString(date.time(), QLocale::ShortFormat)
                                          : locale().toString(date.date(), QLocale::ShortFormat),
                                      msText(run.costliest().result.hairMs)});
    item->setFlags(item->flags() | Qt::ItemIsEditable);
    item->setToolTip(0, plainToolTip(describeRun(run) + '\n' + tr("Double-click to rename it.")));
    item->setToolTip(2, tr("The hair, in the costliest shot"));
    item->setForeground(1, theme::muted);
    item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    m_list->insertTopLevelItem(0, item);
    for (int row = 0; row < m_list->topLevelItemCount(); ++row)
        m_list->topLevelItem(row)->setCheckState(0, row == 0 ? Qt::Checked : Qt::Unchecked);
    m_list->setCurrentItem(item);
}

std::size_t RunBrowser::indexOf(QTreeWidgetItem* item) const {
    return m_store.count() - 1 - std::size_t(m_list->indexOfTopLevelItem(item));
}

std::vector<const BenchmarkRun*> RunBrowser::tickedRuns() const {
    std::vector<const BenchmarkRun*> runs;
    for (int row = m_list->topLevelItemCount() - 1; row >= 0; --row) {
        if (QTreeWidgetItem* item = m_list->topLevelItem(row); item->checkState(0) == Qt::Checked)
            runs.push_back(&m_store.at(indexOf(item)));
    }
    return runs;
}

void RunBrowser::add(BenchmarkRun run) {
    attempt([&] { m_store.add(std::move(run)); });
    addItem(m_store.count() - 1);
    showRuns();
}

void RunBrowser::setBudget(const Budget& budget) {
    m_budget = budget;
    showRuns();
}

void RunBrowser::takeEdit(QTreeWidgetItem* item) {
    const std::size_t index = indexOf(item);
    if (const QString name = item->text(0).trimmed(); !name.isEmpty() && name != m_store.at(index).name)
        attempt([&] { m_store.rename(index, name); });
    const QSignalBlocker quiet(m_list);
    item->setText(0, m_store.at(index).name);
    if (item->checkState(0) == Qt::Checked)
        m_list->setCurrentItem(item);
    showRuns();
}

void RunBrowser::offerShots(std::span<const BenchmarkRun* const> runs) {
    std::array<std::size_t, shotNames.size()> counts{};
    for (const BenchmarkRun* run : runs) {
        for (const MeasuredShot& each : run->shots)
            ++counts[std::size_t(each.shot)];
    }
    const QVariant chosen = m_shot->currentData();
    m_shot->clear();
    for (std::size_t shot = 0; shot < counts.size(); ++shot) {
        if (counts[shot] > 0)
            m_shot->addItem(shotLabel(Shot(shot)), int(shot));
    }
    const int kept = m_shot->findData(chosen);
    const auto commonest = int(std::ranges::max_element(counts) - counts.begin());
    m_shot->setCurrentIndex(kept >= 0 ? kept : m_shot->findData(commonest));
}

void RunBrowser::showRuns() {
    const std::vector<const BenchmarkRun*> runs = tickedRuns();
    std::vector<RunTable::Column> columns;
    if (runs.size() == 1) {
        m_shot->clear();
        for (const MeasuredShot& each : runs.front()->shots)
            columns.push_back({shotLabel(each.shot), runs.front(), &each.result});
    } else {
        offerShots(runs);
        for (const BenchmarkRun* run : runs) {
            const auto shot =
                std::ranges::find(run->shots, Shot(m_shot->currentData().toInt()), &MeasuredShot::shot);
            columns.push_back({run->name, run, shot == run->shots.end() ? nullptr : &shot->result});
        }
    }
    m_table->present(columns, m_budget);
    m_table->setVisible(!columns.empty());
    m_list->setVisible(m_store.count() > 0);
    m_list->setFixedHeight(std::min(m_list->topLevelItemCount(), mostListedRuns) * theme::controlHeight);
    m_shot->setVisible(runs.size() > 1);
    m_caption->setVisible(runs.size() <= 1);
    m_caption->setText(runs.size() == 1 ? describeRun(*runs.front())
                                        : (m_store.count() == 0 ? tr("Nothing has been measured yet.")
                                                                : tr("No run is ticked.")));
    m_caption->setToolTip(plainToolTip(m_caption->text()));
    m_save->setEnabled(m_store.count() > 0);
    m_remove->setEnabled(m_store.count() > 0);
}

void RunBrowser::openReport() {
    askForFile(this, {tr("Add a Report"), tr("Reports (*.json *.JSON)")}, {}, [this](const QString& path) {
        attempt([&] {
            BenchmarkRun run = readReport(path);
            if (run.name.isEmpty())
                run.name = QFileInfo(path).completeBaseName();
            add(std::move(run));
        });
    });
}

void RunBrowser::saveReport(const QString& suffix) {
    if (!m_list->currentItem())
        return;
    BenchmarkRun run = m_store.at(indexOf(m_list->currentItem()));
    run.budget = m_budget;
    const QString name = QString(run.name).replace(QRegularExpression("[\\\\/:*?\"<>|]"), "_") + '.' + suffix;
    askForFile(
        this, {tr("Save a Report"), tr("Reports (*.%1)").arg(suffix), FileUse::Write, suffix}, name,
        [this, run](const QString& path) {
            if (attempt([&] { writeReport(path, projectInputs(m_workspace.session(), Progress()), run); }))
                m_workspace.announce(Severity::Done, tr("Saved %1").arg(QFileInfo(path).fileName()));
        });
}

void RunBrowser::removeCurrent() {
    QTreeWidgetItem* item = m_list->currentItem();
    if (!item)
        return;
    confirm(this, tr("Delete the run “%1”?").arg(item->text(0)), tr("Delete"), [this, item] {
        if (!attempt([&] { m_store.remove(indexOf(item)); }))
            return;
        delete item;
        if (tickedRuns().empty() && m_list->currentItem())
            m_list->currentItem()->setCheckState(0, Qt::Checked);
        showRuns();
    });
}

bool RunBrowser::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        m_workspace.announce(Severity::Error, error.message());
        return false;
    }
}

} // namespace coif

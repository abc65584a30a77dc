#include "widgets/budget/benchmark_panel.h"

#include "widgets/budget/live_page.h"
#include "widgets/budget/measure_page.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/number_field.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QScrollArea>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>

namespace coif {
namespace {

constexpr Range budgetRange{0.01, 100'000};

} // namespace

BenchmarkPanel::BenchmarkPanel(Workspace& workspace, Viewport& viewport, const Gpu& gpu)
    : m_budget(new NumberField({.range = budgetRange, .drag = Drag::Ratio})), m_scope(new ChoiceBox),
      m_live(new LivePage(viewport)), m_measure(new MeasurePage(workspace, viewport, gpu.isSoftware())) {
    auto* tabs = new QTabBar;
    tabs->setObjectName("benchmarkPages");
    tabs->addTab(tr("Live"));
    tabs->addTab(tr("Measure and Fit"));
    auto* pages = new QStackedWidget;
    pages->addWidget(verticalScroller(m_live));
    pages->addWidget(verticalScroller(m_measure));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createBudgetRow(gpu.isSoftware()));
    layout->addWidget(tabs);
    layout->addWidget(pages, 1);

    connect(tabs, &QTabBar::currentChanged, this, [pages](int index) {
        pages->setCurrentIndex(index);
        QSettings().setValue("benchmark/page", index);
    });
    tabs->setCurrentIndex(QSettings().value("benchmark/page").toInt());
    connect(m_measure, &MeasurePage::measuring, this, &BenchmarkPanel::measuring);
    applyBudget();
}

QWidget* BenchmarkPanel::createBudgetRow(bool isSoftware) {
    const QSettings settings;
    const double saved = settings.value("benchmark/budgetMs").toDouble();
    const double usual = isSoftware ? 200 : 2;
    m_budget->setValue(saved >= budgetRange.min && saved <= budgetRange.max ? saved : usual);
    m_budget->setObjectName("budget");
    m_budget->setAccessibleName(tr("Budget, ms"));
    m_scope->setAccessibleName(tr("What the budget is for"));
    m_scope->addItems({tr("for the hair"), tr("for the frame")});
    m_scope->setCurrentIndex(
        int(settings.value("benchmark/isForFrame").toBool() ? BudgetScope::Frame : BudgetScope::Hair));
    const auto remember = [this] {
        QSettings().setValue("benchmark/budgetMs", m_budget->value());
        QSettings().setValue("benchmark/isForFrame", m_scope->currentIndex() == int(BudgetScope::Frame));
        applyBudget();
    };
    connect(m_budget, &NumberField::edited, this, remember);
    connect(m_scope, &QComboBox::activated, this, remember);

    auto* row = new QWidget;
    QFormLayout* form = formLayout(row);
    form->setContentsMargins(theme::margin, theme::margin, theme::margin, theme::margin);
    addFormRow(*form, tr("Budget, ms"), sideBySide({m_budget, m_scope}));
    if (isSoftware)
        form->addRow(wrappedLabel(tr("This device is the processor, so these are not a GPU's times."),
                                  theme::warning));
    return row;
}

void BenchmarkPanel::applyBudget() {
    const Budget budget{m_budget->value(), BudgetScope(m_scope->currentIndex())};
    m_live->setBudget(budget);
    m_measure->setBudget(budget);
}

} // namespace coif

#include "widgets/budget/live_page.h"

#include "widgets/budget/figures.h"
#include "widgets/budget/frame_graph.h"
#include "widgets/budget/heat_legend.h"
#include "widgets/controls/basics.h"
#include "widgets/viewport/viewport.h"

#include <QCheckBox>
#include <QGridLayout>

namespace coif {
namespace {

/// The figures are medians, so that they are steady enough to read: over steadyFrames frames, or over
/// steadyMs if frames are slow.
constexpr std::size_t steadyFrames = 30;
constexpr double steadyMs = 1000;
constexpr int refreshMs = 100;

} // namespace

LivePage::LivePage(Viewport& viewport)
    : m_viewport(viewport), m_graph(new FrameGraph), m_note(wrappedLabel()), m_grid(new QGridLayout),
      m_overdraw(new QCheckBox(tr("Overdraw heat map"))) {
    const auto addGap = [this] { m_grid->setRowMinimumHeight(m_grid->rowCount(), 8); };
    m_grid->setVerticalSpacing(5);
    m_grid->setHorizontalSpacing(8);
    m_grid->setColumnStretch(1, 1);
    m_frame = addFigure("liveFrame", tr("Frame"));
    m_hair = addFigure("liveHair", tr("Hair passes"));
    addGap();
    // From the top of a bar down.
    std::array<Pass, passCount> passes = stackedPasses();
    std::ranges::reverse(passes);
    for (const Pass pass : passes)
        m_passes[std::size_t(pass)] = addFigure(passName(pass), passLabel(pass), passColor(pass));
    addGap();
    m_strands = addFigure("liveStrands", tr("Strands drawn"));
    m_points = addFigure("livePoints", tr("Points drawn"));
    m_resolution = addFigure("liveResolution", tr("Resolution"));
    m_memory = addFigure("liveMemory", tr("GPU memory"));

    m_overdraw->setObjectName("overdraw");
    m_note->hide();
    m_graph->setToolTip(
        tr("Milliseconds for each frame that the viewport drew in motion. The dashed line is the "
           "budget."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::margin, theme::margin, theme::margin, theme::margin);
    layout->setSpacing(theme::margin);
    layout->addWidget(m_graph);
    layout->addWidget(m_note);
    layout->addLayout(m_grid);
    auto* heat = new QVBoxLayout;
    heat->setSpacing(3);
    heat->addWidget(m_overdraw);
    heat->addWidget(new HeatLegend);
    heat->addWidget(wrappedLabel(tr("Strands over a pixel"), theme::faint));
    layout->addLayout(heat);
    layout->addStretch();

    m_refresh.setSingleShot(true);
    m_refresh.setInterval(refreshMs);
    m_refresh.callOnTimeout(this, [this] {
        showTimes();
        showCounts();
    });
    connect(&viewport, &Viewport::drawn, this, &LivePage::take);
    connect(m_overdraw, &QCheckBox::clicked, this,
            [this](bool on) { m_viewport.setView(on ? View::Overdraw : View::Shaded); });
}

QLabel* LivePage::addFigure(const char* name, const QString& label, const QColor& color) {
    const int row = m_grid->rowCount();
    if (color.isValid()) {
        auto* key = new QLabel;
        key->setPixmap(swatch(color, devicePixelRatio()));
        m_grid->addWidget(key, row, 0);
    }
    m_grid->addWidget(new ElidedLabel(label), row, color.isValid() ? 1 : 0, 1, color.isValid() ? 1 : 2);
    QLabel* value = plainLabel("–", theme::text);
    value->setObjectName(name);
    value->setAccessibleName(label);
    m_grid->addWidget(value, row, 2, Qt::AlignRight);
    return value;
}

void LivePage::setBudget(const Budget& budget) {
    m_budget = budget;
    m_graph->setBudget(budget);
    showTimes();
}

void LivePage::showEvent(QShowEvent*) {
    showTimes();
    showCounts();
}

void LivePage::take(const ViewportStatus& status) {
    m_overdraw->setChecked(m_viewport.view() == View::Overdraw);
    // The other views are not what a game would draw.
    const bool isShaded = m_viewport.view() == View::Shaded;
    if (status.times && isShaded)
        m_graph->add(*status.times);
    // A window with no area reports nothing at all.
    if (status.targetSamples > 0 && ((status.samples == 0 && isShaded) || m_status.targetSamples == 0))
        m_status = status;
    if (isVisible() && !m_refresh.isActive())
        m_refresh.start();
}

void LivePage::showTimes() {
    const bool lacksTimestamps = m_status.targetSamples > 0 && m_status.timestamps == Timestamps::None;
    m_graph->setPlaceholder(lacksTimestamps
                                ? tr("This device has no GPU timestamps, so its frames cannot be timed.")
                                : tr("Orbit or play to see what frames cost. A still viewport draws none."));
    m_graph->update();
    m_note->setText(tr("This device times only whole frames of the viewport. Measure gives the passes."));
    m_note->setVisible(m_status.timestamps == Timestamps::Frames);

    std::vector<FrameTimes> frames;
    std::vector<double> frameMs;
    double span = 0;
    for (auto frame = m_graph->frames().rbegin();
         frame != m_graph->frames().rend() && frames.size() < steadyFrames && span < steadyMs; ++frame) {
        frames.push_back(*frame);
        span += frameMs.emplace_back(frame->frameMs);
    }
    if (frames.empty())
        return;
    const auto show = [this](QLabel& label, double ms, BudgetScope scope) {
        label.setText(msText(ms));
        const QColor verdict = ms <= m_budget.milliseconds ? goodColor : theme::error;
        setTextColor(label, scope == m_budget.scope ? verdict : theme::text);
    };
    show(*m_frame, spreadOf(frameMs).median, BudgetScope::Frame);
    if (m_status.timestamps != Timestamps::Passes)
        return;
    const PassTimes passMs = typicalPasses(frames);
    double hairMs = 0;
    for (std::size_t pass = 0; pass < passCount; ++pass) {
        m_passes[pass]->setText(msText(passMs[pass]));
        hairMs += isHairPass(Pass(pass)) ? passMs[pass] : 0;
    }
    show(*m_hair, hairMs, BudgetScope::Hair);
}

void LivePage::showCounts() {
    if (m_status.targetSamples == 0)
        return;
    m_strands->setText(
        tr("%1 of %2").arg(countText(m_status.strandsDrawn), countText(m_status.strandsTotal)));
    m_points->setText(countText(m_status.pointsDrawn));
    m_resolution->setText(tr("%L1%").arg(std::lround(100 * m_status.resolutionScale)));
    m_memory->setText(memoryText(m_status.gpuMemoryBytes));
}

} // namespace coif

#include "widgets/panels/benchmark_panel.h"

#include "widgets/controls/basics.h"
#include "widgets/controls/job_button.h"
#include "widgets/controls/number_field.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/size_field.h"
#include "widgets/viewport/raster_labels.h"
#include "widgets/viewport/viewport.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace coif {
namespace {

QTreeWidgetItem* addLine(QTreeWidgetItem* parent, const QString& label, const QString& value = {}) {
    auto* line = new QTreeWidgetItem(parent, {label, value});
    line->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    line->setForeground(0, value.isEmpty() ? theme::text : theme::muted);
    line->setExpanded(true);
    return line;
}

} // namespace

BenchmarkPanel::BenchmarkPanel(Workspace& workspace, Viewport& viewport, const Gpu& gpu)
    : m_workspace(workspace), m_viewport(viewport), m_isSoftware(gpu.isSoftware()),
      m_size(new SizeField(m_isSoftware ? QSize(640, 360) : QSize(1920, 1080))),
      m_frames(countField(m_isSoftware ? 3 : 120, 600, 10'000)), m_raster(new ChoiceBox),
      m_button(new JobButton(tr("Measure"))),
      m_caption(wrappedLabel(tr("Times the view in the viewport with the GPU's own timestamps."))),
      m_table(new QTreeWidget) {
    m_frames->setObjectName("frames");
    for (const Raster raster : allRasters)
        m_raster->addItem(rasterLabel(raster));

    m_table->setAccessibleName(tr("Results"));
    m_table->setColumnCount(2);
    m_table->setHeaderHidden(true);
    m_table->setIndentation(16);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_table->hide();

    QFormLayout* form = formLayout();
    form->setContentsMargins({});
    addFormRow(*form, tr("Size"), m_size);
    addFormRow(*form, tr("Frames"), m_frames);
    addFormRow(*form, tr("Rasteriser"), m_raster);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::margin, theme::margin, theme::margin, theme::margin);
    layout->setSpacing(theme::margin);
    layout->addLayout(form);
    layout->addWidget(m_button);
    layout->addWidget(m_caption);
    layout->addWidget(m_table, 1);
    layout->addStretch();

    connect(m_button, &JobButton::startWanted, this, &BenchmarkPanel::measure);
}

void BenchmarkPanel::measure() {
    const PictureSettings picture{m_viewport.camera(), m_size->pixels(),
                                  allRasters.at(m_raster->currentIndex())};
    Job* job = m_workspace.start(tr("Measuring"), this, requests::benchmark(picture, int(m_frames->value())),
                                 [this](const Reply& reply) { showResult(BenchmarkReply(reply)); });
    m_button->watch(job);
    Q_EMIT measuring(job);
}

void BenchmarkPanel::showResult(const BenchmarkReply& result) {
    const auto time = [](double ms) { return tr("%L1 ms").arg(ms, 0, 'f', ms < 100 ? 2 : 0); };
    QString caption = result.device + " · " + result.backend;
    if (m_isSoftware)
        caption += '\n' + tr("This device is the processor, so these times say little about a GPU.");
    m_caption->setText(caption);

    m_table->clear();
    QTreeWidgetItem* frame = addLine(m_table->invisibleRootItem(), tr("Frame"));
    addLine(frame, tr("Median"), time(result.medianMs));
    addLine(frame, tr("95th percentile"), time(result.p95Ms));
    addLine(frame, tr("Slowest"), time(result.maxMs));
    addLine(frame, tr("Without hair"), time(result.stageMs));

    QTreeWidgetItem* hair = addLine(m_table->invisibleRootItem(), tr("Hair"));
    addLine(hair, tr("Cost"), time(result.hairMs))->setForeground(1, theme::accent);
    addLine(hair, tr("Strands drawn"), locale().toString(result.strandsDrawn));
    addLine(hair, tr("Share of the picture"), tr("%L1%").arg(100 * result.hairCoverage, 0, 'f', 1));

    QTreeWidgetItem* passes = addLine(m_table->invisibleRootItem(), tr("Passes"));
    for (std::size_t pass = 0; pass < passCount; ++pass)
        addLine(passes, passLabel(Pass(pass)), time(result.passMs[pass]));
    m_table->show();
}

} // namespace coif

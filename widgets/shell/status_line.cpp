#include "widgets/shell/status_line.h"

#include "widgets/controls/basics.h"
#include "widgets/viewport/tool_hint.h"

#include <QProgressBar>
#include <QToolButton>

namespace coif {

using namespace std::chrono_literals;

StatusLine::StatusLine(Workspace& workspace, const ToolHint& hint, const Gpu& gpu)
    : m_hint(hint), m_message(new ElidedLabel), m_activity(new ElidedLabel({}, theme::text)),
      m_progress(new QProgressBar), m_cancel(iconButton("close", tr("Cancel"))), m_drawing(plainLabel()),
      m_isSoftware(gpu.isSoftware()) {
    setSizeGripEnabled(false);
    setContentsMargins(theme::margin - 2, 0, theme::margin, 0);
    m_message->setObjectName("statusMessage");
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(110);
    m_cancel->setFixedSize(18, 18);
    m_cancel->setObjectName("cancelJob");
    m_drawing->setContentsMargins(theme::margin, 0, theme::margin, 0);
    m_drawing->setMinimumHeight(m_cancel->height());

    QLabel* device = gpu.isSoftware() ? plainLabel(tr("Software renderer"), theme::warning)
                                      : plainLabel(gpu.deviceName(), theme::faint);
    device->setToolTip(plainToolTip(
        (gpu.deviceName() + " · " + backendName(gpu.backend()) + '\n' + gpu.fallbackNotice()).trimmed()));

    addWidget(m_message, 1);
    // The figures change width with every frame, and must not move the cancel button from under the pointer.
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_drawing, m_activity, m_progress, m_cancel, device})
        addPermanentWidget(widget);

    m_messageTimer.setSingleShot(true);
    m_messageTimer.setInterval(8s);
    m_messageTimer.callOnTimeout(this, &StatusLine::showHint);
    m_updateTimer.setSingleShot(true);
    m_updateTimer.setInterval(200ms);
    m_updateTimer.callOnTimeout(this, &StatusLine::showViewportStatus);

    connect(m_cancel, &QToolButton::clicked, this, [this, &workspace] {
        m_jobs.last()->cancel();
        workspace.announce(Severity::Done, tr("Cancelled."));
    });
    connect(&workspace, &Workspace::jobStarted, this, &StatusLine::watch);
    connect(&workspace, &Workspace::announced, this, [this](Severity severity, const QString& message) {
        if (severity != Severity::Done)
            return;
        m_message->setText(message);
        setTextColor(*m_message, theme::text);
        m_messageTimer.start();
    });
    connect(&hint, &ToolHint::changed, this, &StatusLine::showHint);
    connect(&workspace.toolbox(), &Toolbox::changed, &m_messageTimer, &QTimer::stop);
    connect(&workspace.toolbox(), &Toolbox::changed, this, &StatusLine::showHint);
    showHint();
    showJob();
}

void StatusLine::setViewportStatus(const ViewportStatus& status) {
    m_status = status;
    if (!m_updateTimer.isActive())
        m_updateTimer.start();
}

void StatusLine::setTip(const QString& tip) {
    m_tip = tip;
    showHint();
}

void StatusLine::watch(Job* job) {
    // Most growth is over before a progress bar could be read.
    QTimer::singleShot(250ms, job, [line = QPointer(this), job] {
        if (!line)
            return;
        line->m_jobs.append(job);
        connect(job, &Job::progressed, line, &StatusLine::showJob);
        connect(job, &QObject::destroyed, line, [line, job] {
            line->m_jobs.removeOne(job);
            line->showJob();
        });
        line->showJob();
    });
}

void StatusLine::showHint() {
    if (m_messageTimer.isActive())
        return;
    m_message->setText(m_tip.isEmpty() ? m_hint.text() : m_tip);
    setTextColor(*m_message, theme::muted);
}

void StatusLine::showJob() {
    for (QWidget* widget : std::initializer_list<QWidget*>{m_activity, m_progress, m_cancel})
        widget->setVisible(!m_jobs.isEmpty());
    if (m_jobs.isEmpty())
        return;
    const Job& job = *m_jobs.last();
    m_activity->setText(job.activity());
    m_cancel->setEnabled(!job.isCancelled());
    m_progress->setMaximum(job.fraction() < 0 ? 0 : 100);
    m_progress->setValue(int(100 * job.fraction()));
}

void StatusLine::showViewportStatus() {
    const ViewportStatus& status = *m_status;
    QStringList parts;
    // Each sample of a progressive render draws a different subset of the strands.
    const std::size_t shown = status.strandsDrawn * std::max(status.samples, 1);
    if (shown < status.strandsTotal)
        parts << tr("%L1 of %Ln strand(s)", nullptr, int(status.strandsTotal)).arg(shown);
    else if (status.strandsTotal > 0)
        parts << tr("%Ln strand(s)", nullptr, int(status.strandsTotal));

    if (status.resolutionScale < 1)
        parts << tr("%L1% resolution").arg(std::lround(100 * status.resolutionScale));
    if (status.samples > 0 && status.samples < status.targetSamples)
        parts << tr("Rendering %L1/%L2").arg(status.samples).arg(status.targetSamples);
    else if (status.samples > 0)
        parts << tr("Rendered");

    parts << tr("Frame %L1 ms").arg(status.frameMs, 0, 'f', status.frameMs < 100 ? 1 : 0);
    // A software device's timestamps are the processor's time.
    if (status.gpuMs && !m_isSoftware)
        parts << tr("GPU %L1 ms").arg(*status.gpuMs, 0, 'f', *status.gpuMs < 100 ? 1 : 0);
    m_drawing->setText(parts.join("  ·  "));
}

} // namespace coif

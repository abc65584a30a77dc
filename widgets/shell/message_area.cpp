#include "widgets/shell/message_area.h"

#include "widgets/model/files/missing_files.h"
#include "widgets/shell/banner.h"
#include "widgets/viewport/viewport.h"

#include <QBoxLayout>
#include <QSettings>

#include <utility>

namespace coif {
namespace {

constexpr QLatin1StringView seenNoticeKey{"seenFallbackNotice"};

} // namespace

MessageArea::MessageArea(Workspace& workspace, Viewport& viewport, const Gpu& gpu) : m_workspace(workspace) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    showFailuresOf(viewport);
    m_problems = addBanner(tr("Problems"));
    m_notice = addBanner(tr("Message"));

    connect(&workspace, &Workspace::announced, this, [this](Severity severity, const QString& message) {
        m_notice->present(severity, severity == Severity::Done ? QString() : message);
    });
    connect(&workspace, &Workspace::edited, m_notice, &Banner::hideWarningOrError);
    connect(m_problems, &Banner::remedyChosen, this, &MessageArea::locatingWanted);
    connect(&workspace, &Workspace::restarted, this, [this] {
        m_shownProblems.clear();
        m_problems->hide();
    });
    connect(&workspace, &Workspace::sceneGrown, this, &MessageArea::showProblems);

    // Show the GPU fallback notice only until the user has dismissed it; the status line keeps showing it.
    if (const QString notice = gpu.fallbackNotice(); QSettings().value(seenNoticeKey).toString() != notice) {
        m_notice->present(Severity::Note, notice);
        connect(m_notice, &Banner::dismissed, this,
                [notice] { QSettings().setValue(seenNoticeKey, notice); });
    }
}

Banner* MessageArea::addBanner(const QString& name) {
    auto* banner = new Banner;
    banner->setAccessibleName(name);
    layout()->addWidget(banner);
    return banner;
}

void MessageArea::showFailuresOf(Viewport& viewport) {
    Banner* banner = addBanner(tr("Drawing has stopped"));
    banner->offerRemedy(tr("Try Again"));
    connect(banner, &Banner::remedyChosen, &viewport, &Viewport::tryAgain);
    connect(&viewport, &Viewport::failed, banner, [banner](const QString& cause) {
        banner->present(
            Severity::Error,
            tr("The viewport cannot draw: %1\nYour work is unharmed and can be saved.").arg(cause));
    });
    connect(&viewport, &Viewport::drawn, banner, &QWidget::hide);
}

void MessageArea::showProblems() {
    const QStringList problems = m_workspace.scene()->problems;
    if (std::exchange(m_shownProblems, problems) == problems)
        return;
    // Hide warnings from opening the project, since growth reports the same problems.
    if (!problems.isEmpty())
        m_notice->hideWarningOrError();
    m_problems->offerRemedy(firstMissingFile(m_workspace.document()) ? tr("Locate…") : QString());
    m_problems->present(Severity::Error, problems.join('\n'));
}

} // namespace coif

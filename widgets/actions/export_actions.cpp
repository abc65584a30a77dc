#include "widgets/actions/export_actions.h"

#include "widgets/controls/basics.h"
#include "widgets/dialogs/export_defaults.h"
#include "widgets/dialogs/export_dialog.h"
#include "widgets/model/session/workspace.h"

#include <QDir>
#include <QMenu>

namespace coif {

ExportActions::ExportActions(QWidget& window, Workspace& workspace, CardsDisplay& cards, QMenu& menu)
    : QObject(&window), m_window(window), m_workspace(workspace), m_cards(cards) {
    QAction* first = menu.addAction(tr("&Export…"), Qt::CTRL | Qt::Key_E, this, &ExportActions::showDialog);
    QAction* again = menu.addAction({}, Qt::CTRL | Qt::SHIFT | Qt::Key_E, this, [this] {
        if (m_last)
            exportAs(repeatedSettings(m_workspace, *m_last));
        else
            showDialog();
    });
    first->setObjectName("export");
    again->setObjectName("exportAgain");
    const auto showState = [this, first, again] {
        first->setEnabled(m_workspace.selectedGroom() != nullptr);
        again->setEnabled(m_last || first->isEnabled());
        again->setText(m_last ? tr("Export A&gain to %1").arg(menuText(QFileInfo(m_last->path).fileName()))
                              : tr("Export A&gain"));
    };
    connect(&m_workspace, &Workspace::changed, this, showState);
    connect(&menu, &QMenu::aboutToShow, this, showState);
    // Export Again must never write this project's hair over the file of the previous project.
    connect(&m_workspace, &Workspace::restarted, this, [this, showState] {
        m_last = storedExportOf(m_workspace.session().projectPath());
        showState();
    });
}

void ExportActions::projectWasSaved(const QString& formerPath) {
    const QString project = m_workspace.session().projectPath();
    if (project == formerPath)
        return;
    // A project saved under a new name has no last export: neither the original's, nor that of a project that
    // it overwrites.
    if (!formerPath.isEmpty())
        m_last.reset();
    if (m_last)
        storeExport(*m_last, project);
    else
        forgetExportOf(project);
}

void ExportActions::showDialog() {
    auto* dialog = new ExportDialog(&m_window, m_workspace, m_cards, m_last);
    connect(dialog, &ExportDialog::confirmed, this, &ExportActions::exportAs);
    dialog->open();
}

void ExportActions::exportAs(const ExportSettings& settings) {
    const auto start = [this, settings] {
        m_last = settings;
        storeExport(settings, m_workspace.session().projectPath());
        const auto report = [this](const Reply& reply) {
            m_workspace.announce(Severity::Done, tr("Exported %1: %2")
                                                     .arg(QDir::toNativeSeparators(reply.path()),
                                                          exportSummary(reply, ExportRun::Real)));
        };
        EditQueue& queue = m_workspace.queue();
        queue.keepProjectOpenDuring(
            queue.start(tr("Exporting"), this, exportRequest(settings, ExportRun::Real), report));
    };
    m_workspace.queue().whenIdle(this, start, [this] {
        m_workspace.announce(Severity::Error,
                             tr("Nothing was exported, since another project was opened meanwhile."));
    });
}

} // namespace coif

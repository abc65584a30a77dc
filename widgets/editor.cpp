#include "widgets/editor.h"

#include "widgets/common/theme.h"
#include "widgets/main_window.h"
#include "widgets/model/files/recovery_copy.h"
#include "widgets/model/session/workspace.h"
#include "widgets/shell/start_screen.h"

#include <QApplication>
#include <QLocale>

namespace coif {

int runEditor(Session& session, const Gpu& gpu, const QString& file) {
    // The C locale means that none was chosen, and it would leave large counts ungrouped.
    if (QLocale().language() == QLocale::C)
        QLocale::setDefault(QLocale(QLocale::English));
    theme::apply();
    Workspace workspace(session);
    MainWindow window(workspace, gpu);
    window.show();
    window.start(file, userRecoveryFolder());
    if (file.isEmpty() && StartScreen::isWanted())
        window.showStartScreen();
    return QApplication::exec();
}

} // namespace coif

#include "widgets/editor.h"

#include "widgets/main_window.h"
#include "widgets/model/workspace.h"
#include "widgets/theme.h"

#include <QApplication>

namespace coif {

int runEditor(Session& session, const Gpu& gpu, const QString& file) {
    theme::apply();
    Workspace workspace(session);
    MainWindow window(workspace, gpu);
    window.show();
    window.start(file);
    return QApplication::exec();
}

} // namespace coif

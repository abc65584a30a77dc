#pragma once

#include "render/commands/gpu_commands.h"
#include "tests/widgets/driver.h"
#include "widgets/common/theme.h"
#include "widgets/main_window.h"
#include "widgets/model/session/workspace.h"
#include "widgets/panels/presets/preset_grid.h"
#include "widgets/shell/banner.h"
#include "widgets/viewport/viewport.h"

#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTimer>
#include <QToolButton>

namespace coif::test {

/// What tests of the whole window share.
class WindowTest : public QObject {
protected:
    /// The window on a project of its own.
    struct Editor {
        explicit Editor(const Gpu& gpu) : window(workspace, gpu) { addEditorGpuCommands(session, gpu); }

        Session session;
        Workspace workspace{session};
        MainWindow window;
    };

    void setUp() {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QCoreApplication::setOrganizationName("Coif");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.filePath("settings"));
        qputenv("COIF_CACHE_DIR", m_folder.filePath("cache").toLocal8Bit());
        qputenv("COIF_RUNS_DIR", m_folder.filePath("runs").toLocal8Bit());
        qputenv("COIF_PRESET_DIR", m_folder.filePath("presets").toLocal8Bit());
        QLocale::setDefault(QLocale(QLocale::English));
        theme::apply();
        m_gpu = std::make_unique<Gpu>(GpuChoice{});
    }

    void closeEditor() {
        m_editor.reset();
        QCOMPARE(Gpu::validationMessageCount(), 0);
    }

    template <class Widget>
    Widget* find(const QString& name = {}) const {
        return m_editor->window.findChild<Widget*>(name.isEmpty() ? QAnyStringView() : QAnyStringView(name));
    }
    Workspace& workspace() const { return m_editor->workspace; }
    Viewport& viewport() const { return m_editor->window.viewport(); }
    const GroomFields& fields() const { return workspace().selectedGroom()->fields; }

    bool isBackInWindow() const {
        return QTest::qWaitFor(
                   [&] { return !QApplication::activeModalWidget() && !workspace().unfinishedJob(); },
                   patienceMs) &&
               activate(&m_editor->window);
    }

    bool chooseFile(const QString& path) const { return pickFile(path) && isBackInWindow(); }

    /// A picture of the present document.
    QImage picture() const {
        if (!QTest::qWaitFor([&] { return !workspace().isGrowing(); }, patienceMs))
            return {};
        // The first grab is queued behind the scene, and the second behind the frame that shows it.
        viewport().grab();
        return viewport().grab();
    }

    void clickPreset(const QString& name) const {
        auto* grid = find<PresetGrid>();
        grid->scrollToItem(grid->tileOf(name));
        click(grid->viewport(), grid->visualItemRect(grid->tileOf(name)).center());
        QVERIFY(QTest::qWaitFor([&] { return !workspace().queue().isBusy(); }, patienceMs));
    }

    void openGroomPage(const QString& title) const {
        auto* pages = find<QTabBar>("groomPage");
        for (int page = 0; page < pages->count(); ++page) {
            if (pages->tabText(page) == title)
                click(pages, pages->tabRect(page).center());
        }
        QCOMPARE(pages->tabText(pages->currentIndex()), title);
    }

    /// Opens the button's menu, and clicks an item of it.
    void clickInMenu(QToolButton* button, int item) const {
        QMenu* menu = button->menu();
        QTimer chooser;
        // The click on the button returns only when its menu has closed.
        chooser.callOnTimeout([&] {
            if (!menu->isVisible())
                return;
            chooser.stop();
            const QPoint place = menu->actionGeometry(menu->actions().at(item)).center();
            QTest::mouseClick(menu, Qt::LeftButton, {}, place);
        });
        chooser.start(20);
        click(button);
        QVERIFY(!chooser.isActive() && isBackInWindow());
    }

    void drop(const QString& path) const {
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(path)});
        QDropEvent event({20, 20}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&viewport(), &event);
    }

    QString complaint() const {
        QStringList messages;
        for (const Banner* banner : m_editor->window.findChildren<Banner*>())
            messages.append(banner->message());
        return messages.join(QString());
    }

    void openEditor(const QString& file = {}) {
        m_editor.reset();
        m_editor = std::make_unique<Editor>(*m_gpu);
        MainWindow& window = m_editor->window;
        window.setWindowState(Qt::WindowNoState);
        window.resize(1100, 560);
        window.show();
        QVERIFY(activate(&window));
        window.start(file);
        QCoreApplication::processEvents();
    }

    QTemporaryDir m_folder;
    std::unique_ptr<Gpu> m_gpu;
    std::unique_ptr<Editor> m_editor;
};

} // namespace coif::test

#include "core/io/disk/files.h"
#include "core/storage/project/presets.h"
#include "core/storage/project/project_file.h"
#include "render/device/gpu.h"
#include "tests/support/files.h"
#include "tests/support/registration.h"
#include "tests/widgets/driver.h"
#include "widgets/common/theme.h"
#include "widgets/controls/number_field.h"
#include "widgets/main_window.h"
#include "widgets/model/edits/scene_edits.h"
#include "widgets/shell/banner.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QThread>
#include <nlohmann/json.hpp>

using namespace coif;
using namespace coif::test;

namespace {

constexpr QLatin1StringView victimOption{"--edit-until-killed"};
constexpr int editedStrands = 321;

struct Editor {
    Editor(const Gpu& gpu, const QDir& folder, const QString& file = {}) : window(workspace, gpu) {
        window.setWindowState(Qt::WindowNoState);
        window.resize(1000, 500);
        window.show();
        QVERIFY(activate(&window));
        window.start(file, folder.filePath("recovery"));
    }

    bool isReady() {
        return eventually([&] {
                   return !QApplication::activeModalWidget() && !workspace.unfinishedJob() &&
                          !workspace.isGrowing();
               }) &&
               activate(&window);
    }

    void edit() {
        QVERIFY(isReady());
        enter(window.findChild<NumberField*>("strands"), QString::number(editedStrands));
    }

    Session session;
    Workspace workspace{session};
    MainWindow window;
};

void keepToFolder(const QDir& folder) {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QCoreApplication::setOrganizationName("Coif");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.filePath("settings"));
    qputenv("COIF_CACHE_DIR", folder.filePath("cache").toLocal8Bit());
    qputenv("COIF_PRESET_DIR", folder.filePath("presets").toLocal8Bit());
    theme::apply();
}

QPushButton* buttonIn(const QWidget& parent, const QString& text) {
    for (QPushButton* button : parent.findChildren<QPushButton*>()) {
        if (button->isVisible() && button->text() == text)
            return button;
    }
    return nullptr;
}

bool answer(const QString& text) {
    const auto* box = dialog<QMessageBox>();
    QPushButton* button = box ? buttonIn(*box, text) : nullptr;
    if (button)
        click(button);
    return button != nullptr;
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

    QDir folder() const { return m_folder->path(); }
    QString project() const { return folder().filePath("coupe d'été.coif"); }
    QStringList kept(const QString& pattern = "*") const {
        return QDir(folder().filePath("recovery")).entryList({pattern}, QDir::Files);
    }

    /// An editor that goes without being closed.
    void leaveWorkBehind() {
        Editor editor(*m_gpu, folder(), project());
        editor.edit();
        EVENTUALLY(kept("*.coif").size() == 1);
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Gpu> m_gpu;
    Document m_saved;

private Q_SLOTS:
    void initTestCase() { m_gpu = std::make_unique<Gpu>(GpuChoice{}); }
    void cleanupTestCase() { m_gpu.reset(); }

    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        keepToFolder(folder());
        const QString mesh = folder().filePath("old/tile.obj");
        writeFileAtomically(mesh, "o top\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\no side\nv 0 0 1\nf 1 2 4\n");
        Groom groom{.id = GroomId(2), .name = "Fur", .fields = findPreset("fur_long").fields};
        groom.fields.strands = 200;
        m_saved = {.entities = {{.id = EntityId(1),
                                 .name = "Tile",
                                 .mesh = MeshComponent{.source = MeshFile{mesh, {"top"}, UpAxis::Z}},
                                 .grooms = {groom}}},
                   .nextId = 3};
        writeProject(project(), m_saved);
        m_saved = readProject(project());
    }

    void recoversFromAKilledEditorButNotALiveOne() {
        const QByteArray original = readFile(project());
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {"recovery_test", victimOption, project()});
        EVENTUALLY(kept("*.coif").size() == 1);
        {
            Editor second(*m_gpu, folder());
            QVERIFY(!second.window.findChild<QMessageBox*>());
            QVERIFY(second.window.close());
        }
        victim.kill();
        QVERIFY(victim.waitForFinished());
        QCOMPARE(kept("*.lock").size(), 1);

        Editor editor(*m_gpu, folder(), project());
        const auto* offer = dialog<QMessageBox>();
        QVERIFY(offer && offer->text().contains("“coupe d'été”"));
        QVERIFY(answer("Recover") && editor.isReady());
        QCOMPARE(editor.workspace.selectedGroom()->fields.strands, editedStrands);
        QCOMPARE(editor.workspace.scene()->problems, QStringList());
        QVERIFY(editor.window.isWindowModified());
        QCOMPARE(readFile(project()), original);
        QCOMPARE(kept("*.coif").size(), 1);

        press(Qt::Key_S, Qt::ControlModifier);
        EVENTUALLY(kept().isEmpty());
        QVERIFY(!editor.window.isWindowModified());
        QCOMPARE(readProject(project()).entities.front().grooms.front().fields.strands, editedStrands);
    }

    void closingTheOfferKeepsTheCopyAndDiscardRemovesIt() {
        leaveWorkBehind();
        {
            Editor editor(*m_gpu, folder(), project());
            auto* offer = dialog<QMessageBox>();
            QVERIFY(offer && offer->close() && editor.isReady());
            QVERIFY(editor.workspace.document() == m_saved);
            QVERIFY(editor.window.close());
        }
        const Editor editor(*m_gpu, folder());
        QVERIFY(answer("Discard"));
        QCOMPARE(kept(), QStringList());
    }

    void aDamagedCopyIsReportedAndKept() {
        leaveWorkBehind();
        const QString name = kept("*.coif").value(0);
        writeFileAtomically(folder().filePath("recovery/" + name), "{");
        Editor editor(*m_gpu, folder());
        QVERIFY(answer("Recover") && editor.isReady());
        QVERIFY(std::ranges::any_of(editor.window.findChildren<Banner*>(),
                                    [&](const Banner* banner) { return banner->message().contains(name); }));
        QVERIFY(!editor.window.isWindowModified());
        QCOMPARE(kept("*.coif"), QStringList{name});
    }

    void undoingOrDiscardingLeavesNothing() {
        Editor editor(*m_gpu, folder(), project());
        editor.edit();
        EVENTUALLY(kept("*.coif").size() == 1);
        editor.workspace.queue().undo();
        EVENTUALLY(kept().isEmpty());
        editor.workspace.queue().redo();
        EVENTUALLY(kept("*.coif").size() == 1);

        editor.window.close();
        const auto* question = dialog<QMessageBox>();
        QVERIFY(question);
        click(question->button(QMessageBox::Discard));
        EVENTUALLY(!editor.window.isVisible());
        QCOMPARE(kept(), QStringList());
    }

    void anEditDuringSaveAndQuitIsSavedToo() {
        Editor editor(*m_gpu, folder(), project());
        editor.edit();
        editor.window.close();
        const auto* question = dialog<QMessageBox>();
        QVERIFY(question);
        question->button(QMessageBox::Save)->click();
        // The editor hears that the file is written only once the event loop runs.
        while (editor.session.isModified())
            QThread::yieldCurrentThread();
        editor.workspace.queue().edit(requests::renameEntity("Tile", "Late"));

        QVERIFY(answer("Save"));
        EVENTUALLY(!editor.window.isVisible());
        QVERIFY(readProject(project()).find("Late"));
    }

    void recoveredWorkDoesNotReplaceALaterSave() {
        leaveWorkBehind();
        m_saved.entities.front().name = "Theirs";
        writeProject(project(), m_saved);
        Editor editor(*m_gpu, folder());
        QVERIFY(answer("Recover") && editor.isReady());
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(answer("Keep Both") && editor.isReady());
        QVERIFY(readProject(project()).find("Theirs"));
        QVERIFY(readProject(folder().filePath("coupe d'été 2.coif")).find("Tile"));
    }

    void locatesMovedFilesInOneStep() {
        Editor editor(*m_gpu, folder(), project());
        QVERIFY(editor.isReady());
        const QString strands = folder().filePath("old/fur.hair");
        editor.session.run("groom_export", {{"entity", "Tile"}, {"path", toJson(strands)}}, Progress());
        addImportedStrands(editor.workspace, {.file = {strands}});
        QCOMPARE(editor.session.undoLabel(), "Add fur");
        editor.session.save(project());
        QVERIFY(editor.isReady() && !buttonIn(editor.window, "Locate…"));
        QVERIFY(editor.window.close());
        QVERIFY(folder().rename("old", "new"));

        Editor later(*m_gpu, folder(), project());
        QVERIFY(later.isReady());
        const Document broken = later.workspace.document();
        QVERIFY(buttonIn(later.window, "Locate…"));
        click(buttonIn(later.window, "Locate…"));
        const QString mesh = folder().filePath("new/tile.obj");
        QVERIFY(pickFile(mesh) && later.isReady());
        const std::vector<Entity>& entities = later.workspace.document().entities;
        QVERIFY(entities.front().mesh == MeshComponent({.source = MeshFile{mesh, {"top"}, UpAxis::Z}}));
        QCOMPARE(entities.back().grooms.front().fields.source, folder().filePath("new/fur.hair"));
        QCOMPARE(later.workspace.scene()->problems, QStringList());
        QVERIFY(!buttonIn(later.window, "Locate…"));

        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(later.workspace.document() == broken);
        EVENTUALLY(buttonIn(later.window, "Locate…"));
    }
};

/// The test starts a second copy of itself as an editor, which it then kills.
static int runTestOrVictim(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == victimOption) {
        const QDir folder = QFileInfo(arguments.value(2)).dir();
        keepToFolder(folder);
        const Gpu gpu(GpuChoice{});
        Editor editor(gpu, folder, arguments.value(2));
        editor.edit();
        return QApplication::exec();
    }
    RecoveryTest test;
    return QTest::qExec(&test, argc, argv);
}

const Registration recoveryTest(runTestOrVictim);
#include "recovery_test.moc"

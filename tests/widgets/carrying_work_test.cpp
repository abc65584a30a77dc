#include "core/storage/project/presets.h"
#include "core/storage/project/project_file.h"
#include "tests/support/registration.h"
#include "tests/widgets/lawn_test.h"
#include "widgets/dialogs/mesh_import_dialog.h"
#include "widgets/dialogs/strand_import_dialog.h"
#include "widgets/model/edits/scene_edits.h"
#include "widgets/model/files/autosave.h"
#include "widgets/model/files/missing_files.h"
#include "widgets/model/requests/export_settings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>

using namespace coif;
using namespace coif::test;

class CarryingWorkTest : public LawnTest {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { setUp(); }
    void cleanup() { closeEditor(); }
    void cleanupTestCase() { m_gpu.reset(); }

    void workOutlivesPresetsRecoveryAndAnotherMesh() {
        openLawn();
        const Autosave autosave(workspace(), m_folder.filePath("recovery"), nullptr);
        chooseBrush(Qt::Key_P, 0.04f);
        stroke({-0.15f, 0}, {-0.15f, 0.01f}, Qt::ControlModifier);
        press(Qt::Key_C);
        stroke({0.15f, -0.05f}, {0.15f, 0.05f});
        QVERIFY(settles());
        const PaintAndSculpt work = paintAndSculpt();
        const QDir recovery(m_folder.filePath("recovery"));
        const auto isCopied = [&] {
            const QStringList copies = recovery.entryList({"*.coif"});
            return !copies.isEmpty() &&
                   readProject(recovery.filePath(copies[0])).entities[0].grooms[0].paintAndSculpt == work;
        };
        EVENTUALLY(isCopied());
        press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(dialog<QMessageBox>());
        press(Qt::Key_Escape);
        QVERIFY(isBackInWindow());

        click(find<QCheckBox>("keepWork"), QPoint(20, 10));
        clickPreset("fur_short");
        QVERIFY(settles());
        QCOMPARE(workspace().selectedGroom()->preset, "fur_short");
        QVERIFY(paintAndSculpt().layers == work.layers && paintAndSculpt().maps == work.maps);
        press(Qt::Key_Z, Qt::ControlModifier);

        const QString moved = m_folder.filePath("moved.obj");
        QVERIFY(QFile::rename(m_folder.filePath("lawn.obj"), moved));
        press(Qt::Key_R, Qt::ControlModifier);
        EVENTUALLY(complaint().contains("lawn.obj"));
        relocateFile(workspace(), m_folder.filePath("lawn.obj"), moved);
        QCOMPARE(rootsNear({-0.15f, 0}, 0.025f), 0);
        QVERIFY(paintAndSculpt() == work);

        writeFileAtomically(m_folder.filePath("one.obj"),
                            "v -0.25 -0.1 0\nv 0.25 -0.1 0\nv 0.25 0.1 0\nv -0.25 0.1 0\nf 1 2 3 4\n");
        find<QAction>("replaceMesh")->trigger();
        QVERIFY(pickFile(m_folder.filePath("one.obj")));
        QVERIFY(dialog<MeshImportDialog>());
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());
        QCOMPARE(rootsNear({-0.15f, 0}, 0.025f), 0);
        QVERIFY(rootsNear({0, 0}, 0.025f) > 30);
        QVERIFY(meanSpanNear({0.15f, 0}).y > 0.01f);
    }

    void aStyleIsSavedWholeAndCopiedToAnotherMesh() {
        openLawn();
        press(Qt::Key_C);
        stroke({0.15f, -0.05f}, {0.15f, 0.05f});
        find<QAction>("addGroomToPaint")->trigger();
        QVERIFY(settles());
        find<QAction>("saveAllGrooms")->trigger();
        QVERIFY(dialog<QInputDialog>());
        type("Both");
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());
        const Preset saved = findPreset("Both");
        QCOMPARE(saved.paintAndSculpt.layers.size(), 1u);
        QCOMPARE(saved.linkedGrooms.size(), 1u);

        addEntity(workspace(), "Ball", BuiltInMesh::Sphere);
        workspace().select(GroomName{"Lawn", "Groom"});
        auto* menu = find<QMenu>("copyHair");
        Q_EMIT menu->aboutToShow();
        menu->actions().last()->trigger();
        QCOMPARE(workspace().selectedName().entity, "Ball");
        QCOMPARE(paintAndSculpt().layers.size(), 1u);
        QCOMPARE(workspace().document().find("Lawn")->grooms.size(), 2u);
        QCOMPARE(roots().size(), 4000u);
    }

    void facePresetsAndHairstylesKeepToTheirOwnGrooms() {
        openEditor();
        press(Qt::Key_P);
        press(Qt::Key_H);
        for (const char* preset : {"eyebrows", "beard", "eyebrows", "hair_short"}) {
            clickPreset(preset);
            QVERIFY(settles());
            QCOMPARE(workspace().selectedGroom()->preset, preset);
        }
        QStringList worn;
        for (const Groom& groom : workspace().selectedEntity()->grooms)
            worn.append(groom.preset);
        QCOMPARE(worn, QStringList({"hair_short", "eyebrows", "beard"}));
    }

    void importedStrandsServeAsGuides() {
        openLawn();
        const QString file = m_folder.filePath("few.hair");
        enter(find<NumberField>("strands"), "50");
        exportRequest(
            {.groom = workspace().selectedName(), .path = file, .destination = Destination::PlainFile},
            ExportRun::Real)
            .run(workspace().session(), Progress());
        drop(file);
        auto* import = dialog<StrandImportDialog>();
        QVERIFY(import);
        auto* asGuides = import->findChild<QCheckBox*>("asGuides");
        // They start on the user's own mesh. On a new entity there is no skin to grow from.
        QVERIFY(asGuides->isEnabled());
        import->findChild<QComboBox*>("entity")->setFocus();
        press(Qt::Key_Up);
        QVERIFY(!asGuides->isEnabled());
        press(Qt::Key_Down);
        click(asGuides, QPoint(8, 12));
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());
        QVERIFY(fields().sourceAsGuides && roots().size() > 1000);
        QVERIFY(find<NumberField>("frizz")->isEnabled() && !find<NumberField>("gravity")->isEnabled());
    }
};

const Registration carryingWorkTest(runWithWindows<CarryingWorkTest>);
#include "carrying_work_test.moc"

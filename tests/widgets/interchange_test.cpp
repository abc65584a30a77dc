#include "core/io/disk/files.h"
#include "core/io/strand_files.h"
#include "tests/support/character.h"
#include "tests/support/registration.h"
#include "tests/support/scenes.h"
#include "tests/widgets/ball_test.h"
#include "widgets/controls/job_button.h"
#include "widgets/controls/path_field.h"
#include "widgets/dialogs/export_dialog.h"
#include "widgets/dialogs/strand_import_dialog.h"
#include "widgets/panels/capture_panel.h"
#include "widgets/panels/record_form.h"

#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>
#include <QMessageBox>
#include <QTabBar>
#include <QToolButton>

#include <algorithm>

using namespace coif;
using namespace coif::test;

namespace {

QByteArray strandsJson(const QString& strands) {
    return (R"({"format": "skywalker-groom", "version": 1, "strands": [)" + strands + "]}").toUtf8();
}

float highestRoot(const Strands& strands) {
    float highest = 0;
    for (std::size_t i = 0; i < strands.count(); ++i)
        highest = std::max(highest, strands.strand(i).front().y);
    return highest;
}

} // namespace

/// What goes out of the window as files, and comes back in.
class InterchangeTest : public BallTest {
    Q_OBJECT

    ExportDialog* openExport(const QString& destination) const {
        press(Qt::Key_E, Qt::ControlModifier);
        auto* exporter = dialog<ExportDialog>();
        if (exporter)
            choose(exporter->findChild<QComboBox*>("destination"), destination);
        return exporter;
    }

    static QString summaryOf(const QDialog* exporter) {
        const auto* label = exporter->findChild<QLabel*>("summary");
        return eventually([&] { return !label->text().startsWith("Counting"); })
                   ? label->text().replace(QChar::Nbsp, ' ')
                   : QString();
    }

    Strands written(const QString& name) const {
        return readStrands(m_folder.filePath(name), Progress()).strands;
    }

private Q_SLOTS:
    void initTestCase() { setUp(); }
    void cleanup() {
        closeEditor();
        QSettings().remove("export");
    }
    void cleanupTestCase() { m_gpu.reset(); }

    void unrealGetsCentimetresAndOneKeyExportsAgain() {
        openBall();
        ExportDialog* exporter = openExport("Unreal");
        QVERIFY(exporter);
        QVERIFY2(summaryOf(exporter).startsWith("300 strands  ·  40 guides"),
                 qPrintable(summaryOf(exporter)));
        QVERIFY(!exporter->findChild<QWidget*>("triangles")->isVisible());
        QVERIFY(exporter->findChild<QLabel*>("importSettings")->text().contains("Scale to 1, -1, 1"));
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());
        QCOMPARE(written("ball_hair.abc").count(), 300u);
        QCOMPARE(readStrands(m_folder.filePath("ball_hair.abc"), Progress()).guides.strands.count(), 40u);

        enter(find<NumberField>("strands"), "200");
        press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(isBackInWindow());
        QCOMPARE(written("ball_hair.abc").count(), 200u);

        reopen();
        press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(isBackInWindow());
        QCOMPARE(written("ball_hair.abc").count(), 300u);

        // Another project is asked.
        openEditor();
        press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(dialog<ExportDialog>());
        press(Qt::Key_Escape);
        QVERIFY(isBackInWindow());
    }

    void aCopyOfAProjectHasAnExportOfItsOwn() {
        const auto exportsOnAsking = [&](const QString& name) {
            press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
            auto* exporter = dialog<ExportDialog>();
            if (exporter)
                enter(exporter->findChild<PathField*>(), name);
            return exporter && isBackInWindow();
        };
        openBall();
        QVERIFY(exportsOnAsking("original.hair"));
        enter(find<NumberField>("strands"), "200");
        press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(chooseFile(m_folder.filePath("copy.coif")));
        QVERIFY(exportsOnAsking("copy.hair"));
        QCOMPARE(written("original.hair").count(), 300u);

        reopen();
        enter(find<NumberField>("strands"), "100");
        press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(isBackInWindow());
        QCOMPARE(written("original.hair").count(), 100u);
        QCOMPARE(written("copy.hair").count(), 200u);
    }

    void anyFileOfASetIsAskedAboutBeforeItIsReplaced() {
        const QString theirs = m_folder.filePath("set.bin");
        writeFileAtomically(theirs, "theirs");
        openBall();
        ExportDialog* exporter = openExport("game mesh");
        QVERIFY(exporter);
        choose(exporter->findChild<QComboBox*>("shape"), "Ribbons");
        choose(exporter->findChild<QComboBox*>("format"), ".gltf");
        enter(exporter->findChild<PathField*>(), "set");
        const auto* question = dialog<QMessageBox>();
        QVERIFY(question);
        QVERIFY2(question->text().contains("set.bin"), qPrintable(question->text()));
        press(Qt::Key_Escape);
        exporter->reject();
        QVERIFY(isBackInWindow());
        QCOMPARE(readFile(theirs), "theirs");
    }

    void aPlainFileTakesItsUnitAndItsCounts() {
        openBall();
        ExportDialog* exporter = openExport("plain");
        QVERIFY(exporter);
        choose(exporter->findChild<QComboBox*>("units"), "Millimetres");
        choose(exporter->findChild<QComboBox*>("points"), "4 a strand");
        click(exporter->findChild<QCheckBox*>("limitsStrands"), QPoint(8, 12));
        enter(exporter->findChild<NumberField*>("strands"), "50");
        QVERIFY(summaryOf(exporter).contains("200 points"));
        enter(exporter->findChild<PathField*>(), "coupe d'été.HAIR");
        QVERIFY(isBackInWindow());
        const Strands strands = written("coupe d'été.HAIR");
        QCOMPARE(strands.count(), 50u);
        COIF_NEAR(glm::length(strands.strand(7).front()), 100, 2);
    }

    void thinnedHairLeavesAsWideAsItIsDrawn() {
        openBall(R"(groom_update {"entity": "Ball", "fields": {"density": 5}})");
        ExportDialog* exporter = openExport("Blender");
        QVERIFY(exporter);
        click(exporter->findChild<QCheckBox*>("limitsStrands"), QPoint(8, 12));
        enter(exporter->findChild<NumberField*>("strands"), "100");
        QVERIFY(exporter->findChild<PathField*>()->path().endsWith(".usdc"));
        enter(exporter->findChild<PathField*>(), "thinned.abc");
        QVERIFY(isBackInWindow());
        // 1 mm, covering five times, and a third of the strands.
        COIF_NEAR(written("thinned.abc").widthsMm.front(), 15, 1e-3);
    }

    void hairForARescaledCharacterFitsItsFile() {
        const QString mesh = m_folder.filePath("figure.obj");
        writeFileAtomically(mesh, "v -1 2 -1\nv -1 2 1\nv 1 2 0\nv 0 0 0\nf 1 2 3\nf 1 3 4\n");
        openBall(R"(entity_update {"entity": "Ball", "components": {"mesh": {"source": )" + inQuotes(mesh) +
                 "}}}");
        ExportDialog* exporter = openExport("Unity");
        QVERIFY(exporter);
        choose(exporter->findChild<QComboBox*>("scale"), "file: 200 cm");
        QVERIFY(!summaryOf(exporter).isEmpty());
        enter(exporter->findChild<PathField*>(), "figure");
        QVERIFY(isBackInWindow());
        COIF_NEAR(highestRoot(written("figure.abc")), 2, 1e-3);

        workspace().queue().edit(requests::setTransform("Ball", {.scale = vec3(0.3f)}));
        press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(isBackInWindow());
        COIF_NEAR(highestRoot(written("figure.abc")), 2, 1e-3);
    }

    void furOnATexturedAnimalKeepsItsMarkings() {
        const QString fox = dataFile("rigged/Fox/Fox.gltf");
        COIF_REQUIRE_DATA(fox);
        openBall();
        workspace().queue().edit(requests::createEntity({"Fox", MeshFile{fox}, 0.01f}));
        workspace().select(GroomName{"Fox"});
        EVENTUALLY(!workspace().isGrowing());
        const Document bare = workspace().document();
        clickPreset("fur_short");
        QVERIFY(fields().colorFromSurface);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(workspace().document() == bare);
        workspace().select(GroomName{"Ball"});
        clickPreset("fur_short");
        QVERIFY(!fields().colorFromSurface);
    }

    void aRefusalIsShownBeforeAnythingIsWritten() {
        openBall(R"(groom_update {"entity": "Ball", "fields": {"strands": 140000, "visible": false}})");
        ExportDialog* exporter = openExport("game mesh");
        QVERIFY(exporter);
        choose(exporter->findChild<QComboBox*>("shape"), "Ribbons");
        enter(exporter->findChild<NumberField*>("ribbons"), "140k");
        QVERIFY(summaryOf(exporter).contains("cannot"));
        QVERIFY(exporter->findChild<QLabel*>("notes")->text().contains("triangles"));
        enter(exporter->findChild<NumberField*>("ribbons"), "100");
        QVERIFY(summaryOf(exporter).contains("1,600 triangles"));
        press(Qt::Key_Escape);
        QVERIFY(isBackInWindow());
        QVERIFY(!QFileInfo::exists(m_folder.filePath("ball_hair.glb")));
    }

    void aWarningIsShownBeforeAnythingIsWritten() {
        openBall(
            R"(groom_update {"entity": "Ball", "fields": {"curlRadius": 0.01, "curlFrequency": 30, "segments": 30}})");
        ExportDialog* exporter = openExport("Unreal");
        QVERIFY(exporter);
        choose(exporter->findChild<QComboBox*>("points"), "4 a strand");
        enter(exporter->findChild<PathField*>(), "flat");
        EVENTUALLY(exporter->findChild<QLabel*>("notes")->text().contains("curls and bends are lost"));
        QVERIFY(exporter->isVisible() && !QFileInfo::exists(m_folder.filePath("flat.abc")));
        exporter->accept();
        QVERIFY(isBackInWindow());
        QCOMPARE(written("flat.abc").points.size(), 300u * 4);
    }

    void cardsArePreviewedAndRigged() {
        openBall();
        ExportDialog* exporter = openExport("game mesh");
        QVERIFY(exporter);
        enter(exporter->findChild<NumberField*>("triangles"), "400");
        choose(exporter->findChild<QComboBox*>("atlasSide"), "256");
        click(exporter->findChild<QCheckBox*>("previewCards"), QPoint(8, 12));
        EVENTUALLY(!viewport().cards().scene()->cards.empty());
        QCOMPARE_GT(std::abs(viewport().camera().target.x), 0.05f);
        click(exporter->findChild<QCheckBox*>("isRigged"), QPoint(8, 12));
        QVERIFY2(summaryOf(exporter).contains("joints"),
                 qPrintable(exporter->findChild<QLabel*>("notes")->text()));
        enter(exporter->findChild<PathField*>(), "rig/hair");
        QVERIFY(isBackInWindow());
        QVERIFY(readFile(m_folder.filePath("rig/hair.glb")).startsWith("glTF"));

        press(Qt::Key_C);
        QVERIFY(viewport().cards().scene() == workspace().scene());
        press(Qt::Key_V);
        EVENTUALLY(!viewport().cards().scene()->cards.empty());
        find<QAction>("cards 0")->trigger();
        QVERIFY(viewport().cards().scene() == workspace().scene());
    }

    void aCacheIsAsLongAsTheTimelineAndCancellingKeepsTheOldOne() {
        openBall(R"(timeline_update {"clip": "shake", "length": 0.2})");
        ExportDialog* exporter = openExport("cache");
        QVERIFY(exporter);
        QCOMPARE(exporter->findChild<NumberField*>("seconds")->value(), 0.2);
        QVERIFY(summaryOf(exporter).contains("frames"));
        enter(exporter->findChild<PathField*>(), "cache");
        QVERIFY(isBackInWindow());
        QCOMPARE_GE(QFileInfo(m_folder.filePath("cache.abc")).size(), qint64(6 * 300 * 9 * sizeof(vec3)));

        const QByteArray before = readFile(m_folder.filePath("cache.abc"));
        exporter = openExport("cache");
        QVERIFY(exporter);
        enter(exporter->findChild<NumberField*>("seconds"), "3000");
        exporter->accept();
        QVERIFY(dialog<QMessageBox>());
        press(Qt::Key_Return);
        auto* cancel = find<QToolButton>("cancelJob");
        EVENTUALLY(!QApplication::activeModalWidget() && cancel->isVisible() && cancel->isEnabled());
        click(cancel);
        QVERIFY(isBackInWindow());
        QCOMPARE(readFile(m_folder.filePath("cache.abc")), before);
    }

    void importingOntoAMeshFindsTheUnitAndAxisThatSeatTheRoots() {
        // In inches with Z up, on the ball after it has been made taller than it is wide.
        const QString path = m_folder.filePath("inches.groom.json");
        writeFileAtomically(path, strandsJson("[0, 0, 7.874, 0, 0, 12], [3.937, 0, 0, 8, 0, 0]"));
        openBall(
            R"(entity_update {"entity": "Ball", "components": {"mesh": {"source": "capsule"}, "transform": {"scale": 0.4}}})");
        drop(path);
        auto* importer = dialog<StrandImportDialog>();
        QVERIFY(importer);
        choose(importer->findChild<QComboBox*>("entity"), "Ball");
        EVENTUALLY(importer->findChild<QLabel*>("binding")->text().contains("within"));
        QCOMPARE(importer->findChild<QComboBox*>("unit")->currentText(), "Inches");
        auto* replaces = importer->findChild<QCheckBox*>("replacesHair");
        QVERIFY(!replaces->isChecked());
        click(replaces, QPoint(8, 12));
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());
        QVERIFY(fields().importZUp);
        QCOMPARE(ball().grooms.size(), 1u);
        QCOMPARE_GT(fields().widthRoot, GroomFields().widthRoot);
        QVERIFY(!find<NumberField>("gravity")->isVisible());
        openGroomPage("Colour");
        QVERIFY(find<NumberField>("melanin")->isVisible());
    }

    void anExportComesBackOntoAStretchedMeshAndStaysUnderAPreset() {
        openBall(
            R"(entity_update {"entity": "Ball", "components": {"transform": {"scale": [0.1, 0.3, 0.2]}}})");
        const QString path = m_folder.filePath("stretched.hair");
        exportRequest({.groom = {"Ball"}, .path = path, .destination = Destination::PlainFile},
                      ExportRun::Real)
            .run(workspace().session(), Progress());
        drop(path);
        auto* importer = dialog<StrandImportDialog>();
        QVERIFY(importer);
        choose(importer->findChild<QComboBox*>("entity"), "Ball");
        EVENTUALLY(importer->findChild<QLabel*>("binding")->text().contains("within 0.0 mm"));
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());
        clickPreset("hair_short");
        EVENTUALLY(!workspace().isGrowing());
        QVERIFY(evaluateAtRest(*workspace().grown(workspace().selectedGroom()->id), Progress()).points ==
                written("stretched.hair").points);
    }

    void aSourceThatChangesOnDiskIsReloaded() {
        const QString path = m_folder.filePath("live.groom.json");
        writeFileAtomically(path, strandsJson("[0, 0.1, 0, 0, 0.3, 0]"));
        openBall(R"(groom_update {"entity": "Ball", "fields": {"source": )" + inQuotes(path) + "}}");
        const auto count = [&] {
            return workspace().scene()->grooms.empty() ? 0
                                                       : workspace().scene()->grooms.front().strandCount();
        };
        QCOMPARE(count(), 1u);
        writeFileAtomically(path, strandsJson("[0, 0.1, 0, 0, 0.3, 0], [0.1, 0, 0, 0.3, 0, 0]"));
        EVENTUALLY(count() == 2);
        writeFileAtomically(path, "{");
        EVENTUALLY(complaint().contains("live.groom.json"));
        QVERIFY(QFile::remove(path));
        writeFileAtomically(path, strandsJson("[0, 0.1, 0, 0, 0.4, 0]"));
        EVENTUALLY(count() == 1 && complaint().count("live.groom.json") == 0);
        QVERIFY(!m_editor->window.isWindowModified());
    }

    void sideFilesThatChangeOnDiskAreReloaded() {
        const QDir folder(m_folder.path());
        writeObjCharacter(folder);
        writeGltfCharacter(folder);
        openBall(R"(entity_create {"name": "Hero", "mesh": )" + inQuotes(folder.filePath("body.obj")) +
                 "}\n" + R"(entity_create {"name": "Prop", "mesh": )" +
                 inQuotes(folder.filePath("body.gltf")) + '}');
        const auto skin = [&] {
            return workspace().scene()->meshes.at(1).mesh->parts.at(0).texture.pixelColor(0, 0);
        };
        QCOMPARE(skin(), QColor(Qt::red));
        paintTexture(folder.filePath("hero_color.png"), Qt::green);
        EVENTUALLY(skin() == Qt::green);

        paintTexture(folder.filePath("new/skin.png"), Qt::yellow);
        writeFileAtomically(folder.filePath("hero.mtl"), "newmtl skin\nmap_Kd new/skin.png\n");
        EVENTUALLY(skin() == Qt::yellow);
        paintTexture(folder.filePath("new/skin.png"), Qt::cyan);
        EVENTUALLY(skin() == Qt::cyan);

        writeTriangleBuffer(folder, 2, 4);
        EVENTUALLY(workspace().scene()->meshes.at(2).mesh->positions.at(0).y == 2);
        QVERIFY(!m_editor->window.isWindowModified());
    }

    void aTurntableIsRecordedAndALongOneCancelled() {
        openBall(R"(entity_create {"name": "Moon", "mesh": "cube", "scale": 0.1, "position": [0.3, 0, 0]})");
        find<QDockWidget>("capture")->raise();
        auto* kind = find<QTabBar>("captureKind");
        click(kind, kind->tabRect(1).center());
        enter(find<CapturePanel>()->findChild<NumberField*>("width"), "96");
        enter(find<CapturePanel>()->findChild<NumberField*>("height"), "64");
        enter(find<NumberField>("recordSamples"), "1");
        enter(find<NumberField>("recordSeconds"), "0.2");
        enter(find<NumberField>("recordFps"), "20");
        choose(find<QComboBox>("motion"), "Turntable");
        auto* form = find<RecordForm>();
        enter(form->findChild<PathField*>(), "film/spin.png");
        click(form->findChild<JobButton*>());
        QVERIFY(isBackInWindow());
        const QFileInfoList frames = QDir(m_folder.filePath("film")).entryInfoList({"*.png"});
        QVERIFY2(frames.size() == 4, qPrintable(complaint()));
        QCOMPARE(QImage(frames[0].filePath()).size(), QSize(96, 64));
        QVERIFY(QImage(frames[0].filePath()) != QImage(frames[2].filePath()));
        QVERIFY(!form->findChild<PathField*>()->path().endsWith("spin.png"));

        enter(find<NumberField>("recordSeconds"), "3000");
        click(form->findChild<JobButton*>());
        QVERIFY(workspace().unfinishedJob());
        click(form->findChild<JobButton*>());
        QVERIFY(isBackInWindow());
        QCOMPARE(form->findChild<JobButton*>()->text(), "Record");
    }
};

const Registration interchangeTest(runWithWindows<InterchangeTest>);
#include "interchange_test.moc"

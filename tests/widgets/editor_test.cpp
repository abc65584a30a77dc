#include "core/groom/evaluate/evaluate.h"
#include "core/io/disk/files.h"
#include "core/io/strand_files.h"
#include "core/storage/project/presets.h"
#include "tests/support/checks.h"
#include "tests/support/registration.h"
#include "tests/widgets/window_test.h"
#include "widgets/controls/job_button.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/path_field.h"
#include "widgets/dialogs/export_dialog.h"
#include "widgets/dialogs/mesh_import_dialog.h"
#include "widgets/dialogs/strand_import_dialog.h"
#include "widgets/model/edits/scene_edits.h"
#include "widgets/panels/capture_panel.h"
#include "widgets/panels/entity_form.h"
#include "widgets/panels/field_form.h"
#include "widgets/panels/groom_panel.h"
#include "widgets/panels/outliner.h"
#include "widgets/panels/presets/preset_browser.h"
#include "widgets/panels/presets/preset_grid.h"
#include "widgets/panels/presets/thumbnails.h"
#include "widgets/shell/banner.h"
#include "widgets/viewport/viewport.h"

#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QScrollBar>
#include <QSettings>
#include <QSignalSpy>
#include <nlohmann/json.hpp>

using namespace coif;
using namespace coif::test;

namespace {

double meanGrey(const QImage& picture) {
    double sum = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            sum += qGray(picture.pixel(x, y));
    }
    return sum / std::max(1, picture.width() * picture.height());
}

} // namespace

class EditorTest : public WindowTest {
    Q_OBJECT

    /// The default scene with few strands, so that a software renderer keeps up.
    void openSmallScene() {
        openEditor();
        enter(find<NumberField>("strands"), "2000");
        QCOMPARE(fields().strands, 2000);
    }

private Q_SLOTS:
    void initTestCase() { setUp(); }
    void cleanup() { closeEditor(); }
    void cleanupTestCase() { m_gpu.reset(); }

    void presetSliderUndoSaveReopenExport() {
        openEditor();
        QCOMPARE(workspace().selectedName().entity, "Bust");
        QCOMPARE(workspace().selectedGroom()->preset, "hair_wavy");
        QVERIFY(!m_editor->window.isWindowModified());
        QVERIFY(!find<QAction>("undo")->isEnabled());

        clickPreset("hair_straight");
        QVERIFY(fields() == findPreset("hair_straight").fields);
        QVERIFY(m_editor->window.isWindowModified());
        enter(find<NumberField>("strands"), "3k");
        openGroomPage("Colour");
        enter(find<NumberField>("density"), "40");
        const Document dark = workspace().document();
        const QSignalSpy frames(&viewport(), &Viewport::drawn);
        QVERIFY(!picture().isNull());
        EVENTUALLY(!frames.isEmpty() && !workspace().isGrowing() &&
                   !frames.last()[0].value<ViewportStatus>().wantsFrame);
        const auto middleGrey = [&] {
            const QImage whole = picture();
            return meanGrey(whole.copy({QPoint(whole.width() / 4, whole.height() / 4), whole.size() / 2}));
        };
        const double darkGrey = middleGrey();

        drag(find<NumberField>("melanin"), -160);
        QCOMPARE(fields().melanin, 0.0f);
        QVERIFY(find<QAction>("undo")->text().contains("melanin", Qt::CaseInsensitive));
        // Frames blend with those before them, so a change takes a few to show in full.
        EVENTUALLY(middleGrey() > darkGrey + 8);

        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(workspace().document() == dark);
        QCOMPARE(float(find<NumberField>("melanin")->value()), fields().melanin);
        EVENTUALLY(meanGrey(picture()) < darkGrey + 3);
        press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(fields().melanin, 0.0f);

        const Document saved = workspace().document();
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(chooseFile(m_folder.filePath("coupe d'été")));
        QVERIFY(!m_editor->window.isWindowModified());
        QVERIFY(m_editor->window.windowTitle().startsWith("coupe d'été"));

        openEditor();
        press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(chooseFile(m_folder.filePath("coupe d'été.coif")));
        QVERIFY(workspace().document() == saved);

        press(Qt::Key_E, Qt::ControlModifier);
        auto* exporter = dialog<ExportDialog>();
        QVERIFY(exporter);
        enter(exporter->findChild<PathField*>(), "out/strands.hair");
        QVERIFY(isBackInWindow());
        const Strands strands = readStrands(m_folder.filePath("out/strands.hair"), Progress()).strands;
        QCOMPARE(strands.count(), 3000u);
        QCOMPARE(strands.strand(0).size(), std::size_t(fields().segments + 1));
    }

    void thePointerMovesTheCameraAndTheSun() {
        openSmallScene();
        QVERIFY(!picture().isNull());
        const Camera framed = viewport().camera();
        const Document before = workspace().document();
        drag(&viewport(), {100, 100}, {60, 0});
        QVERIFY(viewport().camera().eye != framed.eye && viewport().camera().target == framed.target);
        drag(&viewport(), {100, 100}, {0, 40}, Qt::MiddleButton, Qt::ShiftModifier);
        QCOMPARE_GT(viewport().camera().target.y, framed.target.y);
        press(Qt::Key_3);
        press(Qt::Key_F);
        COIF_NEAR(viewport().camera().target.y, framed.target.y, 0.02);
        COIF_NEAR(glm::normalize(viewport().camera().eye - viewport().camera().target).z, -1, 1e-4);
        QVERIFY(workspace().document() == before);

        drag(&viewport(), {100, 100}, {0, 50}, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE_LT(workspace().document().environment.sunDirection.y, before.environment.sunDirection.y);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(workspace().document() == before);
    }

    void windPlaysAndAPausedViewportComesToRest() {
        openSmallScene();
        workspace().playback().setPlaying(false);
        drag(find<NumberField>("barWindSpeed"), 60);
        QVERIFY(workspace().playback().isPlaying());
        EVENTUALLY(m_editor->session.pose().seconds > 0.2);
        press(Qt::Key_Space);
        QVERIFY(!workspace().playback().isPlaying());
        QVERIFY(!m_editor->session.pose().grooms.empty());

        press(Qt::Key_Space, Qt::ShiftModifier);
        QCOMPARE(m_editor->session.pose().seconds, 0);
        const QSignalSpy frames(&viewport(), &Viewport::drawn);
        EVENTUALLY(!frames.isEmpty() && !frames.last()[0].value<ViewportStatus>().wantsFrame);
        viewport().grab();
        QCoreApplication::processEvents();
        const qsizetype count = frames.size();
        viewport().grab();
        QCoreApplication::processEvents();
        QCOMPARE(frames.size(), count);
    }

    void thePanelSearchesResetsAndScrolls() {
        openSmallScene();
        auto* length = find<NumberField>("length");
        const Document before = workspace().document();
        QTest::wheelEvent(windowOf(length), reach(length), {0, -120});
        QCOMPARE_GT(find<GroomPanel>()
                        ->findChild<FieldForm*>()
                        ->findChild<QScrollArea*>()
                        ->verticalScrollBar()
                        ->value(),
                    0);
        QVERIFY(workspace().document() == before);

        press(Qt::Key_F, Qt::ControlModifier);
        type("cone angle");
        QVERIFY(find<NumberField>("maskAngle")->isVisible());
        QVERIFY(!length->isVisible());
        click(find<QWidget>("reset maskAngle"));
        QCOMPARE(fields().maskAngle, 180.0f);
    }

    void aColourIsOneStepAndEscapeTakesItBack() {
        openSmallScene();
        openGroomPage("Colour");
        const Document before = workspace().document();
        const auto pick = [&](const QString& hex, Qt::Key last) {
            click(find<QAbstractButton>("dye"));
            QWidget* picker = QApplication::activePopupWidget();
            QVERIFY(picker);
            QTest::keyClicks(picker->focusWidget(), hex);
            COIF_NEAR(fields().dye.rgb.g, 0.2159, 1e-4);
            QTest::keyClick(picker->focusWidget(), last);
            QVERIFY(isBackInWindow());
        };
        pick("ff8000", Qt::Key_Escape);
        QVERIFY(workspace().document() == before);
        pick("#008040", Qt::Key_Return);
        QCOMPARE(fields().dye.rgb.r, 0.0f);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(workspace().document() == before);
    }

    void importedStrandsTakeAPresetsLookAndKeepTheirShape() {
        const QString path = m_folder.filePath("two.groom.json");
        writeFileAtomically(path, R"({"format": "skywalker-groom", "version": 1,
                                      "strands": [[0, 0, 0, 0, 20, 0], [10, 0, 0, 10, 30, 5]]})");
        openEditor(path);
        auto* importer = dialog<StrandImportDialog>();
        QVERIFY(importer);
        QCOMPARE(importer->findChild<QLabel*>("size")->text(), "10.0 wide × 30.0 tall × 5.0 deep, in cm");
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());
        QVERIFY(!find<NumberField>("length")->isEnabled());

        clickPreset("hair_straight");
        QCOMPARE(fields().melanin, findPreset("hair_straight").fields.melanin);
        QVERIFY(!picture().isNull());
        QCOMPARE(workspace().scene()->grooms.size(), 1u);
        QCOMPARE(workspace().scene()->grooms.front().strandCount(), 2u);
    }

    void strandsOnAScaledEntityHaveTheSizeThatTheDialogShows() {
        const QString path = m_folder.filePath("metres.groom.json");
        writeFileAtomically(
            path, R"({"format": "skywalker-groom", "version": 1, "strands": [[0, 0, 0, 0, 0.3, 0]]})");
        openSmallScene();
        addEntity(workspace(), "Ball", BuiltInMesh::Sphere);
        QVERIFY(workspace().selectedEntity()->transform.scale.y < 0.5f);
        drop(path);
        auto* importer = dialog<StrandImportDialog>();
        QVERIFY(importer);
        QVERIFY(importer->findChild<QLabel*>("size")->text().contains("30.0 tall"));
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());
        QCOMPARE(workspace().selectedName().entity, "Ball");
        EVENTUALLY(!workspace().isGrowing());
        const Strands strands =
            evaluateAtRest(*workspace().grown(workspace().selectedGroom()->id), Progress());
        COIF_NEAR(strands.points.back().y, 0.3, 1e-5);
    }

    void theOutlinerHidesRenamesAndDeletes() {
        openSmallScene();
        auto* outliner = find<Outliner>();
        const auto groomRow = [&] { return outliner->visualItemRect(outliner->topLevelItem(0)->child(0)); };
        click(outliner->viewport(), QPoint(outliner->viewport()->width() - 12, groomRow().center().y()));
        QVERIFY(!fields().visible);

        click(outliner->viewport(), groomRow().center());
        press(Qt::Key_F2);
        type("<b>Scalp & all");
        press(Qt::Key_Return);
        EVENTUALLY(workspace().selectedName().groom == "<b>Scalp & all");
        press(Qt::Key_Delete);
        QVERIFY(!workspace().selectedGroom());

        clickPreset("hair_straight");
        QCOMPARE(workspace().selectedEntity()->grooms.size(), 1u);
    }

    void theOutlinerAndTheParentsFollowAGrowingTree() {
        openEditor();
        const auto send = [&](const Request& request) {
            workspace().queue().edit(request);
            QCoreApplication::processEvents();
        };
        const auto create = [&](const char* name, const Json& parent) {
            send({"entity_create", std::make_shared<const Json>(Json{{"name", name}, {"parent", parent}})});
        };
        auto* outliner = find<Outliner>();
        // The names of the lines that are not folded away, each after a dot for every ancestor.
        const auto lines = [&] {
            QStringList shown;
            for (QTreeWidgetItem* item = outliner->topLevelItem(0); item; item = outliner->itemBelow(item)) {
                shown << item->text(0);
                for (const QTreeWidgetItem* above = item->parent(); above; above = above->parent())
                    shown.last().prepend('.');
            }
            return shown.join(' ');
        };
        send(requests::deleteEntity("Bust"));
        create("A", nullptr);
        const QPersistentModelIndex first = outliner->model()->index(0, 0);
        create("B", "A");
        create("C", "B");
        create("D", "A");
        create("E", nullptr);
        QCOMPARE(lines(), "A .B ..C .D E");
        QVERIFY(first.isValid());
        outliner->topLevelItem(0)->child(0)->setExpanded(false);
        create("F", "A");
        QCOMPARE(lines(), "A .B .D .F E");

        workspace().select(GroomName{"B"});
        auto* form = find<EntityForm>();
        auto boxes = form->findChildren<QComboBox*>();
        boxes.removeIf([&](const QComboBox* box) { return !box->isVisibleTo(form); });
        QCOMPARE(boxes.size(), 1);
        QComboBox* parents = boxes.first();
        QVERIFY(parents->count() == 5 && parents->currentText() == "A" && parents->findText("C") < 0);
        parents->setCurrentText("E");
        Q_EMIT parents->activated(parents->currentIndex());
        QCOMPARE(lines(), "A .D .F E .B");
        parents->setCurrentIndex(0);
        Q_EMIT parents->activated(0);
        QCOMPARE(lines(), "A .D .F B E");
    }

    void aSavedPresetGetsATileAndAPicture() {
        openSmallScene();
        const GroomFields mine = fields();
        const QSignalSpy pictures(find<Thumbnails>(), &Thumbnails::ready);
        find<PresetBrowser>()->saveAction()->trigger();
        QVERIFY(dialog<QInputDialog>());
        type("Thin");
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());
        const auto isMine = [](const QVariantList& signal) { return signal[0] == "Thin"; };
        EVENTUALLY(std::ranges::any_of(pictures, isMine));
        QCOMPARE_GT(meanGrey((*std::ranges::find_if(pictures, isMine))[1].value<QImage>()), 10);

        clickPreset("hair_straight");
        clickPreset("Thin");
        QVERIFY(fields() == mine);
    }

    void aDroppedHeadReplacesTheBustAtLifeSize() {
        const QString head = dataFile("heads/makehuman_bust.obj");
        COIF_REQUIRE_DATA(head);
        openEditor();
        drop(head);
        auto* importer = dialog<MeshImportDialog>();
        QVERIFY(importer);
        QCOMPARE(importer->findChild<QComboBox*>("unit")->currentText(), "Decimetres");
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());
        QCOMPARE(workspace().document().entities.size(), 1u);
        QCOMPARE(workspace().selectedEntity()->transform.scale.y, 0.1f);
        QCOMPARE(workspace().selectedGroom()->preset, "hair_wavy");

        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!m_editor->window.isWindowModified());
    }

    void badFilesAndSecondThoughtsLoseNothing() {
        openSmallScene();
        const Document before = workspace().document();
        writeFileAtomically(m_folder.filePath("cut.hair"), "HAIR");
        drop(m_folder.filePath("cut.hair"));
        EVENTUALLY(complaint().contains("cut.hair"));

        writeFileAtomically(m_folder.filePath("cut.coif"), "{\"format\": ");
        drop(m_folder.filePath("cut.coif"));
        auto* question = dialog<QMessageBox>();
        QVERIFY(question);
        click(question->button(QMessageBox::Discard));
        EVENTUALLY(complaint().contains("cut.coif"));

        QVERIFY(isBackInWindow());
        press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(dialog<QMessageBox>());
        press(Qt::Key_Escape);
        QVERIFY(isBackInWindow());
        QVERIFY(m_editor->window.isVisible());
        QVERIFY(workspace().document() == before);
    }

    void captures() {
        openSmallScene();
        const auto open = [&](QWidget* panel, const char* dock) {
            find<QDockWidget>(dock)->raise();
            enter(panel->findChild<NumberField*>("width"), "160");
            enter(panel->findChild<NumberField*>("height"), "90");
        };
        auto* capture = find<CapturePanel>();
        open(capture, "capture");
        enter(capture->findChild<NumberField*>("samples"), "2");
        enter(capture->findChild<PathField*>(), m_folder.filePath("shot"));
        click(capture->findChild<JobButton*>());
        QVERIFY(isBackInWindow());
        QCOMPARE(QImage(m_folder.filePath("shot.png")).size(), QSize(160, 90));
    }
};

const Registration editorTest(runWithWindows<EditorTest>);
#include "editor_test.moc"

#include "tests/support/registration.h"
#include "tests/widgets/lawn_test.h"
#include "widgets/dialogs/mesh_import_dialog.h"
#include "widgets/panels/outliner.h"

#include <QCheckBox>
#include <QLabel>

using namespace coif;
using namespace coif::test;

class AnimalTest : public LawnTest {
    Q_OBJECT

    void openWolf() {
        Session session;
        edit(session, "entity_create", R"({"name": "Wolf", "mesh": "wolf"})");
        edit(session, "groom_create",
             R"({"entity": "Wolf", "preset": "fur_short", "overrides": {"strands": 500, "widthRoot": 0.2}})");
        session.save(m_folder.filePath("wolf.coif"));
        openEditor(m_folder.filePath("wolf.coif"));
        EVENTUALLY(workspace().selectedName().entity == "Wolf");
        QVERIFY(settles());
        viewport().setCamera({{2, 0.5f, 0}, {0, 0.5f, 0}, 45});
    }

    vec3 markAt(std::size_t mark) const {
        return paintAndSculpt().flow.coat.value_or(Coat()).marks.all.at(mark).position;
    }

private Q_SLOTS:
    void initTestCase() { setUp(); }
    void cleanup() { closeEditor(); }
    void cleanupTestCase() { m_gpu.reset(); }

    void aBodyMarkIsDraggedInTheFlowMode() {
        openWolf();
        const Document before = workspace().document();
        press(Qt::Key_O);
        QVERIFY(settles());
        const vec3 from = markAt(BodyMarks::Hips), to = from + vec3(0, 0, 0.15f);
        dragThrough({pixelAt(from), pixelAt(0.5f * (from + to)), pixelAt(to)});
        QCOMPARE_LT(glm::distance(markAt(BodyMarks::Hips), to), 0.01f);
        QVERIFY(paintAndSculpt().flow.strokes.empty());
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(settles() && workspace().document() == before);
    }

    void theOutlinerHidesAPart() {
        openWolf();
        const auto middle = [&] {
            const QImage frame = picture().scaled(viewport().size());
            return frame.pixel(pixelAt({0, 0.58f, 0.1f}));
        };
        const QRgb skin = middle();
        auto* outliner = find<Outliner>();
        const QTreeWidgetItem* body = outliner->findItems("body", Qt::MatchRecursive).value(0);
        QVERIFY(body);
        outliner->expandAll();
        QCoreApplication::processEvents();
        outliner->scrollToItem(body);
        click(outliner->viewport(),
              QPoint(outliner->viewport()->width() - 10, outliner->visualItemRect(body).center().y()));
        QVERIFY(settles());
        QCOMPARE(workspace().selectedEntity()->mesh->hiddenParts, QStringList{"body"});
        EVENTUALLY(std::abs(qGray(middle()) - qGray(skin)) > 8);
    }

    void aSideViewKeepsTheWholeAnimalInSight() {
        openWolf();
        viewport().lookFrom({0, 0, 1});
        viewport().frameAll();
        press(Qt::Key_2);
        QVERIFY(settles());
        for (const auto mark : {BodyMarks::Nose, BodyMarks::TailTip})
            QVERIFY(QRect(QPoint(), viewport().size()).contains(pixelAt(markAt(mark))));
    }

    void aCharacterIsNotTakenForHair() {
        COIF_REQUIRE_DATA(dataFile("rigged/usd_elephant.usdc"));
        Session session;
        edit(session, "entity_create", R"({"name": "Bust", "mesh": "bust"})");
        session.save(m_folder.filePath("bust.coif"));
        openEditor(m_folder.filePath("bust.coif"));
        EVENTUALLY(workspace().selectedName().entity == "Bust");
        drop(dataFile("rigged/usd_elephant.usdc"));
        auto* importer = dialog<MeshImportDialog>();
        QVERIFY(importer);
        QVERIFY(!importer->findChild<QCheckBox*>("asHair")->isChecked());
        // At the unit that it declares, it is a millimetre tall.
        const auto* warning = importer->findChild<QLabel*>("unlikelySize");
        QVERIFY(warning->isVisible());
        enter(importer->findChild<NumberField*>("longestSide"), "0.4 m");
        QVERIFY(!warning->isVisible());
        importer->reject();
        QVERIFY(isBackInWindow());
    }

    void theImportDialogKnowsAnAnimalAndItsSize_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("unit");
        QTest::addColumn<double>("metres");
        QTest::newRow("bear") << "animals/tressfx3_bear.obj" << "Centimetres" << 1.99;
        QTest::newRow("wolf") << "rigged/quaternius_wolf.glb" << "Metres" << 5.55;
    }

    void theImportDialogKnowsAnAnimalAndItsSize() {
        QFETCH(QString, file);
        QFETCH(QString, unit);
        QFETCH(double, metres);
        COIF_REQUIRE_DATA(dataFile(file));
        openLawn();
        drop(dataFile(file));
        auto* importer = dialog<MeshImportDialog>();
        QVERIFY(importer);
        QVERIFY(std::ranges::any_of(importer->findChildren<QLabel*>(),
                                    [](const QLabel* label) { return label->text().contains("An animal"); }));
        QCOMPARE(importer->findChild<QComboBox*>("unit")->currentText(), unit);
        auto* size = importer->findChild<NumberField*>("longestSide");
        COIF_NEAR(size->value(), metres, 0.01);
        auto* preset = importer->findChild<QComboBox*>("preset");
        QCOMPARE(preset->currentData(), "wolf_coat");
        preset->setCurrentIndex(0);
        enter(size, "1.2 m");
        importer->accept();
        QVERIFY(isBackInWindow() && settles());
        COIF_NEAR(workspace().scene()->meshes.back().bounds().size().z, 1.2, 1e-3);
    }
};

const Registration animalTest(runWithWindows<AnimalTest>);
#include "animal_test.moc"

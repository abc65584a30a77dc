#include "tests/support/arm.h"
#include "tests/support/registration.h"
#include "tests/widgets/ball_test.h"
#include "widgets/controls/number_field.h"
#include "widgets/dialogs/mesh_import_dialog.h"

#include <QCheckBox>
#include <QPushButton>

using namespace coif;
using namespace coif::test;

class CharacterRowsTest : public BallTest {
    Q_OBJECT

    bool hasGrown() const {
        return eventually([&] { return !workspace().queue().isBusy() && !workspace().isGrowing(); });
    }
    Bounds selectedBounds() const {
        return workspace().importedMesh(workspace().selectedEntity()->id)->mesh.bounds;
    }

private Q_SLOTS:
    void initTestCase() { setUp(); }
    void cleanup() { closeEditor(); }
    void cleanupTestCase() { m_gpu.reset(); }

    void theFormPosesACharacterAndTheDialogTakesItsUnit() {
        openBall();
        auto* restPose = find<QComboBox>("restPose");
        QVERIFY(!restPose->isVisible());
        workspace().queue().edit(
            requests::createEntity({"Arm", MeshFile{arm::write(m_folder.filePath("arm.gltf"), 90)}}));
        workspace().select(GroomName{"Arm"});
        QVERIFY(hasGrown());
        QVERIFY(!find<QCheckBox>("placeTextures")->isVisible());

        auto* slider = find<NumberField>("blendShape");
        QVERIFY(slider && slider->caption() == "Arm 1");
        enter(slider, "0.5");
        QVERIFY(hasGrown());
        COIF_NEAR(selectedBounds().max.x, 1.5 * arm::radius, 1e-6);
        find<QPushButton>("resetBlendShapes")->click();
        QVERIFY(hasGrown());
        QCOMPARE(slider->value(), 0);
        COIF_NEAR(selectedBounds().min.x, -arm::radius, 1e-6);
        choose(restPose, "saved");
        QVERIFY(hasGrown());
        COIF_NEAR(selectedBounds().min.x, -arm::elbowHeight, 1e-6);

        // This file's size would pass for centimetres, but it declares inches.
        QByteArray bytes = readFile(sourceFile("tests/core/io/fixtures/morph.fbx"));
        const double centimetresPerInch = 2.54;
        bytes.replace(bytes.indexOf('D', bytes.indexOf("UnitScaleFactor")) + 1, sizeof(double),
                      QByteArrayView(reinterpret_cast<const char*>(&centimetresPerInch), sizeof(double)));
        const MeshFile file{written(m_folder.filePath("inches.fbx"), bytes)};
        auto* importer = new MeshImportDialog(&m_editor->window, workspace(),
                                              probeMesh(workspace().session().grower(), file, Progress()));
        importer->replaceMeshOf("Arm");
        importer->accept();
        QVERIFY(hasGrown());
        QCOMPARE(workspace().document().find("Arm")->transform.scale.x, 0.0254f);
    }
};

const Registration characterRowsTest(runWithWindows<CharacterRowsTest>);
#include "character_rows_test.moc"

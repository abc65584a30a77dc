#include "core/groom/evaluate/evaluate.h"
#include "core/io/disk/files.h"
#include "tests/support/registration.h"
#include "tests/widgets/ball_test.h"
#include "widgets/dialogs/mesh_import_dialog.h"
#include "widgets/panels/outliner.h"

#include <QAction>
#include <QCheckBox>

using namespace coif;
using namespace coif::test;

class WholeGroomTest : public BallTest {
    Q_OBJECT

    Bounds hairBounds() const {
        Bounds bounds;
        if (eventually([&] { return !workspace().queue().isBusy() && !workspace().isGrowing(); })) {
            const Strands strands =
                evaluateAtRest(*workspace().grown(*workspace().selection().groom), Progress());
            for (const vec3 point : strands.points)
                bounds.add(point);
        }
        return bounds;
    }

    bool drawsStrands(std::size_t count) const {
        const QSignalSpy frames(&viewport(), &Viewport::drawn);
        viewport().setRaster(viewport().raster());
        return eventually([&] {
            return !frames.isEmpty() && frames.last()[0].value<ViewportStatus>().strandsTotal == count;
        });
    }

    /// Cards that run from the top of the ball down its sides, and hang to 20 cm below its middle.
    QString writeCards() const {
        constexpr int cards = 16;
        constexpr int rows = 12;
        QString text;
        for (int card = 0; card < cards; ++card) {
            for (int row = 0; row < rows; ++row) {
                const float down = std::min(0.1f + 0.21f * float(row), pi / 2);
                const float y = 0.104f * std::cos(down) - 0.05f * float(std::max(row - 7, 0));
                for (const int side : {0, 1}) {
                    const float around = 2 * pi * (float(card) + 0.95f * float(side)) / cards;
                    const vec2 out = 0.104f * std::sin(down) * vec2(std::cos(around), std::sin(around));
                    text += QString("v %1 %2 %3\nvt %4 %5\n")
                                .arg(out.x)
                                .arg(y)
                                .arg(out.y)
                                .arg(0.1 * side)
                                .arg(1 - double(row) / rows);
                }
                if (const int last = 2 * (card * rows + row + 1); row > 0)
                    text += QString("f %1/%1 %2/%2 %3/%3 %4/%4\n")
                                .arg(last - 3)
                                .arg(last - 2)
                                .arg(last)
                                .arg(last - 1);
            }
        }
        writeFileAtomically(m_folder.filePath("cards.obj"), text.toUtf8());
        return m_folder.filePath("cards.obj");
    }

private Q_SLOTS:
    void initTestCase() { setUp(); }
    void cleanup() { closeEditor(); }
    void cleanupTestCase() { m_gpu.reset(); }

    void aDuplicateIsMirroredAndTheOriginalStays() {
        openBall(
            R"(groom_update {"entity": "Ball", "fields": {"maskDirection": [1, 0.5, 0], "maskAngle": 30}})");
        const Groom original = *workspace().selectedGroom();
        QCOMPARE_GT(hairBounds().min.x, 0);
        press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(ball().grooms.size(), 2u);
        QVERIFY(workspace().selection().groom != original.id && fields() == original.fields);

        QVERIFY(find<Outliner>()->actions().contains(find<QAction>("mirrorGroom")));
        find<QAction>("mirrorGroom")->trigger();
        QCOMPARE_LT(hairBounds().max.x, 0);
        QVERIFY(ball().grooms.front() == original);
    }

    void soloFollowsTheSelectionAndLeavesTheDocumentAlone() {
        openBall(
            R"(groom_create {"entity": "Ball", "name": "Few", "overrides": {"strands": 50, "guides": 10}})");
        const Document before = workspace().document();
        QVERIFY(drawsStrands(350));
        press(Qt::Key_Slash);
        QVERIFY(drawsStrands(300));
        auto* outliner = find<Outliner>();
        click(outliner->viewport(), outliner->visualItemRect(outliner->topLevelItem(0)->child(1)).center());
        QVERIFY(drawsStrands(50));
        QVERIFY(workspace().document() == before && !m_editor->window.isWindowModified());
        press(Qt::Key_Slash);
        QVERIFY(drawsStrands(350));
    }

    void droppedCardsGrowAsHairOrComeInAsAMesh() {
        openBall();
        const Document before = workspace().document();
        drop(writeCards());
        auto* import = dialog<MeshImportDialog>();
        QVERIFY(import && import->findChild<QCheckBox*>("asHair")->isChecked());
        QVERIFY(!import->findChild<QComboBox*>("unit")->isVisible());
        click(import->findChild<QCheckBox*>("replacesHair"), QPoint(8, 12));
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());
        const Bounds hair = hairBounds();
        QCOMPARE(workspace().document().entities.size(), 1u);
        QCOMPARE(ball().grooms.size(), 1u);
        QVERIFY(fields().sourceAsGuides && fields().source.endsWith("cards.obj"));
        QVERIFY2(hair.min.y < -0.15f && hair.min.y > -0.25f && complaint().isEmpty(),
                 qPrintable(complaint()));
        QVERIFY(find<NumberField>("importScale")->isEnabled());
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(workspace().document() == before);

        drop(writeCards());
        import = dialog<MeshImportDialog>();
        QVERIFY(import);
        click(import->findChild<QCheckBox*>("asHair"), QPoint(8, 12));
        QVERIFY(import->findChild<QComboBox*>("unit")->isVisible());
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());
        QCOMPARE(workspace().document().entities.size(), 2u);
    }
};

const Registration wholeGroomTest(runWithWindows<WholeGroomTest>);
#include "whole_groom_test.moc"

#include "core/groom/grown/geometry.h"
#include "core/groom/surface/head_frame.h"
#include "tests/support/registration.h"
#include "tests/widgets/lawn_test.h"

#include <QComboBox>

using namespace coif;
using namespace coif::test;

class TieToolTest : public LawnTest {
    Q_OBJECT

    const GrownGroom& grown() const { return *workspace().grown(*workspace().selection().groom); }

    /// A place in the head's frame, in world space.
    vec3 onHead(vec3 place) const {
        return transformPoint(grown().toWorld, HeadFrame(*grown().geometry->surface).pointAt(place));
    }

    QPoint handleOf(std::size_t tie, std::size_t point = 0) const {
        return pixelAt(transformPoint(grown().toWorld, grown().geometry->ties.at(tie).points.at(point)));
    }

    static bool isNear(QPoint a, QPoint b) { return (a - b).manhattanLength() <= 4; }

    /// Long hair on the bust, seen from behind, in the Tie mode.
    void openBust() {
        Session session;
        edit(session, "entity_create", R"({"name": "Bust", "mesh": "bust"})");
        edit(session, "groom_create", R"({"entity": "Bust", "area": "scalp", "overrides": {"strands": 600,
            "guides": 120, "length": 0.4, "simulate": false}})");
        session.save(m_folder.filePath("bust.coif"));
        openEditor(m_folder.filePath("bust.coif"));
        EVENTUALLY(workspace().selectedName().entity == "Bust");
        QVERIFY(settles());
        viewport().setCamera({onHead(vec3(0)) - vec3(0, 0, 0.9f), onHead(vec3(0)), 30});
        press(Qt::Key_B);
        QVERIFY(settles());
    }

    void chooseStyle(TieStyle style) const { Q_EMIT find<QComboBox>("newTieStyle")->activated(int(style)); }

private Q_SLOTS:
    void initTestCase() { setUp(); }
    void cleanup() { closeEditor(); }
    void cleanupTestCase() { m_gpu.reset(); }

    void pigtailsAreClickedDraggedAndRemovedTogether() {
        openBust();
        const QPoint place = pixelAt(onHead({0.6f, 0.2f, -0.75f}));
        press(Qt::Key_X);
        dragThrough({place});
        QVERIFY2(fields().ties.size() == 2, qPrintable(complaint()));
        QVERIFY(isNear(handleOf(0), place));
        QVERIFY(grown().geometry->ties[0].gathersHair && grown().geometry->ties[1].gathersHair);
        EVENTUALLY(screenshot().pixelColor(handleOf(1)) == theme::accent);

        const Document tied = workspace().document();
        drag(&viewport(), place, {0, 30});
        QVERIFY(settles() && isNear(handleOf(0), place + QPoint(0, 30)));
        QVERIFY(glm::distance(fields().ties[0].points[0] * vec3(-1, 1, 1), fields().ties[1].points[0]) <
                0.02f);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(settles() && workspace().document() == tied);

        QTest::mousePress(&viewport(), Qt::LeftButton, {}, place);
        QTest::mouseMove(&viewport(), place + QPoint(0, 20));
        QVERIFY(settles() && workspace().document() != tied);
        press(Qt::Key_Escape);
        QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, place + QPoint(0, 20));
        QVERIFY(settles() && workspace().document() == tied);

        dragThrough({place}, Qt::ControlModifier);
        QVERIFY(fields().ties.empty());
        dragThrough({pixelAt(onHead({0, 0, -1}))});
        QCOMPARE(fields().ties.size(), 1u);
    }

    void aBraidRunsAlongADrawnPathWhosePointsMove() {
        openBust();
        chooseStyle(TieStyle::Braid);
        const QPoint start = pixelAt(onHead({0, 0, -1}));
        const QPoint end = start + QPoint(40, 130);
        drag(&viewport(), start, end - start);
        QVERIFY2(settles() && fields().ties.size() == 1, qPrintable(complaint()));
        const std::size_t last = fields().ties[0].points.size() - 1;
        QVERIFY(fields().ties[0].style == TieStyle::Braid && last >= 2);
        QVERIFY(isNear(handleOf(0), start) && isNear(handleOf(0, last), end));
        drag(&viewport(), end, {-60, 0});
        QVERIFY(settles() && isNear(handleOf(0), start) && isNear(handleOf(0, last), end - QPoint(60, 0)));
    }

    void cornrowsAreDividedByAClickOrDrawnOneByOne() {
        openBust();
        chooseStyle(TieStyle::Cornrow);
        enter(find<NumberField>("newTieDivide"), "5");
        const QPoint place = pixelAt(onHead({0, 0.6f, -0.8f}));
        dragThrough({place});
        QVERIFY2(fields().ties.size() == 1, qPrintable(complaint()));
        QVERIFY(fields().ties[0].divide == 5 && fields().ties[0].points.empty());
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(settles());
        drag(&viewport(), place, {0, 90});
        QVERIFY(settles() && fields().ties.size() == 1);
        QVERIFY(fields().ties[0].divide == 1 && fields().ties[0].points.size() > 2);
        QVERIFY(std::ranges::count(grown().geometry->guides->kinds, GuideKind::Woven) > 50);
    }

    void thePonytailFieldsTieHasAHandleToo() {
        openBust();
        runCommand("groom_update", R"({"entity": "Bust", "fields": {"ponytail": true}})");
        const QPoint place = handleOf(0);
        drag(&viewport(), place, {15, -25});
        QVERIFY(settles() && fields().ponytailPosition && fields().ties.empty());
        QVERIFY(isNear(handleOf(0), place + QPoint(15, -25)));
        dragThrough({handleOf(0)}, Qt::ControlModifier);
        QVERIFY(!fields().isTied());
    }
};

const Registration tieToolTest(runWithWindows<TieToolTest>);
#include "tie_tool_test.moc"

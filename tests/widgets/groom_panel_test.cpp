#include "core/base/spelling.h"
#include "core/groom/evaluate/evaluate.h"
#include "tests/support/checks.h"
#include "tests/support/registration.h"
#include "tests/widgets/ball_test.h"
#include "widgets/panels/groom_panel.h"
#include "widgets/panels/tie_list.h"

#include <QAction>
#include <QCheckBox>
#include <QFile>
#include <QInputDialog>
#include <QListWidget>
#include <QToolButton>

using namespace coif;
using namespace coif::test;

class GroomPanelTest : public BallTest {
    Q_OBJECT

    bool isGrown() const {
        return eventually([&] { return !workspace().queue().isBusy() && !workspace().isGrowing(); });
    }
    const GrownGroom& grown() const { return *workspace().grown(*workspace().selection().groom); }
    NumberField* number(const char* name) const { return find<GroomPanel>()->findChild<NumberField*>(name); }

private Q_SLOTS:
    void initTestCase() { setUp(); }
    void cleanup() { closeEditor(); }
    void cleanupTestCase() { m_gpu.reset(); }

    void thePanelShowsWhatGrowthDecided() {
        openBall(R"(groom_update {"entity": "Ball", "fields": {"guides": 0, "ponytail": true}})");
        QCOMPARE(number("guides")->caption(), QString("Auto: %1").arg(grown().guideCount()));
        QVERIFY(number("strayAmount")->parentWidget()->toolTip().contains("Needs Strays above 0."));

        const Strands automatic = evaluateAtRest(grown(), Progress());
        find<QWidget>("ponytailPosition")->parentWidget()->findChild<QCheckBox*>()->click();
        QVERIFY(isGrown() && fields().ponytailPosition);
        const Strands byHand = evaluateAtRest(grown(), Progress());
        for (std::size_t i = 0; i < automatic.points.size(); ++i)
            QCOMPARE_LT(glm::distance(automatic.points[i], byHand.points[i]), 1e-4f);

        find<QAction>("addGroomToPaint")->trigger();
        QVERIFY(isGrown());
        QCOMPARE(number("strands")->value(), 0);
        QVERIFY(!number("strands")->isEnabled() && find<QToolButton>("paint density")->isEnabled());
        QVERIFY(number("guides")->caption().isEmpty());
        workspace().queue().run({requests::stroke(
            {.groom = workspace().selectedName(), .radius = 0.01f, .points = {vec3(0, 0.1f, 0)}})});
        QVERIFY(isGrown() && grown().strandCount() > 0 && number("strands")->isEnabled());
        QCOMPARE(number("strands")->value(), double(grown().strandCount()));

        find<QAction>("addGroom")->trigger();
        QVERIFY(isGrown());
        QCOMPARE(workspace().selectedName().groom, "Groom 2");
    }

    void anAutomaticFitShowsWhatItFoundAndKeepsItWhenEdited() {
        // Strands on the ball of radius 0.1 m, off its axes, in centimetres and in the space of its scale.
        QFile file(m_folder.filePath("cm.obj"));
        QVERIFY(file.open(QFile::WriteOnly));
        for (int i = 0; i < 40; ++i) {
            const vec3 out = glm::normalize(vec3(std::cos(i), 0.5f + 0.05f * float(i), std::sin(i)));
            for (const vec3 point : {10.0f * out, 14.0f * out})
                file.write(QString("v %1 %2 %3\n").arg(point.x).arg(point.y).arg(point.z).toUtf8());
            file.write(QString("l %1 %2\n").arg(2 * i + 1).arg(2 * i + 2).toUtf8());
        }
        file.close();
        openBall();
        workspace().queue().edit(requests::setGroomSource(workspace().selectedName(), file.fileName()));
        QVERIFY(isGrown());
        EVENTUALLY(number("importScale")->isEnabled());
        QCOMPARE(number("importScale")->caption(), "Auto");
        COIF_NEAR(number("importScale")->value(), 0.01 / 0.2, 1e-6);

        find<QCheckBox>("importZUp")->click();
        QVERIFY(isGrown() && fields().importZUp && number("importScale")->caption().isEmpty());
        COIF_NEAR(glm::length(evaluateAtRest(grown(), Progress()).points[0]), 0.1, 1e-3);
        find<QToolButton>("reset importZUp")->click();
        QVERIFY(isGrown() && !fields().setByHand.contains("importScale"));
        QCOMPARE(number("importScale")->caption(), "Auto");
    }

    void eachPageHasItsGroupsAndASearchCoversThemAll() {
        openBall();
        const auto shown = [&] {
            return QList{number("length")->isVisible(), number("melanin")->isVisible(),
                         number("stiffness")->isVisible()};
        };
        QCOMPARE(shown(), QList({true, false, false}));
        openGroomPage("Motion");
        QCOMPARE(shown(), QList({false, false, true}));
        openGroomPage("Colour");
        QCOMPARE(shown(), QList({false, true, false}));

        press(Qt::Key_F, Qt::ControlModifier);
        type("stiffness");
        QCOMPARE(shown(), QList({false, false, true}));
        openGroomPage("Colour");
        QCOMPARE(shown(), QList({false, true, false}));

        press(Qt::Key_F, Qt::ControlModifier);
        type("cornrow");
        QVERIFY(find<TieList>()->isVisible());
    }

    void classicTieShowsOnlyOnAGroomThatUsesIt() {
        openBall(R"(groom_update {"entity": "Ball", "fields": {"ponytail": true}})");
        QVERIFY(find<QCheckBox>("ponytail")->isVisible() && !find<QCheckBox>("classicTie")->isVisible());
        openBall(R"(groom_update {"entity": "Ball", "fields": {"ponytail": true, "classicTie": true}})");
        auto* classic = find<QCheckBox>("classicTie");
        click(classic, QPoint(8, classic->height() / 2));
        QVERIFY(!fields().classicTie && classic->isVisible());
    }

    void tiesAreAddedChangedRenamedAndRemoved() {
        openBall();
        auto* list = find<TieList>()->findChild<QListWidget*>(Qt::FindDirectChildrenOnly);
        QVERIFY(!list->isVisible() && !number("tie size")->isVisible());
        clickInMenu(find<QToolButton>("addTie"), int(TieStyle::Bun));
        clickInMenu(find<QToolButton>("addTie"), int(TieStyle::Braid));
        QCOMPARE(fields().ties.size(), 2u);
        QVERIFY(fields().ties[0].style == TieStyle::Bun && fields().ties[1].style == TieStyle::Braid);

        enter(number("tie size"), "1.5");
        QCOMPARE(fields().ties[0].size, 1.0f);
        QCOMPARE(fields().ties[1].size, 1.5f);
        click(find<QToolButton>("tie reset size"));
        QCOMPARE(fields().ties[1].size, 1.0f);
        enter(number("tie divide"), "3");
        QVERIFY(!number("tie wisps")->isEnabled());

        const auto renameFirst = [&](const QString& name) {
            click(list->viewport(), list->visualItemRect(list->item(0)).center());
            press(Qt::Key_F2);
            type(name);
            press(Qt::Key_Return);
            QCoreApplication::processEvents();
        };
        renameFirst("Knot");
        QCOMPARE(fields().ties[0].name, "Knot");
        QCOMPARE(number("tie divide")->value(), 1);

        choose(find<QComboBox>("tie section"), "New map");
        QVERIFY(dialog<QInputDialog>());
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());
        QCOMPARE(fields().ties[0].section, "Section");
        QVERIFY(workspace().selectedGroom()->paintAndSculpt.namedMap("Section")->isSection);
        QVERIFY(workspace().toolbox().settings().map == MapId::fromName("Section"));

        click(list->viewport(), list->visualItemRect(list->item(1)).center());
        press(Qt::Key_Delete);
        QCOMPARE(namesOf(fields().ties), QStringList{"Knot"});
        click(find<QToolButton>("removeTie"));
        QVERIFY(fields().ties.empty() && !list->isVisible());
    }

    void aRelativeLengthHasNoUnit() {
        openBall();
        QCOMPARE(number("length")->text(), "20 cm");
        choose(find<QComboBox>("lengthMode"), "Relative");
        QCOMPARE(number("length")->text(), "0.2");
    }
};

const Registration groomPanelTest(runWithWindows<GroomPanelTest>);
#include "groom_panel_test.moc"

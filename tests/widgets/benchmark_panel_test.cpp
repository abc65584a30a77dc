#include "core/io/disk/files.h"
#include "tests/support/commands.h"
#include "tests/support/registration.h"
#include "tests/widgets/window_test.h"
#include "widgets/budget/benchmark_panel.h"
#include "widgets/budget/frame_graph.h"
#include "widgets/controls/job_button.h"
#include "widgets/controls/number_field.h"

#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QTabBar>
#include <QToolButton>
#include <QTreeWidget>

using namespace coif;
using namespace coif::test;

class BenchmarkPanelTest : public WindowTest {
    Q_OBJECT

    template <class Widget>
    Widget* part(const char* name) const {
        return find<BenchmarkPanel>()->findChild<Widget*>(name);
    }

    void openPage(int page) {
        openEditor(m_folder.filePath("ball.coif"));
        EVENTUALLY(!workspace().scene()->grooms.empty());
        find<QDockWidget>("benchmark")->raise();
        auto* tabs = part<QTabBar>("benchmarkPages");
        QCoreApplication::processEvents();
        click(tabs, tabs->tabRect(page).center());
    }

    void orbitUntil(const std::function<bool()>& condition) const {
        QVERIFY(eventually([&] {
            Camera camera = viewport().camera();
            camera.eye.x += 1e-4f;
            viewport().setCamera(camera);
            return condition();
        }));
    }

    void measure(const char* width) {
        enter(part<NumberField>("width"), width);
        enter(part<NumberField>("height"), "48");
        enter(part<NumberField>("frames"), "1");
        click(part<JobButton>("measure"));
        QVERIFY(isBackInWindow());
    }

    QStringList row(const QString& label) const {
        const auto* table = part<QTreeWidget>("results");
        QStringList cells;
        const auto found = table->findItems(label, Qt::MatchRecursive);
        for (int column = 1; !found.isEmpty() && column < table->columnCount(); ++column)
            cells << found.front()->text(column);
        return cells;
    }

private Q_SLOTS:
    void initTestCase() {
        setUp();
        Session session;
        run(session, "entity_create", R"({"name": "Ball", "mesh": "sphere", "scale": 0.2})");
        run(session, "groom_create",
            R"({"entity": "Ball", "overrides": {"strands": 200, "segments": 4, "length": 0.05}})");
        session.save(m_folder.filePath("ball.coif"));
    }

    void cleanup() {
        closeEditor();
        qunsetenv("COIF_TIMESTAMPS");
    }

    void showsLiveFramesAndOverdraw() {
        openPage(0);
        orbitUntil([&] {
            return part<QLabel>("raster")->text().endsWith(" ms") &&
                   part<QLabel>("livePoints")->text() == "1,000";
        });
        QCOMPARE(part<QLabel>("liveStrands")->text(), "200 of 200");
        QCOMPARE_GT(find<FrameGraph>()->frames().back().passMs[std::size_t(Pass::Stage)], 0);
        click(part<QCheckBox>("overdraw"), QPoint(8, 12));
        QVERIFY(viewport().view() == View::Overdraw);
    }

    void keepsAndComparesRuns() {
        openPage(1);
        measure("48");
        QVERIFY2(row("Points") == QStringList(3, "1,000"), qPrintable(complaint()));
        measure("64");

        openPage(1);
        auto* runs = part<QTreeWidget>("runs");
        QCOMPARE(runs->topLevelItemCount(), 2);
        QCOMPARE(runs->topLevelItem(0)->text(0), "Run 2");
        const QRect older = runs->visualItemRect(runs->topLevelItem(1));
        click(runs->viewport(), QPoint(older.left() + 10, older.center().y()));
        QCOMPARE(row("Size"), QStringList({"48 × 48", "64 × 48"}));
        QCOMPARE(row("Median").size(), 2);

        part<QToolButton>("saveReport")->menu()->actions().back()->trigger();
        QVERIFY(chooseFile(m_folder.filePath("table")));
        QVERIFY(readFile(m_folder.filePath("table.csv")).contains("\nRun 1,"));

        click(part<QToolButton>("deleteRun"));
        auto* question = dialog<QMessageBox>();
        QVERIFY(question);
        const QList<QAbstractButton*> buttons = question->buttons();
        click(*std::ranges::find(buttons, "Delete", &QAbstractButton::text));
        EVENTUALLY(runs->topLevelItemCount() == 1);
        QCOMPARE(QDir(m_folder.filePath("runs")).entryList(QDir::Files).size(), 1);
    }

    void aFitSaysWhatItDid() {
        openPage(1);
        enter(part<NumberField>("budget"), "100000");
        enter(part<NumberField>("width"), "48");
        enter(part<NumberField>("height"), "48");
        click(part<JobButton>("fit"));
        EVENTUALLY(part<QLabel>("outcome")->isVisible());
        QVERIFY(part<QLabel>("outcome")->text().contains("nothing was changed"));
        QVERIFY(workspace().session().undoLabel().isEmpty());
    }

    void saysSoWithoutTimestamps() {
        qputenv("COIF_TIMESTAMPS", "none");
        openPage(1);
        orbitUntil([&] { return !part<JobButton>("measure")->isEnabled(); });
        QVERIFY(part<QLabel>("outcome")->text().contains("no GPU timestamps"));
        QVERIFY(find<FrameGraph>()->frames().empty());
    }
};

const Registration benchmarkPanelTest(runWithWindows<BenchmarkPanelTest>);
#include "benchmark_panel_test.moc"

#include "core/base/spelling.h"
#include "tests/support/checks.h"
#include "tests/support/registration.h"
#include "tests/widgets/ball_test.h"
#include "widgets/controls/color_picker.h"
#include "widgets/controls/color_ramp_field.h"
#include "widgets/panels/modifier_panel.h"
#include "widgets/shell/command_search.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QInputDialog>
#include <QLabel>
#include <QTabBar>
#include <QToolButton>

using namespace coif;
using namespace coif::test;

class ModifierPanelTest : public BallTest {
    Q_OBJECT

    ModifierList* list() const { return find<ModifierList>(); }
    QString order() const { return namesOf(fields().modifiers).join(' '); }
    const Modifier& chosen() const { return *find<ModifierPanel>()->chosen(); }
    const Modifier& modifier(const QString& name) const {
        return *std::ranges::find(fields().modifiers, name, &Modifier::name);
    }
    QRect rowRect(int row) const { return list()->visualItemRect(list()->item(row)); }
    QPoint rowPoint(int row) const { return reach(list()->viewport(), rowRect(row).center()); }
    QString notice() const { return find<QLabel>("modifierNotice")->text(); }
    static void undo() { press(Qt::Key_Z, Qt::ControlModifier); }

    void clickSwitch(int row, ModifierList::Switch which) const {
        click(list()->viewport(), ModifierList::switchRect(rowRect(row), which).center());
    }

    /// Opens the box's list, and clicks on the text.
    void pick(const QString& name, const QString& text) {
        auto* box = find<QComboBox>(name);
        click(box);
        QAbstractItemView* view = box->view();
        QVERIFY(box->findText(text) >= 0 && QTest::qWaitForWindowExposed(view));
        const QPoint item = view->visualRect(box->model()->index(box->findText(text), 0)).center();
        // A list that has just opened takes no click until the pointer has moved.
        const QPoint inWindow = view->viewport()->mapTo(view->window(), item);
        QTest::mouseMove(windowOf(view), inWindow - QPoint(20, 0));
        QTest::mouseMove(windowOf(view), inWindow);
        QTest::mouseClick(windowOf(view), Qt::LeftButton, {}, inWindow);
        // A choice that ends in an ellipsis opens a dialog, which takes the focus.
        QVERIFY(!view->isVisible() && (text.endsWith(u'…') || isBackInWindow()));
    }

    void search(const QString& words) const {
        press(Qt::Key_F3);
        EVENTUALLY(find<CommandSearch>());
        QTest::keyClicks(find<CommandSearch>()->focusWidget(), words);
        QTest::keyClick(find<CommandSearch>()->focusWidget(), Qt::Key_Return);
        EVENTUALLY(!find<CommandSearch>());
        QVERIFY(isBackInWindow());
        QCoreApplication::processEvents();
    }

    /// With the modifiers A, B and C, of which A is chosen.
    void openStack() {
        openBall(R"(modifier_add {"entity": "Ball", "type": "clump", "name": "A", "fields": {"count": 20}}
                    modifier_add {"entity": "Ball", "type": "noise", "name": "B"}
                    modifier_add {"entity": "Ball", "type": "color", "name": "C"})");
        openGroomPage("Modifiers (3)");
        QVERIFY(list()->isVisible());
        QCoreApplication::processEvents();
    }

private Q_SLOTS:
    void initTestCase() { setUp(); }
    void cleanup() { closeEditor(); }
    void cleanupTestCase() { m_gpu.reset(); }

    void everyTypeCanBeAddedAndShowsAllItsFields() {
        openBall();
        press(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QApplication::focusWidget(), find<QToolButton>("addModifier"));
        for (const ModifierType& type : modifierTypes()) {
            find<QAction>("addModifier " + toQString(type.name))->trigger();
            QCOMPARE(&chosen(), &fields().modifiers.back());
            QCOMPARE(chosen().type, &type);
            QCOMPARE(find<ModifierPanel>()->fields().size(), type.fields.size());
            for (const ModifierField& field : type.ownFields())
                QVERIFY(find<QWidget>(toQString(type.name) + ' ' + toQString(field.name))->isVisible());
        }
        QVERIFY(!find<QWidget>("clump count")->isVisible());
        for (std::size_t i = 0; i < mostModifiers; ++i)
            press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(fields().modifiers.size(), mostModifiers);
        QVERIFY(!find<QToolButton>("addModifier")->isEnabled() && complaint().isEmpty());
    }

    void theMouseReordersSwitchesAndRenames() {
        openStack();
        QWindow* window = windowOf(list());
        drag(window, rowPoint(0), rowPoint(2) - rowPoint(0) + QPoint(0, 8));
        QCOMPARE(order(), "B C A");
        QCOMPARE(chosen().name, "A");
        drag(window, rowPoint(1), rowPoint(0) - rowPoint(1) - QPoint(0, 8));
        QCOMPARE(order(), "C B A");
        undo();
        undo();
        QCOMPARE(order(), "A B C");

        QTest::mousePress(window, Qt::LeftButton, {}, rowPoint(2));
        QTest::mouseMove(window, rowPoint(0));
        press(Qt::Key_Escape);
        QTest::mouseRelease(window, Qt::LeftButton, {}, rowPoint(0));
        QCOMPARE(order(), "A B C");

        clickSwitch(1, ModifierList::Switch::Enabled);
        QVERIFY(!modifier("B").enabled && notice().isEmpty());
        QCOMPARE(chosen().name, "C");
        clickSwitch(1, ModifierList::Switch::Solo);
        QVERIFY(modifier("B").enabled && modifier("B").solo && notice().contains("another is solo"));
        QCOMPARE(find<QTabBar>("groomPage")->tabText(3), "Modifiers (solo)");
        clickSwitch(0, ModifierList::Switch::Solo);
        search("end solo");
        QVERIFY(!modifier("A").solo && !modifier("B").solo && notice().isEmpty());
        undo();
        QVERIFY(modifier("A").solo && modifier("B").solo);

        QTest::mouseDClick(window, Qt::LeftButton, {}, rowPoint(0));
        type("<b>&Locks");
        press(Qt::Key_Return);
        EVENTUALLY(order() == "<b>&Locks B C");
        QCOMPARE(chosen().name, "<b>&Locks");
    }

    void theKeyboardDoesItAll() {
        openStack();
        press(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        press(Qt::Key_Down);
        press(Qt::Key_Up, Qt::ControlModifier);
        press(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(order(), "B A C");
        press(Qt::Key_Space);
        QVERIFY(!modifier("B").enabled && !playback().isPlaying() && notice().contains("switched off"));
        press(Qt::Key_S);
        QVERIFY(modifier("B").solo);
        press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(chosen().name, "B 2");

        press(Qt::Key_F2);
        type("A");
        press(Qt::Key_Return);
        EVENTUALLY(complaint().contains("already has"));
        QCOMPARE(list()->currentItem()->text(), "B 2");
        press(Qt::Key_Delete);
        QCOMPARE(order(), "B A C");
        QCOMPARE(chosen().name, "A");
        press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget(), find<QWidget>("clump count"));

        search("melanin");
        QVERIFY(find<NumberField>("melanin")->isVisible() && !list()->isVisible());
        search("add modifier noise");
        QCOMPARE(order(), "B A C Noise");
        search("wavelength");
        QCOMPARE(QApplication::focusWidget(), find<QWidget>("noise wavelength"));
        type("32");
        press(Qt::Key_Return);
        QCOMPARE(chosen().get("wavelength"), 0.32f);
    }

    void fieldsDragUndoAndResetAsAGroomsDo() {
        openStack();
        click(list()->viewport(), rowRect(1).center());
        auto* amount = find<NumberField>("noise amount");
        QCOMPARE(amount->text(), "2 mm");
        drag(amount, 30);
        QCOMPARE_GT(modifier("B").get("amount"), 0.003f);
        undo();
        QCOMPARE(modifier("B").get("amount"), 0.002f);
        enter(amount, "7");
        QCOMPARE(modifier("B").get("amount"), 0.007f);
        click(find<QToolButton>("noise reset amount"));
        QCOMPARE(modifier("B").get("amount"), 0.002f);

        QVERIFY(!find<QWidget>("modifier maskNoiseSize")->isEnabled());
        enter(find<NumberField>("modifier maskNoise"), "0.5");
        QVERIFY(find<QWidget>("modifier maskNoiseSize")->isEnabled());

        pick("modifier per", "Base sub-clumps");
        QCOMPARE(modifier("B").get<QString>("per"), "subClumps");
        pick("modifier per", "A");
        QCOMPARE(modifier("B").get<QString>("per"), "A");
        QCOMPARE(find<QComboBox>("modifier per")->findText("C"), -1);
    }

    void aNewMaskIsOneStepAndReadyToPaint() {
        openStack();
        const auto isPainting = [&] {
            const ToolSettings& tools = workspace().toolbox().settings();
            return tools.mode == ToolMode::Paint && tools.map == MapId::fromName("A mask");
        };
        pick("modifier mask", "New map…");
        QVERIFY(dialog<QInputDialog>());
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());
        QCOMPARE(modifier("A").get<QString>("mask"), "A mask");
        QVERIFY(isPainting());
        click(find<QToolButton>("paintMask"));
        QVERIFY(!isPainting());
        click(find<QToolButton>("paintMask"));
        QVERIFY(isPainting());
        undo();
        QVERIFY(workspace().selectedGroom()->paintAndSculpt.namedMaps.empty());
        QCOMPARE(find<QComboBox>("modifier mask")->currentText(), "None");
    }

    void optionalColoursAreSetAndUnset() {
        openStack();
        click(list()->viewport(), rowRect(2).center());
        const auto isUnset = [&](const char* name) { return chosen().value(name) == FieldValue(); };
        const QPoint tick(8, 12);
        QVERIFY(isUnset("melanin") && !find<QWidget>("color melanin")->isEnabled());
        click(find<QCheckBox>("color set melanin"), tick);
        QCOMPARE(chosen().get("melanin"), fields().melanin);
        enter(find<NumberField>("color melanin"), "0.1");
        QCOMPARE(chosen().get("melanin"), 0.1f);
        click(find<QCheckBox>("color set melanin"), tick);
        QVERIFY(isUnset("melanin"));

        click(find<QCheckBox>("color set bands"), tick);
        auto* gradient = find<ColorRampField>("color bands");
        const auto keys = [&] { return chosen().get<ColorRamp>("bands").keys; };
        const auto pointAt = [&](float place) { return reach(gradient, gradient->pointOf(place).toPoint()); };
        const auto start = keys();
        drag(windowOf(gradient), pointAt(0.05f), pointAt(0.2f) - pointAt(0.05f));
        QCOMPARE(keys().size(), start.size() + 1);
        COIF_NEAR(keys().front().place, 0.2, 0.015);

        press(Qt::Key_Return);
        EVENTUALLY(find<ColorPicker>());
        auto* hex = find<ColorPicker>()->findChild<QLineEdit*>();
        hex->selectAll();
        QTest::keyClicks(hex, "#ff0000");
        QTest::keyClick(hex, Qt::Key_Return);
        EVENTUALLY(!find<ColorPicker>());
        QVERIFY(isBackInWindow());
        QVERIFY(keys().front().color == Color{vec3(1, 0, 0)});
        undo();
        undo();
        QVERIFY(keys() == start);

        QTest::mouseClick(windowOf(gradient), Qt::RightButton, {}, pointAt(start[1].place));
        QCOMPARE(keys().size(), start.size() - 1);
        click(find<QCheckBox>("color set bands"), tick);
        QVERIFY(isUnset("bands"));
    }
};

const Registration modifierPanelTest(runWithWindows<ModifierPanelTest>);
#include "modifier_panel_test.moc"

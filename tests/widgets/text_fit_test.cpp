#include "core/base/spelling.h"
#include "tests/support/registration.h"
#include "tests/widgets/ball_test.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/fitted_text.h"
#include "widgets/panels/field_row.h"

#include <QAction>
#include <QDockWidget>
#include <QTranslator>

using namespace coif;
using namespace coif::test;

class TextFitTest : public BallTest {
    Q_OBJECT

    /// The texts in sight that are cut short. Those that users write, such as names, may always be.
    QStringList clippedTexts() const {
        QCoreApplication::processEvents();
        QStringList clipped;
        const auto check = [&](const QWidget& widget, const QString& text, QSize room) {
            if (widget.isVisible() && !fittingFont(widget.font(), text, room))
                clipped << text;
        };
        const MainWindow& window = m_editor->window;
        for (const FieldRow* row : window.findChildren<FieldRow*>())
            check(*row->label(), row->label()->text(), row->label()->contentsRect().size());
        for (const NumberField* number : window.findChildren<NumberField*>())
            check(*number, number->fittedText(), {number->width() - 2, theme::controlHeight});
        for (const QComboBox* box : window.findChildren<QComboBox*>()) {
            const auto* choice = dynamic_cast<const ChoiceBox*>(box);
            for (int i = 0; choice && i < box->count(); ++i)
                check(*box, box->itemText(i), choice->textRect().size());
        }
        const auto* grid = find<PresetGrid>();
        for (int i = 0; i < grid->count(); ++i)
            check(*grid, grid->item(i)->text(),
                  {grid->gridSize().width() - 2, 2 * grid->fontMetrics().lineSpacing()});
        return clipped;
    }

private Q_SLOTS:
    void initTestCase() { setUp(); }
    void cleanup() { closeEditor(); }
    void cleanupTestCase() { m_gpu.reset(); }

    void noTextIsCutShortInTheDefaultLayout_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "de", "ja"})
            QTest::newRow(language) << language;
    }

    void noTextIsCutShortInTheDefaultLayout() {
        // With no Japanese font, each glyph is measured as the box that stands in for it.
        QFETCH(const QString, language);
        QTranslator translator;
        QVERIFY(translator.load(QLocale(language), "coif", "_", ":/translations"));
        QCoreApplication::installTranslator(&translator);
        openBall(
            R"(groom_update {"entity": "Ball", "fields": {"ponytail": true, "ponytailPosition": [-0.01234, 0.5678, -0.4321]}})");
        // Wide enough for the panels to have their default widths, and no more to draw than that.
        m_editor->window.resize(1366, 560);
        EVENTUALLY(viewport().width() > 600);
        QStringList clipped = clippedTexts();
        find<QAction>("addTie cornrow")->trigger();
        for (auto* pages = find<QTabBar>("groomPage"); const int page : {0, 1, 2}) {
            pages->setCurrentIndex(page);
            clipped += clippedTexts();
        }
        for (const ModifierType& type : modifierTypes()) {
            find<QAction>("addModifier " + toQString(type.name))->trigger();
            clipped += clippedTexts();
        }
        find<QDockWidget>("environment")->raise();
        clipped += clippedTexts();
        clipped.removeDuplicates();
        QVERIFY2(clipped.isEmpty(), qPrintable(clipped.join(" | ")));
    }
};

const Registration textFitTest(runWithWindows<TextFitTest>);
#include "text_fit_test.moc"

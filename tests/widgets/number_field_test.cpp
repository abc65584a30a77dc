#include "core/model/fields/field_table.h"
#include "tests/support/checks.h"
#include "tests/support/registration.h"
#include "tests/widgets/driver.h"
#include "widgets/controls/number_field.h"

#include <QRandomGenerator>
#include <QShortcut>
#include <QSignalSpy>

using namespace coif;
using namespace coif::test;

namespace {

const NumberFormat fractionFormat{.range = {0, 1}};
const NumberFormat lengthFormat{.range = {0.0001, 100}, .slider = {0, 1}, .unit = Unit::Metres};
const NumberFormat countFormat{.range = {1, 4'000'000}, .isInteger = true};

/// 200 pixels wide, so a pixel of a fraction is 0.005.
struct ShownField : NumberField {
    ShownField(const NumberFormat& format, double value) : NumberField(format, value) {
        resize(200, 24);
        show();
        activate(this);
    }
};

} // namespace

class NumberFieldTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { QLocale::setDefault(QLocale::system()); }

    void readsWhatPeopleType() {
        QCOMPARE(parseNumber("0.25", fractionFormat), 0.25);
        QCOMPARE(parseNumber(" 0,25 ", fractionFormat), 0.25);
        QCOMPARE(parseNumber(",5", fractionFormat), 0.5);
        QCOMPARE(parseNumber("０，５", fractionFormat), 0.5);
        QCOMPARE(parseNumber("1,250", lengthFormat), 1.25);
        QCOMPARE(parseNumber("12 cm", lengthFormat), 0.12);
        QCOMPARE(parseNumber("0,1MM", lengthFormat), 0.0001);
        QCOMPARE(parseNumber("2in", lengthFormat), 0.0508);
        for (const char* text : {"120000", "120,000", "120.000", "120 000", "120k", "1.2e5"})
            QCOMPARE(parseNumber(text, countFormat), 120'000);
        QCOMPARE(parseNumber("1,5k", countFormat), 1500);
    }

    void lengthsAreShownAndTypedInTheFieldsOwnUnit() {
        QLocale::setDefault(QLocale(QLocale::German));
        const auto formatOf = [](std::string_view name) {
            return numberFormat(*std::ranges::find(groomFields(), name, &FieldInfo::name));
        };
        QCOMPARE(formatNumber(0.002f, formatOf("frizz")), "2 mm");
        QCOMPARE(formatNumber(0.38f, formatOf("length")), "38 cm");
        QCOMPARE(formatNumber(0.0015f, formatOf("length")), "0,15 cm");
        QCOMPARE(float(parseNumber("2", formatOf("frizz"))), 0.002f);
        for (const char* text : {"38", "38 cm", "380mm", "0,38 m"})
            QCOMPARE(float(parseNumber(text, formatOf("length"))), 0.38f);
        COIF_REFUSED(parseNumber("0", formatOf("length")), "from 0,01 cm");

        ShownField field(formatOf("length"), 0.381234f);
        QCOMPARE(field.text(), "38,12 cm");
        click(&field);
        QCOMPARE(field.text(), "38,1234 cm");
        press(Qt::Key_Return);
        QCOMPARE(field.value(), double(0.381234f));
    }

    void aNarrowFieldGivesUpOnlyDecimals() {
        QLocale::setDefault(QLocale(QLocale::English));
        NumberField field({.range = {-1e6, 1e6}}, -0.1234);
        field.resize(field.fontMetrics().horizontalAdvance("-0.12") + 2, 24);
        QCOMPARE(field.fittedText(), "-0.12");
        field.setValue(-1234.4);
        QCOMPARE(field.fittedText(), "-1234");
    }

    void refusesTheRestAndNamesTheRange() {
        for (const char* text : {"", "1.01", "-0.1", "nan", "inf", "1e999", "0.1.2", "half", "0.5 m"})
            COIF_REFUSED(parseNumber(text, fractionFormat), "from 0 to 1");
        COIF_REFUSED(parseNumber("2.5", countFormat), "whole number");
        COIF_REFUSED(parseNumber("101 m", lengthFormat), "100 m");
    }

    void readsBackWhatItShowsForEveryField() {
        QRandomGenerator random(7);
        for (const char* locale : {"en_US", "de_DE", "fr_FR", "de_CH", "en_IN", "sv_SE"}) {
            QLocale::setDefault(QLocale(locale));
            for (const FieldInfo& field : groomFields()) {
                if (field.type != FieldType::Int && field.type != FieldType::Float)
                    continue;
                const NumberFormat format = numberFormat(field);
                for (int i = 0; i < 20; ++i) {
                    const double start = barValue(random.generateDouble(), format);
                    const double value = draggedValue(start, random.bounded(-300, 300), 170, format);
                    COIF_NEAR(parseNumber(formatNumber(value, format), format), value,
                              1e-3 * std::abs(value));
                }
            }
        }
    }

    void aDragIsOneGestureOfManyEdits() {
        ShownField field(fractionFormat, 0.5);
        const QSignalSpy edits(&field, &NumberField::edited);
        const QSignalSpy gestures(&field, &NumberField::gestured);
        drag(&field, 40);
        COIF_NEAR(field.value(), 0.7, 1e-9);
        QCOMPARE(edits.size(), 8);
        QCOMPARE(gestures.size(), 2);
        QCOMPARE(gestures[1][0].value<Gesture>(), Gesture::Finished);

        drag(&field, -40, Qt::ShiftModifier);
        COIF_NEAR(field.value(), 0.68, 1e-9);
        drag(&field, 99);
        QCOMPARE(field.value(), 1);
    }

    void escapeAbandonsADrag() {
        ShownField field(fractionFormat, 0.5);
        const QSignalSpy gestures(&field, &NumberField::gestured);
        QTest::mousePress(windowOf(&field), Qt::LeftButton, {}, {100, 12});
        QTest::mouseMove(windowOf(&field), {140, 12});
        press(Qt::Key_Escape);
        QTest::mouseRelease(windowOf(&field), Qt::LeftButton, {}, {140, 12});
        QCOMPARE(field.value(), 0.5);
        QCOMPARE(gestures.size(), 2);
        QCOMPARE(gestures[1][0].value<Gesture>(), Gesture::Abandoned);
    }

    void aTypedValueBeyondTheSliderSurvivesATouch() {
        ShownField field(lengthFormat, 0.3);
        enter(&field, "2,5");
        QCOMPARE(field.value(), 2.5);
        drag(&field, -8);
        COIF_NEAR(field.value(), 2.4, 1e-9);
    }

    void aRefusedEntryShowsWhyAndChangesNothing() {
        ShownField field(fractionFormat, 0.5);
        const QSignalSpy edits(&field, &NumberField::edited);
        enter(&field, "7");
        QVERIFY(field.refusal().contains("from 0 to 1"));
        press(Qt::Key_Escape);
        QVERIFY(field.refusal().isEmpty());
        QCOMPARE(field.value(), 0.5);
        QCOMPARE(edits.size(), 0);
    }

    void leavesShortcutsAloneUnlessTyping() {
        ShownField field(fractionFormat, 0.5);
        const QShortcut shortcut(Qt::Key_End, &field);
        const QSignalSpy uses(&shortcut, &QShortcut::activated);
        click(&field);
        press(Qt::Key_End);
        QCOMPARE(uses.size(), 0);
        press(Qt::Key_Return);
        press(Qt::Key_End);
        QCOMPARE(uses.size(), 1);
    }

    void enteringTheRoundedTextKeepsTheExactValue() {
        ShownField field(fractionFormat, 0.123456);
        click(&field);
        press(Qt::Key_Return);
        QCOMPARE(field.value(), 0.123456);
    }
};

const Registration numberFieldTest(runWithWindows<NumberFieldTest>);
#include "number_field_test.moc"

#include "core/commands/script.h"
#include "tests/support/commands.h"
#include "tests/support/registration.h"

using namespace coif;

namespace {

QStringList outline(const QByteArray& script) {
    QStringList steps;
    for (const ScriptStep& step : parseScript(script))
        steps.append(QString::number(step.line) + ' ' + step.command + ' ' + test::text(*step.arguments));
    return steps;
}

const QByteArray sample = "# A comment with a { and a \"\n"
                          "first {\"color\": \"#9c4a22\", \"name\": \"a \\\" } # b\\\\\"} # trailing\n"
                          "\n"
                          "bare\n"
                          "  spread{   # inside }\n"
                          "  \"a\": {\"b\": [1,\n"
                          "     2]}\n"
                          "}\n"
                          "below\n"
                          "{\"c\": \"é\"}\n"
                          "last";

} // namespace

class ScriptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stepsKeepTheirLines() {
        const QStringList expected{"2 first {\"color\": \"#9c4a22\", \"name\": \"a \\\" } # b\\\\\"}",
                                   "4 bare {}", "5 spread {\"a\": {\"b\": [1, 2]}}", "9 below {\"c\": \"é\"}",
                                   "11 last {}"};
        QCOMPARE(outline(sample), expected);
        QCOMPARE(outline("\xef\xbb\xbf" + QByteArray(sample).replace("\n", "\r\n")), expected);
        QCOMPARE(outline("\n# nothing\n  "), QStringList());
    }

    void faultsNameTheirLine() {
        COIF_REFUSED(outline("a\nb {\n\"x\": 1,\n\"y\" 2\n}"), "on line 4");
        COIF_REFUSED(outline("a\nb {\"x\": 1\nc {}\n"), "b, which starts on line 2");
        COIF_REFUSED(outline("a {\"x\": \"open}\nb {}"), "JSON on line 1");
        COIF_REFUSED(outline("a\nb {}}"), "\"}\" on line 2");
        COIF_REFUSED(outline("a '{}'"), "on line 1");
        COIF_REFUSED(outline("a b"), "\"b\" on line 1");
        COIF_REFUSED(outline("a {}\n{}"), "on line 2");
    }

    void anyCutEndsInStepsOrAnError() {
        for (qsizetype size = 0; size < sample.size(); ++size) {
            const QString message = test::refusal([&] { outline(sample.first(size)); });
            QVERIFY2(message.isEmpty() || message.contains("line"), qPrintable(message));
        }
    }
};

const coif::test::Registration scriptTest(coif::test::runHeadless<ScriptTest>);
#include "script_test.moc"

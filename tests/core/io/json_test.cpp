#include "core/base/spelling.h"
#include "core/io/json/json_value.h"
#include "tests/support/commands.h"
#include "tests/support/registration.h"

#include <bit>
#include <random>

using namespace coif;

class JsonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void floatsPrintShortest() {
        QCOMPARE(printJson(toJson(vec3(0.35f, 0.0001f, 120000))), "[0.35, 0.0001, 120000]");
        QCOMPARE(printJson(toJson(1.0f / 3)), "0.33333334");
        QCOMPARE(printJson(std::nan("")), "null");
    }

    void everyFloatReadsBackTheSame() {
        std::mt19937 random(1);
        for (int i = 0; i < 20000; ++i) {
            const auto value = std::bit_cast<float>(uint32_t(random()));
            if (!std::isfinite(value))
                continue;
            const Json parsed = parseJson(printJson(toJson(value)));
            QVERIFY(JsonValue(parsed).toFloat() == value);
        }
    }

    void coloursKeepTheirSpelling() {
        for (int level = 0; level < 256; ++level) {
            const Json hex = toJson(QString::asprintf("#%02x%02x80", level, 255 - level));
            QCOMPARE(test::text(toJson(JsonValue(hex).toColor())), test::text(hex));
        }
        const Json upperCase = "#FF8000";
        COIF_NEAR(JsonValue(upperCase).toColor().rgb.g, 0.21586, 1e-5);
        QCOMPARE(printJson(toJson(Color{{0.5f, 0.25f, 1}})), "[0.5, 0.25, 1]");
        for (const char* bad : {"\"#fff\"", "\"red\"", "\"#12345g\"", "[255, 0, 0]", "[1, 1]"}) {
            const Json json = parseJson(bad);
            COIF_REFUSED(JsonValue(json, "dye").toColor(), "dye must be a colour");
        }
    }

    void nestingStopsAtTheLimit() {
        const auto nested = [](int levels) { return QByteArray(levels, '[') + QByteArray(levels, ']'); };
        QVERIFY(parseJson(nested(64)).is_array());
        COIF_REFUSED(parseJson(nested(65)), "limit of 64");
        COIF_REFUSED(parseJson(nested(1'000'000)), "limit of 64");
    }

    void faultsAreNamed() {
        COIF_REFUSED(parseJson("{\n\"a\": 1,\n\"b\": NaN}"), "line 3");
        COIF_REFUSED(parseJson("{\"a\": 1, \"b\": {\"a\": 2}, \"a\": 3}"), "\"a\" twice");
        COIF_REFUSED(parseJson("[1e999]"), "1e999");
        COIF_REFUSED(parseJson(""), "empty input");
        const Json windowsPath = parseJson("\"C:\\new\"");
        COIF_REFUSED(JsonValue(windowsPath).toText(), "backslash");
    }

    void parsingAgreesWithTheLibrary() {
        for (const char* source :
             {"7", "null", "\"a\"", "[]", "{}",
              R"([[1, -2, 3.5], {"b": [{}, {"b": true}], "a": {"c": [null]}, "d": "é"}, 4])"})
            QVERIFY2(parseJson(source) == Json::parse(source), source);
        COIF_REFUSED(parseJson("{} 1"), "line 1");
    }

    void byteOrderMarksAreUnderstood() {
        QCOMPARE(toPlainUtf8("\xef\xbb\xbf{}"), "{}");
        QCOMPARE(toPlainUtf8(QByteArray::fromHex("fffe2200e9002200")), "\"é\"");
    }

    void typosGetTheNearestName() {
        const QStringList names{"length", "lengthVariation", "strands", "wind", "curlRadius"};
        QCOMPARE(nearMiss("lenght", names), "length");
        QCOMPARE(nearMiss("curl_radius", names), "curlRadius");
        QCOMPARE(nearMiss("WIND", names), "wind");
        QCOMPARE(nearMiss("variation", names), "lengthVariation");
        QCOMPARE(nearMiss("colour", names), "");
        QVERIFY(spellingHint("colour", names).contains("strands, wind"));
    }
};

const coif::test::Registration jsonTest(coif::test::runHeadless<JsonTest>);
#include "json_test.moc"

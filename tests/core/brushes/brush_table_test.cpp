#include "core/base/spelling.h"
#include "core/brushes/brush.h"
#include "tests/support/registration.h"
#include "tests/support/strokes.h"

#include <QFileInfo>

#include <set>
#include <string>

using namespace coif;
using namespace coif::test;

class BrushTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rowsAreComplete() {
        std::set<std::string> icons;
        for (const BrushTarget target : {BrushTarget::Map, BrushTarget::Guides}) {
            for (const Brush& brush : brushesFor(target)) {
                const char* name = brush.name.data();
                QVERIFY2(brush.target() == target && findBrush(target, brush.name) == &brush, name);
                QVERIFY2(!brush.label.translated().isEmpty() && !brush.hint.translated().isEmpty(), name);
                QVERIFY2(icons.insert(brush.icon).second, name);
                QVERIFY2(
                    QFileInfo::exists(sourceFile(QString("resources/icons/tools/%1.svg").arg(brush.icon))),
                    name);
                QCOMPARE(brush.oppositeBrush() != nullptr, !brush.opposite.name.empty());
                QCOMPARE(brush.oppositeBrush() != nullptr, !brush.opposite.hint.translated().isEmpty());
            }
        }
        QVERIFY(std::holds_alternative<BlursPaint>(smoothingBrush(BrushTarget::Map).effect));
        QVERIFY(std::holds_alternative<MovesPoints>(smoothingBrush(BrushTarget::Guides).effect));
        QVERIFY(eraserFor(MapKind::Density).name == "erase" && eraserFor(MapKind::Length).name == "clear");
    }

    /// So the hint that Ctrl inverts a brush is there exactly when it is true.
    void aBrushInvertsOnlyIfItIsItsOwnOpposite() {
        Groomed groomed(ball, R"("strands": 300, "guides": 60, "length": 0.1, "segments": 8)");
        const Document start = groomed.session.document();
        QStringList undoLabels;
        for (const Brush& brush : sculptBrushes()) {
            const auto after = [&](const QString& invert) {
                stroke(groomed, "groom_brush", {{-0.03f, 0.11f, 0}, {0.03f, 0.11f, 0}},
                       R"("radius": 0.06, "invert": )" + invert + R"(, "brush": )" +
                           inQuotes(toQString(brush.name)));
                const GrownGroom grown = groomed.grown();
                if (groomed.session.document() != start)
                    undoLabels.append(groomed.session.undo());
                return std::pair(evaluateAtRest(grown, Progress()).points, grown.geometry->guides->frozen);
            };
            const auto plain = after("false");
            QVERIFY2((after("true") != plain) == (brush.oppositeBrush() == &brush), brush.name.data());
        }
        undoLabels.removeDuplicates();
        QCOMPARE(undoLabels.join(", "), "Comb, Cut, Grow, Shrink, Smooth, Puff, Clump, Curl, Add noise, "
                                        "Add guides, Delete guides, Freeze, Grab a clump, Move a point");
    }
};

const Registration brushTableTest(runHeadless<BrushTableTest>);
#include "brush_table_test.moc"

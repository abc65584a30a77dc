#include "core/commands/history.h"
#include "tests/support/registration.h"

#include <QTest>

using namespace coif;

namespace {

constexpr std::size_t faceBytes = 800'000;

/// The document with one face painted anew, in so many bytes.
Document repainted(Document document, uint32_t triangle, std::uint16_t tint) {
    if (document.entities.empty())
        document.entities.push_back({.grooms = {{.id = GroomId(2)}}});
    const PaintedFace face{.paints = {Paint{tint, 1}},
                           .splits = std::vector<PaintSplit>(faceBytes / sizeof(PaintSplit))};
    PaintMap& map = document.entities[0].grooms[0].paintAndSculpt.map(MapKind::Length);
    map.faces = map.faces.with({{triangle, std::make_shared<const PaintedFace>(face)}});
    return document;
}

int undoAll(History& history) {
    int steps = 0;
    while (history.undo())
        ++steps;
    return steps;
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void replacedWorkIsFreedPastTheBudget() {
        History history({}, 5 * faceBytes + faceBytes / 2);
        std::vector<std::weak_ptr<const PaintedFace>> faces;
        for (std::uint16_t stroke = 1; stroke <= 20; ++stroke) {
            for (std::uint16_t dab = 0; dab < 3; ++dab)
                history.record(repainted(*history.present(), 0, 3 * stroke + dab), "Paint", stroke);
            faces.emplace_back(
                history.present()->entities[0].grooms[0].paintAndSculpt.map(MapKind::Length).faces.item(0));
        }
        // Five within the budget, the last step's, and the present one.
        QCOMPARE(std::ranges::count_if(faces, [](const auto& face) { return !face.expired(); }), 7);
        QCOMPARE(undoAll(history), 6);
    }

    void workThatTheSceneStillHasCostsNothing() {
        History history({}, faceBytes);
        for (uint32_t triangle = 0; triangle < 20; ++triangle)
            history.record(repainted(*history.present(), triangle, 1), "Paint", 0);
        QCOMPARE(undoAll(history), 20);
    }

    void theLastStepStaysWhateverItCosts() {
        History history(repainted({}, 0, 1), 1);
        history.record(repainted(*history.present(), 0, 2), "Paint", 0);
        const Snapshot before = history.present();
        history.record({}, "Delete", 0);
        QCOMPARE(undoAll(history), 1);
        QVERIFY(history.present() == before);
    }
};

const coif::test::Registration historyTest(coif::test::runHeadless<HistoryTest>);
#include "history_test.moc"

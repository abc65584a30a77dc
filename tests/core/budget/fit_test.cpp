#include "core/budget/fit.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/shape.h"
#include "tests/support/registration.h"
#include "tests/support/scenes.h"

#include <QRandomGenerator>

using namespace coif;
using namespace coif::test;

namespace {

const GroomFields& fieldsOf(const Document& document, std::size_t groom = 0) {
    return document.entities.at(0).grooms.at(groom).fields;
}

/// A device on which a frame costs a millisecond, and another for each ten thousand segments that it draws of
/// a groom 400 pixels high.
class ModelGauge : public Gauge {
public:
    static double exactCost(const Document& document) {
        double segments = 0;
        for (const Groom& groom : document.entities.at(0).grooms) {
            const GroomFields& fields = groom.fields;
            const double share = fields.lod == DetailChoice::Auto
                                     ? std::clamp(std::pow(160 / fields.cardsBelow, 3), 0.03, 1.0)
                                     : 1;
            segments += share * fields.strands * fields.segments;
        }
        return 1 + 1e-4 * segments;
    }

    double cost(const Document& document) override {
        return exactCost(document) * (1 + noise * (2 * m_random.generateDouble() - 1));
    }
    double likeness(const Document& document) override { return look(fieldsOf(document)); }

    double noise = 0;
    std::function<double(const GroomFields&)> look = [](const GroomFields& fields) {
        return fields.cardsBelow > 90 ? 0.0 : 10.0 + fields.segments;
    };

private:
    QRandomGenerator m_random{7};
};

Fit fitOf(Groomed& groomed, const FitSettings& settings, Gauge& gauge) {
    return fitToBudget(groomed.session.document(), groomed.scene()->grooms, settings, gauge, Progress());
}

const QString hair = R"("strands": 8000, "segments": 24, "length": 0.1, "density": 1)";

} // namespace

class FitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void leavesWhatMeetsTheBudget() {
        Groomed groomed(ball, hair);
        ModelGauge gauge;
        const Fit fit = fitOf(groomed, {.budgetMs = 21}, gauge);
        QVERIFY(fit.document == groomed.session.document());
        QCOMPARE(fit.measurements, 1);
        COIF_NEAR(fit.afterMs, 20.2, 1e-9);
    }

    void meetsAnyBudgetWithoutWastingIt() {
        Groomed groomed(ball, hair);
        for (const double noise : {0.0, 0.03}) {
            for (const double budget : {19.0, 12.0, 6.5, 3.0, 1.6}) {
                ModelGauge gauge;
                gauge.noise = noise;
                const Fit fit = fitOf(groomed, {.budgetMs = budget}, gauge);
                QCOMPARE_LE(fit.afterMs, budget);
                QCOMPARE_LE(ModelGauge::exactCost(fit.document), budget);
                QCOMPARE_GE(ModelGauge::exactCost(fit.document), 0.8 * budget);
                QCOMPARE_LE(fit.measurements, 40);
            }
        }
    }

    void takesTheWayThatLooksBest() {
        Groomed groomed(ball, hair);
        ModelGauge gauge;
        const auto fitted = [&] { return fieldsOf(fitOf(groomed, {.budgetMs = 8}, gauge).document); };
        QCOMPARE(fitted().segments, 24);

        gauge.look = [](const GroomFields& fields) {
            return fields.cardsBelow > 90 ? 0.0 : double(fields.strands);
        };
        QCOMPARE(fitted().segments, 8);
        QCOMPARE(fitted().strands, 8000);

        gauge.look = [](const GroomFields& fields) { return double(fields.strands * fields.segments); };
        QCOMPARE(fitted().strands * fitted().segments, 8000 * 24);
        QCOMPARE_GT(fitted().cardsBelow, 160);
    }

    void fewerStrandsKeepTheirGuidesAndTheirCover() {
        Groomed groomed(ball, hair);
        const GrownGroom before = groomed.grown();
        ModelGauge gauge;
        const Fit fit = fitOf(groomed, {.budgetMs = 5}, gauge);
        const GrownGroom after = groomed.session.grower().scene(fit.document, Progress())->grooms.at(0);
        QCOMPARE_LT(after.strandCount(), 2000u);
        COIF_NEAR(double(after.strandCount()) * after.fields.density, 8000, 80);
        QCOMPARE(after.geometry->guides->ids, before.geometry->guides->ids);
    }

    void keyedCoverRisesAsTheFieldDoes() {
        Groomed groomed(ball, hair);
        edit(groomed.session, "key_set", R"({"entity": "A", "field": "density", "time": 0, "value": 1})");
        edit(groomed.session, "key_set", R"({"entity": "A", "field": "density", "time": 2, "value": 0.5})");
        ModelGauge gauge;
        const Fit fit = fitOf(groomed, {.budgetMs = 5}, gauge);
        const Groom& groom = fit.document.entities.at(0).grooms.at(0);
        QCOMPARE_LT(groom.fields.strands, 2000);
        const std::vector<Key>& keys = groom.tracks.at(0).keys;
        COIF_NEAR(double(groom.fields.strands) * std::get<float>(keys.at(0).value), 8000, 80);
        COIF_NEAR(double(groom.fields.strands) * std::get<float>(keys.at(1).value), 4000, 40);
    }

    void curlsKeepTheSegmentsThatTheyNeed() {
        Groomed groomed(ball, hair + R"(, "curlRadius": 0.002, "curlFrequency": 40)");
        ModelGauge gauge;
        gauge.look = [](const GroomFields& fields) { return -double(fields.segments); };
        const Fit fit = fitOf(groomed, {.budgetMs = 5}, gauge);
        const GrownGroom after = groomed.session.grower().scene(fit.document, Progress())->grooms.at(0);
        QCOMPARE_LT(after.fields.segments, 24);
        QCOMPARE_GT(after.fields.segments, 8);
        QCOMPARE(shapeWarnings(after), QStringList());
    }

    void sparesASmallGroom() {
        Groomed groomed(ball, hair);
        edit(groomed.session, "groom_create",
             R"({"entity": "A", "overrides": {"strands": 150, "segments": 9}})");
        ModelGauge gauge;
        gauge.look = [](const GroomFields& fields) { return -double(fields.segments); };
        const Fit fit = fitOf(groomed, {.budgetMs = 4}, gauge);
        QVERIFY(fieldsOf(fit.document, 0) != fieldsOf(groomed.session.document(), 0));
        QVERIFY(fieldsOf(fit.document, 1) == fieldsOf(groomed.session.document(), 1));
    }

    void changesOnlyWhatItMay() {
        Groomed groomed(ball, hair + R"(, "lod": "strands")");
        ModelGauge gauge;
        GroomFields fields =
            fieldsOf(fitOf(groomed, {.budgetMs = 12, .changesStrands = false, .changesDetail = false}, gauge)
                         .document);
        QCOMPARE(fields.strands, 8000);
        QVERIFY(fields.segments == 12 || fields.segments == 13);
        QVERIFY(fields.lod == DetailChoice::Strands);

        fields = fieldsOf(
            fitOf(groomed, {.budgetMs = 12, .changesStrands = false, .changesSegments = false}, gauge)
                .document);
        QCOMPARE(fields.strands * fields.segments, 8000 * 24);
        QVERIFY(fields.lod == DetailChoice::Auto);
    }

    void saysHowNearItCame() {
        Groomed groomed(ball, hair);
        ModelGauge gauge;
        // A 64th of the strands, with a third of the segments.
        COIF_REFUSED(fitOf(groomed, {.budgetMs = 0.5}, gauge), "costs 1.1 ms");
    }
};

const Registration fitTest(runHeadless<FitTest>);
#include "fit_test.moc"

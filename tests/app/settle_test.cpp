#include "core/io/strand_files.h"
#include "tests/support/program.h"
#include "tests/support/registration.h"

using namespace coif;
using test::Outcome;
using test::Program;
using test::text;

namespace {

/// Limp bristles that stand straight out of a ball.
const QByteArray bristles = R"(
    entity_create {"name": "Ball", "mesh": "sphere", "scale": 0.2, "rotation": [0, 30, 50]}
    groom_create {"entity": "Ball", "overrides": {"strands": 60, "guides": 60, "segments": 12, "length": 0.2,
                  "lengthVariation": 0, "gravity": 0, "directionBlend": 0, "stiffness": 0.2, "rootStiffness": 0.3}}
)";

QByteArray exportTo(const QByteArray& name) {
    const auto line = [](const QByteArray& curves, const QByteArray& file) {
        return R"(groom_export {"entity": "Ball", "pose": "current", "curves": ")" + curves +
               R"(", "path": ")" + file + ".skygroom\"}\n";
    };
    return "\n" + line("strands", name) + line("guides", name + " guides");
}

Strands exported(const Program& coif, const QString& name) {
    return readStrands(coif.path(name + ".skygroom"), Progress()).strands;
}

float furthestApart(const Strands& a, const Strands& b) {
    float furthest = 0;
    for (std::size_t i = 0; i < a.points.size(); ++i)
        furthest = std::max(furthest, glm::distance(a.points[i], b.points.at(i)));
    return furthest;
}

} // namespace

class SettleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDrapeHangsStaysAndIsOneUndoStep() {
        const Program coif;
        const Outcome outcome = coif.run(
            {"run", "-"}, bristles + exportTo("before") + R"(groom_settle {"entity": "Ball"})" +
                              exportTo("settled") + R"(environment_update {"windSpeed": 0.000001}
                                       sim_step {"seconds": 1})" +
                              exportTo("later") + "undo {}\nundo {}\nsim_reset {}" + exportTo("undone"));
        COIF_EXITS(outcome, 0, "");
        QCOMPARE(text(outcome.replies().at(4)["layer"]), "Settle");
        const Strands settled = exported(coif, "settled");
        int hanging = 0;
        for (std::size_t i = 0; i < settled.count(); ++i) {
            const std::span<const vec3> strand = settled.strand(i);
            hanging += glm::normalize(strand.back() - strand[strand.size() - 2]).y < -0.8f ? 1 : 0;
            float length = 0;
            for (std::size_t k = 1; k < strand.size(); ++k) {
                length += glm::distance(strand[k - 1], strand[k]);
                QCOMPARE_GT(glm::length(strand[k]), 0.099f);
            }
            COIF_NEAR(length, 0.2, 0.002);
        }
        QCOMPARE_GT(hanging, 54);
        QCOMPARE_LT(furthestApart(exported(coif, "later"), settled), 0.001f);
        QCOMPARE_LT(furthestApart(exported(coif, "undone"), exported(coif, "before")), 1e-6f);
    }

    /// The bristles are stiff enough not to topple apart, which would divide the strands between them.
    void theCurrentPoseIsKeptAsItIs() {
        const Program coif;
        const Outcome outcome = coif.run(
            {"run", "-"}, bristles + exportTo("before") + R"(environment_update {"windSpeed": 1.6}
                          groom_update {"entity": "Ball", "fields": {"stiffness": 0.5}}
                          sim_step {"seconds": 0.5})" +
                              exportTo("blown") +
                              R"(groom_settle {"entity": "Ball", "pose": "current", "layer": "Gust"})" +
                              exportTo("kept"));
        COIF_EXITS(outcome, 0, "");
        QCOMPARE_GT(furthestApart(exported(coif, "blown"), exported(coif, "before")), 0.05f);
        QCOMPARE_LT(furthestApart(exported(coif, "kept guides"), exported(coif, "blown guides")), 0.0002f);
        // A blend of guides gets its length back in one way while it moves, and in another once it is
        // sculpted.
        QCOMPARE_LT(furthestApart(exported(coif, "kept"), exported(coif, "blown")), 0.004f);
    }

    void frozenGuidesStayAndBadCallsAreRefused() {
        const Program coif;
        const Outcome frozen = coif.run({"run", "-"}, bristles + R"(
            groom_brush {"entity": "Ball", "brush": "freeze", "points": [[0, 0, 0]], "radius": 1}
            groom_settle {"entity": "Ball", "seconds": 0.2})");
        COIF_EXITS(frozen, 0, "No guide moved");
        COIF_EXITS(coif.run({"run", "-"}, bristles + R"(groom_settle {"entity": "Ball", "pose": "current"})"),
                   1, "no motion to keep");
        COIF_EXITS(coif.run({"run", "-"}, bristles + R"(layer_create {"entity": "Ball", "name": "A"}
                                                        groom_settle {"entity": "Ball", "layer": "A"})"),
                   1, "already has a layer");
    }
};

const coif::test::Registration settleTest(coif::test::runHeadless<SettleTest>);
#include "settle_test.moc"

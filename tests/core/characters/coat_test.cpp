#include "core/groom/coat/coat_size.h"
#include "core/model/mesh/built_in/built_in.h"
#include "tests/core/characters/posing.h"
#include "tests/support/registration.h"

#include <QRandomGenerator>

using namespace coif;
using namespace coif::test;

namespace {

/// Shoots a grid of parallel rays at a mesh, and notes those that meet a strand before they reach its skin.
class CoverRays {
public:
    /// They run against the axis `way`.
    CoverRays(const Mesh& mesh, int way)
        : m_way(way), m_low(flat(mesh.bounds.min)), m_step(mesh.bounds.longestSide() / side) {
        const TriangleTree tree(mesh.positions, mesh.triangles);
        for (std::size_t i = 0; i < m_skin.size(); ++i) {
            const vec2 place = m_low + m_step * vec2(ivec2(i % side, i / side));
            vec3 origin, direction(0);
            origin[way] = mesh.bounds.max[way] + m_step;
            origin[(way + 1) % 3] = place.x;
            origin[(way + 2) % 3] = place.y;
            direction[way] = -1;
            if (const auto hit = tree.castRay(origin, direction);
                hit && mesh.partOf(hit->triangle)->kind == PartKind::Skin)
                m_skin[i] = hit->position[way];
        }
    }

    void add(const Strands& strands, float widening) {
        for (std::size_t strand = 0; strand < strands.count(); ++strand) {
            for (uint32_t i = strands.offsets[strand]; i + 1 < strands.offsets[strand + 1]; ++i)
                add(strands.points[i], strands.points[i + 1],
                    0.00025f * widening * (strands.widthsMm[i] + strands.widthsMm[i + 1]));
        }
    }

    double hiddenShare() const {
        return double(std::ranges::count(m_isHidden, true)) /
               double(std::ranges::count_if(m_skin, &std::optional<float>::has_value));
    }

private:
    static constexpr int side = 150;

    vec2 flat(vec3 point) const { return {point[(m_way + 1) % 3], point[(m_way + 2) % 3]}; }

    void add(vec3 from, vec3 to, float radius) {
        const vec2 a = (flat(from) - m_low) / m_step, b = (flat(to) - m_low) / m_step;
        const float reach = radius / m_step;
        const ivec2 first = glm::max(ivec2(glm::ceil(glm::min(a, b) - reach)), 0),
                    last = glm::min(ivec2(glm::floor(glm::max(a, b) + reach)), side - 1);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const float share = glm::dot(vec2(x, y) - a, b - a) / glm::dot(b - a, b - a);
                const std::optional<float> skin = m_skin[y * side + x];
                if (skin && share >= 0 && share <= 1 &&
                    glm::distance(glm::mix(a, b, share), vec2(x, y)) < reach &&
                    glm::mix(from, to, share)[m_way] > *skin)
                    m_isHidden[y * side + x] = true;
            }
        }
    }

    int m_way;
    vec2 m_low;
    float m_step;
    std::vector<std::optional<float>> m_skin = decltype(m_skin)(std::size_t(side) * side);
    std::vector<bool> m_isHidden = std::vector<bool>(m_skin.size());
};

} // namespace

/// The places here are those at which the built-in wolf is modelled.
class CoatTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_wolf = R"("mesh": "wolf")";
    const QString m_few = R"("strands": 30000)";

    static std::map<QString, vec3> marksOf(Session& session) {
        std::map<QString, vec3> marks;
        const Json reply = run(session, "coat_update", R"({"entity": "A", "groom": "Groom"})");
        for (const Json& mark : reply["marks"])
            marks[text(mark["name"])] = {mark["position"][0].get<float>(), mark["position"][1].get<float>(),
                                         mark["position"][2].get<float>()};
        return marks;
    }

    /// From root to tip, of the strands that are rooted there.
    static vec3 spanNear(const Strands& strands, vec3 place, float radius = 0.04f) {
        vec4 sum(0);
        for (std::size_t i = 0; i < strands.count(); ++i) {
            if (glm::distance(strands.strand(i).front(), place) < radius)
                sum += vec4(strands.strand(i).back() - strands.strand(i).front(), 1);
        }
        return vec3(sum) / sum.w;
    }

    /// With no names to go by, and flat shading.
    QString writeTurnedWolf(float angle) const {
        const Mesh mesh = makeMesh(BuiltInMesh::Wolf);
        QString obj = "s off\n";
        for (const vec3 position : mesh.positions) {
            const vec3 turned = glm::angleAxis(angle, vec3(0, 1, 0)) * position;
            obj += QString("v %1 %2 %3\n").arg(turned.x).arg(turned.y).arg(turned.z);
        }
        for (const uvec3 corners : mesh.triangles)
            obj += QString("f %1 %2 %3\n").arg(corners.x + 1).arg(corners.y + 1).arg(corners.z + 1);
        return written(m_folder.filePath(QString::number(angle) + ".obj"), obj.toUtf8());
    }

private Q_SLOTS:
    void theBodyIsFoundWhicheverWayItFaces() {
        QRandomGenerator random(3);
        for (int turn = 0; turn < 3; ++turn) {
            const float angle = 2 * pi * float(turn + random.generateDouble()) / 3;
            Groomed groomed(meshOption(writeTurnedWolf(angle)), R"("strands": 1000)", "fur_short");
            const std::map<QString, vec3> marks = marksOf(groomed.session);
            QCOMPARE(marks.size(), 7u + 4 * 3);
            const auto miss = [&](const QString& name, vec3 place) {
                return glm::distance(marks.at(name), glm::angleAxis(angle, vec3(0, 1, 0)) * place);
            };
            QCOMPARE_LT(miss("nose", {0, 0.75f, 0.73f}), 0.03f);
            QCOMPARE_LT(miss("head", {0, 0.775f, 0.53f}), 0.08f);
            QCOMPARE_LT(miss("hips", {0, 0.6f, -0.32f}), 0.08f);
            QCOMPARE_LT(miss("tailTip", {0, 0.29f, -0.66f}), 0.05f);
            QCOMPARE_LT(miss("limb1Paw", {0.074f, 0.03f, 0.3f}), 0.04f);
            QCOMPARE_LT(miss("limb4Paw", {-0.08f, 0.03f, -0.38f}), 0.04f);
        }
    }

    void otherPeoplesAnimalsAreFound_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<double>("scale");
        QTest::addColumn<float>("ahead");
        QTest::newRow("bear") << "animals/tressfx3_bear.obj" << 0.01 << -1.0f;
        QTest::newRow("cow") << "animals/spot_quadrangulated.obj" << 1.0 << -1.0f;
        QTest::newRow("fox") << "rigged/Fox/Fox.gltf" << 0.01 << 1.0f;
        QTest::newRow("wolf") << "rigged/quaternius_wolf.glb" << 0.3 << 1.0f;
    }

    void otherPeoplesAnimalsAreFound() {
        QFETCH(QString, file);
        QFETCH(double, scale);
        QFETCH(float, ahead);
        COIF_REQUIRE_DATA(dataFile(file));
        Groomed groomed(meshOption(dataFile(file)) + QString(R"(, "scale": %1)").arg(scale),
                        R"("strands": 1000)", "fur_short");
        const Bounds bounds = groomed.scene()->meshes.at(0).bounds();
        const std::map<QString, vec3> marks = marksOf(groomed.session);
        QCOMPARE_GT(ahead * (marks.at("nose").z - bounds.centre().z), 0.45f * bounds.size().z);
        QCOMPARE_LT(ahead * (marks.at("tailTip").z - bounds.centre().z), -0.4f * bounds.size().z);
        for (const char* paw : {"limb1Paw", "limb2Paw", "limb3Paw", "limb4Paw"})
            QCOMPARE_LT(marks.at(paw).y, bounds.min.y + 0.1f * bounds.size().y);
    }

    void longPawsHaveShortFur() {
        COIF_REQUIRE_DATA(dataFile("rigged/quaternius_wolf.glb"));
        Groomed groomed(meshOption(dataFile("rigged/quaternius_wolf.glb")) + R"(, "scale": 0.27)", m_few,
                        "wolf_coat");
        const Strands fur = groomed.strands();
        const auto lengthOf = [&](std::size_t i) {
            return glm::distance(fur.strand(i).front(), fur.strand(i).back());
        };
        float longest = 0, lowest = 1, highest = 0;
        for (std::size_t i = 0; i < fur.count(); ++i) {
            lowest = std::min(lowest, fur.strand(i).front().y);
            highest = std::max(highest, fur.strand(i).front().y);
        }
        for (std::size_t i = 0; i < fur.count(); ++i) {
            if (fur.strand(i).front().y < lowest + 0.08f * (highest - lowest))
                longest = std::max(longest, lengthOf(i));
        }
        // The fur of the back is 39 mm long.
        QCOMPARE_GT(longest, 0.003f);
        QCOMPARE_LT(longest, 0.012f);
    }

    void guardHairsKeepToTheUndercoatsParts() {
        Groomed groomed(m_wolf, m_few, "wolf_coat");
        const auto partsOfGuardHairs = [&] {
            return groomed.session.document().entities.at(0).grooms.at(1).fields.parts;
        };
        const auto setParts = [&](const char* groom, const char* parts) {
            edit(groomed.session, "groom_update",
                 QString(R"({"entity": "A", "groom": "%1", "fields": {"parts": [%2]}})").arg(groom, parts));
        };
        setParts("Groom", R"("body")");
        QCOMPARE(partsOfGuardHairs(), QStringList{"body"});
        setParts("Guard hairs", "");
        setParts("Groom", R"("body", "nose")");
        QCOMPARE(partsOfGuardHairs(), QStringList());
    }

    void furRunsFromNoseToTailAndDownTheLegs() {
        Groomed groomed(m_wolf, m_few, "wolf_coat");
        const Strands fur = groomed.strands();
        const vec3 muzzle = spanNear(fur, {0, 0.785f, 0.66f}, 0.025f),
                   back = spanNear(fur, {0, 0.7f, -0.05f}), ruff = spanNear(fur, {0.1f, 0.68f, 0.39f}),
                   shin = spanNear(fur, {0.074f, 0.15f, 0.275f}), tail = spanNear(fur, {0, 0.42f, -0.6f});
        const vec3 upTheMuzzle(0, 0.38f, -0.92f), downTheNeck(0, -0.6f, -0.8f);
        QCOMPARE_GT(glm::dot(glm::normalize(muzzle), upTheMuzzle), 0.5f);
        QCOMPARE_LT(glm::normalize(back).z, -0.5f);
        QCOMPARE_GT(glm::dot(glm::normalize(ruff), downTheNeck), 0.5f);
        for (const vec3 span : {shin, tail})
            QCOMPARE_LT(glm::normalize(span).y, -0.8f);
        QCOMPARE_LT(glm::length(muzzle), 0.3f * glm::length(back));
        QCOMPARE_LT(glm::length(shin), 0.4f * glm::length(back));
        QCOMPARE_GT(glm::length(ruff), 1.2f * glm::length(back));
        for (const vec3 root : strandRoots(fur))
            QCOMPARE_GT(glm::distance(root, vec3(0, 0.75f, 0.727f)), 0.008f);
    }

    void aMovedMarkTakesTheCoatAlongAndSparesPaint() {
        Groomed groomed(m_wolf, m_few, "wolf_coat");
        // The density changes too, and scatters new clumps. Their random lengths would hide the map's.
        for (const QString name : {"Tuft lengths", "Lock lengths"})
            edit(groomed.session, "modifier_delete",
                 R"({"entity": "A", "groom": "Groom", "modifier": )" + inQuotes(name) + "}");
        run(groomed.session, "map_paint", R"({"entity": "A", "groom": "Groom", "map": "length", "value": 0.2,
            "points": [[0, 0.7, -0.05]], "radius": 0.08})");
        const Strands before = groomed.strands();
        const Document painted = groomed.session.document();
        // The ruff lies between the head and the shoulders, so it spreads back with them.
        run(groomed.session, "coat_update",
            R"({"entity": "A", "groom": "Groom", "marks": [{"name": "shoulders", "position": [0, 0.6, -0.1]}]})");
        const Strands after = groomed.strands();
        const auto growth = [&](vec3 place) {
            return glm::length(spanNear(after, place, 0.025f)) / glm::length(spanNear(before, place, 0.025f));
        };
        QCOMPARE_GT(growth({0, 0.71f, 0.12f}), 1.15f);
        COIF_NEAR(growth({0, 0.7f, -0.05f}), 1, 0.05);

        groomed.session.save(m_folder.filePath("moved.coif"));
        Session again;
        again.open(m_folder.filePath("moved.coif"));
        COIF_NEAR(marksOf(again).at("shoulders").z, -0.1, 1e-5);
        run(groomed.session, "undo");
        QVERIFY(groomed.session.document() == painted);
        COIF_REFUSED(
            run(again, "coat_update",
                R"({"entity": "A", "groom": "Groom", "marks": [{"name": "noze", "position": [0, 0, 0]}]})"),
            "nose");
    }

    void furHidesTheSkin_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<double>("scale");
        QTest::newRow("a mouse") << "cat_coat" << 0.08;
        QTest::newRow("a fox") << "fox_coat" << 0.6;
        QTest::newRow("a wolf") << "wolf_coat" << 1.0;
        QTest::newRow("a sheep") << "sheep_coat" << 0.9;
        QTest::newRow("a bear") << "bear_coat" << 1.9;
        QTest::newRow("a horse") << "horse_coat" << 2.0;
        QTest::newRow("a fixed count on a bear") << "fur_short" << 1.9;
        QTest::newRow("long fur on a bear") << "fur_long" << 1.9;
        QTest::newRow("a double coat on a bear") << "double_coat" << 1.9;
    }

    void furHidesTheSkin() {
        QFETCH(QString, preset);
        QFETCH(double, scale);
        Groomed groomed(m_wolf + QString(R"(, "scale": %1)").arg(scale), {}, preset);
        const auto scene = groomed.scene();
        const Mesh mesh = transformed(*scene->meshes.at(0).mesh, scene->meshes.at(0).toWorld);
        std::array<CoverRays, 3> views{{{mesh, 0}, {mesh, 1}, {mesh, 2}}};
        std::size_t count = 0;
        for (const GrownGroom& groom : scene->grooms) {
            const Strands strands = evaluateAtRest(groom, Progress());
            count += strands.count();
            for (CoverRays& rays : views)
                rays.add(strands, groom.fields.density);
        }
        qInfo("%zu strands hide %.3f %.3f %.3f", count, views[0].hiddenShare(), views[1].hiddenShare(),
              views[2].hiddenShare());
        QCOMPARE_LE(count, std::size_t(coatBudget));
        for (const CoverRays& rays : views)
            QCOMPARE_GE(rays.hiddenShare(), 0.95);
    }

    void whiskersGrowOnBothSidesOfTheMuzzle() {
        Groomed groomed(m_wolf, {}, "whiskers");
        const std::vector<vec3> roots = strandRoots(groomed.strands());
        for (const vec3 root : roots)
            QVERIFY(root.z > 0.63f && root.z < 0.72f && std::abs(root.x) > 0.008f);
        QCOMPARE_GT(std::ranges::count_if(roots, [](vec3 root) { return root.x > 0; }), 15);
        QCOMPARE_GT(std::ranges::count_if(roots, [](vec3 root) { return root.x < 0; }), 15);
    }
};

const Registration coatTest(runHeadless<CoatTest>);
#include "coat_test.moc"

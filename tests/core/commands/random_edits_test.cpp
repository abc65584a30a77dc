#include "core/groom/animation/moment.h"
#include "core/groom/evaluate/evaluate.h"
#include "core/groom/grown/geometry.h"
#include "core/io/disk/files.h"
#include "core/io/json/json_value.h"
#include "tests/support/commands.h"
#include "tests/support/random_stack.h"
#include "tests/support/registration.h"

#include <QTemporaryDir>

#include <algorithm>
#include <cmath>
#include <future>
#include <optional>
#include <random>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
// NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizers' own name, for which GCC has no header.
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();
#elif defined(__GLIBC__)
#include <malloc.h>
#endif

using namespace coif;
using namespace coif::test;

namespace {

/// A ball about 1 across. Two with the same number of rings have the same triangles.
QByteArray ballObj(int rings, float dent) {
    const int sides = 2 * rings;
    QString obj;
    for (int i = 0; i < (rings + 1) * sides; ++i) {
        const vec2 angles = pi * vec2(ivec2(i % sides, i / sides)) / float(rings);
        const float across = i < sides || i >= rings * sides ? 0 : std::sin(angles.y);
        const vec3 point = (0.5f - dent * across * std::cos(2 * angles.x)) *
                           vec3(across * std::cos(angles.x), std::cos(angles.y), across * std::sin(angles.x));
        obj += QString("v %1 %2 %3\n").arg(point.x).arg(point.y).arg(point.z);
    }
    for (int i = 0; i < rings * sides; ++i) {
        const int next = i - i % sides + (i + 1) % sides;
        obj += QString("f %1 %2 %3\nf %1 %3 %4\n")
                   .arg(i + 1)
                   .arg(next + 1)
                   .arg(next + sides + 1)
                   .arg(i + sides + 1);
    }
    return obj.toUtf8();
}

/// Makes valid edits at random to two entities of about a head's size, both at the origin.
class RandomArtist {
public:
    RandomArtist(Session& session, const QDir& folder, unsigned seed)
        : m_session(session), m_folder(folder), m_random(seed) {}

    void act() {
        const Document document = m_session.document();
        const Entity& entity = document.entities[below(2)];
        m_names = {{"entity", toJson(entity.name)}};
        if (entity.grooms.empty()) {
            send("groom_create", {{"preset", preset()}});
            return;
        }
        const Groom& groom = entity.grooms[below(entity.grooms.size())];
        m_names["groom"] = toJson(groom.name);
        if (below(8) == 0) {
            changeStack(groom);
            return;
        }
        if (below(4) == 0) {
            editByHand(groom);
            return;
        }
        const std::size_t choice = below(24);
        if (choice < 4)
            stroke("map_paint", {{"map", map()},
                                 {"value", unit()},
                                 {"mode", pick({"paint", "paint", "erase", "smooth", "clear", "noise"})}});
        else if (choice < 9)
            stroke("groom_brush",
                   {{"brush", pick({"comb", "cut", "grow", "shrink", "smooth", "puff", "clump", "curl",
                                    "noise", "add", "delete", "freeze", "grab", "move"})},
                    {"layer", layerToBrush(groom)}});
        else if (choice < 11)
            changeFields();
        else if (choice < 12)
            changeMap();
        else if (choice < 13)
            changeDyeOrNamedMap(groom);
        else if (choice < 15 && below(3) == 0)
            changeFlow(groom.paintAndSculpt.flow);
        else if (choice < 15)
            changeLayerOrParting(groom);
        else if (choice < 17)
            travelInTime();
        else if (choice < 20)
            animate(entity, groom);
        else if (choice < 21)
            exportPose();
        else
            changeScene(document, entity);
    }

private:
    std::size_t below(std::size_t count) { return m_random() % count; }
    float unit() { return float(below(1001)) / 1000; }
    const char* pick(std::initializer_list<const char*> options) {
        return options.begin()[below(options.size())];
    }
    const char* map() {
        return pick({"density", "density", "density", "length", "width", "clumpStrength", "curlRadius",
                     "wave", "frizz", "gravity"});
    }
    vec3 direction() { return normalizeOr(vec3{unit(), unit(), unit()} - 0.5f, {0, 1, 0}); }
    Json file(const char* name) const { return toJson(m_folder.filePath(name)); }
    Json preset() { return file(pick({"plain.json", "coat.json", "saved.json"})); }

    /// One that shows, or a new one.
    Json layerToBrush(const Groom& groom) {
        const std::vector<SculptLayer>& layers = groom.paintAndSculpt.layers;
        const std::size_t index = below(std::max<std::size_t>(layers.size(), 2));
        return toJson(index < layers.size() && layers[index].isActive()
                          ? layers[index].name
                          : "Stroke " + QString::number(m_gesture));
    }

    void send(const QString& command, Json arguments, uint64_t gesture = 0) {
        arguments.update(m_names);
        m_session.run(command, arguments, Progress(), {.gesture = gesture, .grow = below(3) > 0});
    }

    /// Points on the skin, a short way apart.
    Json points(std::size_t count) {
        const Document document = m_session.document();
        const Entity& entity = *document.find(text(m_names["entity"]));
        const auto imported = m_session.grower().mesh(entity.mesh->source, Progress());
        const Mesh mesh = transformed(imported->mesh, document.placement(entity).toWorld());
        Json list = Json::array();
        for (vec3 point = mesh.positions[below(mesh.positions.size())]; list.size() < count;) {
            list.push_back(toJson(point));
            const vec3 aim = point + 0.04f * direction();
            const vec3 last = point;
            point = std::ranges::min(mesh.positions, {}, [&](vec3 other) {
                return other == last ? 9 : glm::distance(other, aim);
            });
        }
        return list;
    }

    /// Point by point under one gesture, as the window sends it.
    void stroke(const QString& command, Json arguments) {
        arguments.update({{"radius", 0.015f + 0.05f * unit()},
                          {"strength", unit()},
                          {"falloff", unit()},
                          {"mirror", below(3) == 0}});
        ++m_gesture;
        for (const Json& point : points(1 + below(3))) {
            arguments["done"] = arguments["points"].size();
            arguments["points"].push_back(point);
            send(command, arguments, m_gesture);
        }
    }

    void editByHand(const Groom& groom) {
        const std::size_t choice = below(10);
        if (choice < 4)
            editGuides(groom);
        else if (choice < 7)
            changeTies(groom);
        else if (choice < 9)
            paintArea();
        else
            mixOrMirror(groom.paintAndSculpt.layers);
    }

    /// From the skin outward.
    Json pathOut() {
        const vec3 root = JsonValue(points(1)[0]).toVector();
        return toJson(
            std::vector{root, 1.3f * root + 0.01f * direction(), 1.6f * root + 0.04f * direction()});
    }

    void editGuides(const Groom& groom) {
        const Json guides = m_session.run("guide_list", m_names, Progress())["guides"];
        if (guides.size() < 2)
            return;
        const Json& guide = guides[below(guides.size())];
        const Json ids = Json::array({guide["id"]}), layer = layerToBrush(groom);
        const std::size_t choice = below(8);
        if (choice == 0 || (choice < 3 && guide["locked"].get<bool>())) {
            send("guide_lock", {{"ids", ids}, {"locked", choice == 0}});
        } else if (choice < 4) {
            Json item{{"points", pathOut()}};
            if (choice < 3)
                item["id"] = guide["id"];
            send("guide_set", {{"guides", Json::array({item})}, {"layer", layer}});
        } else if (choice == 4) {
            send("guide_delete", {{"ids", ids}, {"layer", layer}});
        } else if (choice == 5) {
            send("guide_draw",
                 {{"points", pathOut()}, {"radius", 0.03}, {"mirror", below(3) == 0}, {"layer", layer}});
        } else if (choice == 6) {
            stroke("groom_brush",
                   {{"brush", pick({"grab", "move"})}, {"guides", ids}, {"at", unit()}, {"layer", layer}});
        } else {
            send("groom_cut", {{"points", toJson(std::vector{0.2f * direction(), 0.25f * direction()})},
                               {"eye", toJson(direction())},
                               {"feather", 0.02f * float(below(2))},
                               {"through", below(2) == 0},
                               {"mirror", below(3) == 0},
                               {"layer", layer}});
        }
    }

    void changeTies(const Groom& groom) {
        const std::vector<Tie>& ties = groom.fields.ties;
        const std::vector<NamedMap>& maps = groom.paintAndSculpt.namedMaps;
        Json tie{{"style", pick({"tail", "bun", "braid", "twist", "loc", "cornrow"})},
                 {"points", below(4) == 0 ? Json() : points(1 + below(3))},
                 {"divide", 1 + below(2) * below(6)},
                 {"slack", unit()},
                 {"section", toJson(maps.empty() || below(2) ? QString() : maps[below(maps.size())].name)}};
        if (ties.empty() || below(4) == 0) {
            tie["mirror"] = below(3) == 0;
            send("tie_create", tie);
            return;
        }
        const Json name = toJson(ties[below(ties.size())].name);
        tie["name"] = name;
        if (below(2) == 0)
            send("tie_update", tie);
        else
            send("tie_delete", {{"name", name}});
    }

    void paintArea() {
        const std::size_t choice = below(9);
        const vec3 eye = direction();
        Json paint{{"map", map()}, {"value", 0.2f + 2 * unit()}};
        if (choice < 2) {
            paint.update({{"points", points(4)}, {"eye", toJson(eye)}, {"through", below(2) == 0}});
            send("map_lasso", paint);
        } else if (choice < 4) {
            paint["points"] = toJson(std::vector{0.05f * eye, -0.05f * eye});
            send("map_gradient", paint);
        } else if (choice < 6) {
            paint["eye"] = toJson(eye);
            stroke("map_paint", paint);
        } else if (choice < 8) {
            send("map_mirror", {{"map", map()}, {"from", pick({"+x", "-x", "both"})}});
        } else {
            send("groom_root_line", {{"points", points(3)}, {"width", 0.02}});
        }
    }

    void mixOrMirror(const std::vector<SculptLayer>& layers) {
        const std::size_t choice = below(4);
        if (layers.empty() || choice == 0) {
            send("groom_mirror", Json::object());
            return;
        }
        const std::size_t index = below(layers.size());
        const Json layer{{"layer", toJson(layers[index].name)}};
        if (index > 0 && layers[index].isActive() && layers[index - 1].isActive())
            send("layer_merge", layer);
        else
            send(choice == 1 ? "layer_duplicate" : "layer_mirror", layer);
    }

    void changeFields() {
        const Json all{{"strands", 300 + below(900)}, {"guides", below(120)},
                       {"segments", 2 + below(9)},    {"length", 0.02f + 0.1f * unit()},
                       {"clumps", below(40)},         {"subClumps", below(90)},
                       {"gravity", unit()},           {"maskAngle", 80 + below(101)},
                       {"strays", 0.2f * unit()},     {"seed", below(5)}};
        const auto field = std::next(all.begin(), std::ptrdiff_t(below(all.size())));
        send("groom_update", {{"fields", {{field.key(), field.value()}}}});
    }

    void changeStack(const Groom& groom) {
        const std::vector<Modifier>& stack = groom.fields.modifiers;
        const std::size_t choice = below(6);
        if (stack.size() < 2 || (choice < 2 && stack.size() < 8)) {
            // Half of them are clumps, which growth must bind.
            const std::size_t type = below(2) * below(modifierTypes().size());
            send("modifier_add", randomModifier(modifierTypes()[type], m_random));
            return;
        }
        const Modifier& modifier = stack[below(stack.size())];
        Json arguments{{"modifier", toJson(modifier.name)}};
        if (choice < 4) {
            const QStringList levels = clumpLevelNames(stack);
            arguments.update(
                {{"index", below(stack.size())},
                 {"enabled", below(4) > 0},
                 {"solo", below(6) == 0},
                 {"fields", {{"per", toJson(levels[qsizetype(below(std::size_t(levels.size())))])}}}});
        }
        send(choice < 4                        ? "modifier_update"
             : choice == 4 && stack.size() < 8 ? "modifier_duplicate"
                                               : "modifier_delete",
             arguments);
    }

    void changeMap() {
        const std::size_t choice = below(4);
        if (choice == 0)
            send("map_fill", {{"map", map()}, {"value", 0.3f + 0.7f * unit()}});
        else if (choice < 3)
            send(choice == 1 ? "map_invert" : "map_clear", {{"map", map()}});
        else {
            send("map_export", {{"map", map()}, {"path", file("map.glb")}});
            send("map_import", {{"map", map()}, {"path", file("map.glb")}});
        }
    }

    void changeDyeOrNamedMap(const Groom& groom) {
        const Json name = pick({"Mask", "Streaks"});
        const std::size_t choice = below(5);
        if (choice == 0)
            stroke("map_paint", {{"map", "dye"},
                                 {"color", {unit(), unit(), unit()}},
                                 {"mode", pick({"paint", "erase", "smooth"})}});
        else if (choice == 1)
            send("preset_apply", {{"preset", pick({"copper", "white"})}, {"color", "only"}});
        else if (!groom.paintAndSculpt.namedMap(text(name)))
            send("map_create", {{"name", name}, {"section", below(2) == 0}});
        else if (choice == 2)
            send("map_delete", {{"name", name}});
        else
            stroke("map_paint", {{"map", name}, {"value", unit()}});
    }

    void changeFlow(const DrawnFlow& flow) {
        const std::size_t choice = below(5);
        Json whorl{{"position", points(1)[0]}, {"radius", 0.01f + 0.05f * unit()}, {"turn", 2 * unit() - 1}};
        if (choice == 3 && !flow.whorls.empty())
            whorl["index"] = below(flow.whorls.size());
        if (choice < 2)
            send("flow_stroke",
                 {{"points", points(3)}, {"radius", whorl["radius"]}, {"mirror", below(3) == 0}});
        else if (choice < 4 || flow.isEmpty())
            send("flow_whorl", whorl);
        else
            send("flow_delete", flow.strokes.empty() ? Json::object() : Json{{"stroke", 0}});
    }

    void changeLayerOrParting(const Groom& groom) {
        const std::vector<SculptLayer>& layers = groom.paintAndSculpt.layers;
        const std::size_t choice = below(8);
        if (choice < 3)
            send("groom_part", {{"points", points(3)}, {"mirror", below(3) == 0}});
        else if (choice == 3 && !groom.paintAndSculpt.partings.empty())
            send("groom_unpart", {{"index", 0}});
        else if (layers.empty())
            send("layer_create", Json::object());
        else if (choice == 4)
            send("layer_delete", {{"layer", toJson(layers[below(layers.size())].name)}});
        else
            send("layer_update", {{"layer", toJson(layers[below(layers.size())].name)},
                                  {"weight", unit()},
                                  {"visible", below(4) > 0},
                                  {"index", below(layers.size())}});
    }

    void animate(const Entity& entity, const Groom& groom) {
        const std::size_t choice = below(6);
        if (choice < 2) {
            m_names.erase("groom");
            send("timeline_update",
                 {{"clip", pick({"turn", "nod", "shake", "walk"})}, {"loop", below(2) == 0}});
        } else if (choice == 2) {
            send("key_set",
                 {{"field", pick({"wetness", "hold", "melanin"})}, {"time", 3 * unit()}, {"value", unit()}});
        } else if (choice == 3 || (entity.tracks.empty() && groom.tracks.empty())) {
            send("key_set", {{"field", pick({"position", "rotation", "scale"})},
                             {"time", 3 * unit()},
                             {"value", toJson(0.25f + 0.1f * direction())}});
        } else {
            const Track& track = (groom.tracks.empty() ? entity.tracks : groom.tracks).front();
            send("key_delete", {{"field", std::string(track.field)}});
        }
    }

    void exportPose() {
        m_session.run("timeline_update", {{"time", 3 * unit()}}, Progress());
        // A groom that has been painted away has nothing to write, and says so.
        const QString why = refusal([&] {
            send("groom_export",
                 {{"path", file(pick({"pose.abc", "pose.skygroom", "pose.obj"}))}, {"pose", "current"}});
        });
        m_session.run("timeline_update", {{"time", 0}}, Progress());
        if (!why.isEmpty() && !why.contains("no strands"))
            throw Error(why);
    }

    void travelInTime() {
        for (std::size_t steps = below(4); steps > 0 && !m_session.undoLabel().isEmpty(); --steps)
            m_session.undo();
        for (std::size_t steps = below(4); steps > 0 && !m_session.redoLabel().isEmpty(); --steps)
            m_session.redo();
    }

    void changeScene(const Document& document, const Entity& entity) {
        const Entity& other = document.entities[&entity == document.entities.data()];
        const std::size_t choice = below(7);
        if (choice < 2) {
            send("entity_update",
                 {{"components",
                   {{"mesh", {{"source", pick({"sphere", "coarse.obj", "dented.obj", "fine.obj"})}}}}}});
        } else if (choice == 2) {
            send("entity_update",
                 {{"components",
                   {{"transform", {{"scale", {below(2) ? 0.2 : -0.2, 0.2, below(2) ? 0.2 : 0.25}}}}}}});
        } else if (choice == 3) {
            send("preset_save", {{"path", file("saved.json")}, {"overwrite", true}});
        } else if (choice == 4) {
            send("groom_update", {{"preset", preset()}, {"keepWork", below(2) == 0}});
        } else if (other.grooms.size() < 3) {
            m_names.erase("entity");
            send("groom_transfer",
                 {{"from", toJson(entity.name)}, {"to", toJson(other.name)}, {"keep", below(2) == 0}});
        } else {
            send("groom_clear", Json::object());
        }
    }

    Session& m_session;
    QDir m_folder;
    std::mt19937 m_random;
    Json m_names;
    uint64_t m_gesture = 0;
};

/// Every groom's file, or why it has none.
std::vector<QByteArray> exports(Session& session, const QDir& folder) {
    std::vector<QByteArray> files;
    const QString path = folder.filePath("out.hair");
    const Document document = session.document();
    for (const Entity& entity : document.entities) {
        for (const Groom& groom : entity.grooms) {
            const Json arguments{
                {"entity", toJson(entity.name)}, {"groom", toJson(groom.name)}, {"path", toJson(path)}};
            const QString why = refusal([&] { session.run("groom_export", arguments, Progress()); });
            files.push_back(why.isEmpty() ? readFile(path) : why.section('.', 0, 0).toUtf8());
        }
    }
    return files;
}

/// What the editor's worker does with a snapshot while edits go on: it grows it, here as far as blown
/// strands.
bool growsFiniteHair(Grower& grower, const Document& snapshot) {
    const GrownScene moment = sceneAt(*grower.scene(snapshot, Progress()), 0.6);
    return std::ranges::all_of(moment.grooms, [](const GrownGroom& groom) {
        ScenePose pose;
        std::vector<GuideMotion>& motion = pose.grooms[groom.id];
        const Guides& guides = *groom.geometry->guides;
        for (std::size_t i = 0; i < guides.points.size(); ++i)
            motion.push_back({vec4(0.003f * float(i % guides.pointsPerGuide), 0, 0, 0), vec4(0)});
        return std::ranges::all_of(evaluateInPose(groom, pose, Progress()).points,
                                   [](vec3 point) { return std::isfinite(glm::length(point)); });
    });
}

std::optional<std::size_t> heapBytes() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    return __sanitizer_get_current_allocated_bytes();
#elif defined(__GLIBC__)
    return mallinfo2().uordblks + mallinfo2().hblkhd;
#else
    return {};
#endif
}

void setUp(Session& session, const QDir& folder) {
    qputenv("COIF_PRESET_DIR", folder.path().toUtf8());
    writeFileAtomically(folder.filePath("coarse.obj"), ballObj(10, 0));
    writeFileAtomically(folder.filePath("dented.obj"), ballObj(10, 0.02f));
    writeFileAtomically(folder.filePath("fine.obj"), ballObj(17, 0.01f));
    session.openOrStart(folder.path());
    run(session, "entity_create", R"({"name": "A", "mesh": "sphere", "scale": 0.2})");
    run(session, "entity_create", R"({"name": "B", "mesh": "coarse.obj", "scale": 0.2})");
    run(session, "groom_create",
        R"({"entity": "A", "overrides": {"strands": 800, "length": 0.05, "segments": 5, "clumps": 20, "frizz": 0.002, "curlRadius": 0.002, "curlFrequency": 10}})");
    run(session, "preset_save", R"({"entity": "A", "name": "plain"})");
    run(session, "preset_save", R"({"entity": "A", "name": "saved"})");
    run(session, "groom_create", R"({"entity": "B", "preset": "plain"})");
    run(session, "groom_create",
        R"({"entity": "B", "name": "Guard", "overrides": {"strands": 200, "length": 0.08}})");
    run(session, "preset_save", R"({"entity": "B", "name": "coat"})");
    run(session, "groom_clear", R"({"entity": "B", "groom": "Guard"})");
    session.forgetHistory();
}

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRunEndsWhereItBegan_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(qEnvironmentVariableIntValue("COIF_TEST_SEEDS"), 3); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void aRunEndsWhereItBegan() {
        QFETCH(int, seed);
        const QTemporaryDir temporary;
        const QDir folder(temporary.path());
        Session session;
        setUp(session, folder);
        const Document start = session.document();
        const std::vector<QByteArray> startFiles = exports(session, folder);

        RandomArtist artist(session, folder, unsigned(seed));
        for (int step = 1; step <= 100; ++step) {
            QCOMPARE(refusal([&] { artist.act(); }), QString());
            if (step % 20 != 0)
                continue;
            // The session has grown its hair edit by edit, and the other grows it all at once.
            session.save(folder.path());
            Session fresh;
            QCOMPARE(refusal([&] { fresh.open(folder.path()); }), QString());
            QVERIFY2(fresh.document() == session.document(), qPrintable(QString::number(step)));
            QVERIFY2(exports(fresh, folder) == exports(session, folder), qPrintable(QString::number(step)));
        }
        QVERIFY(exports(session, folder) != startFiles);

        while (!session.undoLabel().isEmpty())
            session.undo();
        QVERIFY(session.document() == start);
        QVERIFY(exports(session, folder) == startFiles);
    }

    void memoryLevelsOffWhileAWorkerGrows() {
        if (!heapBytes())
            QSKIP("This platform does not say how much of the heap is in use");
        const QTemporaryDir temporary;
        const QDir folder(temporary.path());
        Session session;
        setUp(session, folder);
        RandomArtist artist(session, folder, 99);
        const int rounds = std::max(qEnvironmentVariableIntValue("COIF_TEST_ROUNDS"), 8);
        std::vector<std::size_t> bytes;
        for (int round = 0; round < rounds; ++round) {
            std::future<bool> worker;
            for (int step = 0; step < 30; ++step) {
                if (step == 20)
                    worker = std::async(std::launch::async, growsFiniteHair, std::ref(session.grower()),
                                        session.document());
                QCOMPARE(refusal([&] { artist.act(); }), QString());
            }
            QVERIFY(worker.get());
            // With the same scene and no history, all that is left is caches and leaks.
            while (!session.undoLabel().isEmpty())
                session.undo();
            session.forgetHistory();
            bytes.push_back(*heapBytes());
        }
        const auto middle = bytes.begin() + rounds / 2;
        const double early = double(*std::max_element(bytes.begin(), middle));
        const double late = double(*std::max_element(middle, bytes.end()));
        qInfo("The heap peaks at %.1f MB in the first half and %.1f MB in the second", early / 1e6,
              late / 1e6);
        QCOMPARE_LT(late, 1.3 * early);
    }
};

const Registration randomEditsTest(runHeadless<RandomEditsTest>);
#include "random_edits_test.moc"

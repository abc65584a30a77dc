#include "core/commands/export/mesh_export.h"
#include "core/export/hair/ribbons.h"
#include "core/export/meshes/hair_model.h"
#include "core/groom/evaluate/groom_curves.h"
#include "core/groom/grown/deformation.h"
#include "core/groom/grown/geometry.h"
#include "core/io/meshes/mesh_import.h"
#include "tests/support/arm.h"
#include "tests/support/gltf_file.h"
#include "tests/support/registration.h"
#include "tests/support/scenes.h"

#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace coif;
using namespace coif::test;

namespace {

const QString hanging =
    R"("strands": 600, "segments": 10, "length": 0.2, "lengthVariation": 0, "gravity": 0.9, "maskAngle": 70)";
const QString smallCards = R"("triangles": 600, "atlasSize": 256)";

/// The middle of each row of a strip.
std::vector<vec3> middlesOf(const std::vector<vec3>& positions) {
    std::vector<vec3> middles(positions.size() / 2);
    for (std::size_t i = 0; i < middles.size(); ++i)
        middles[i] = 0.5f * (positions[2 * i] + positions[2 * i + 1]);
    return middles;
}

/// The mean and the largest.
vec2 distancesBetween(std::span<const vec3> a, std::span<const vec3> b) {
    vec2 result(0, a.size() == b.size() ? 0 : 1e9f);
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i)
        result = {result.x + glm::distance(a[i], b[i]) / float(a.size()),
                  std::max(result.y, glm::distance(a[i], b[i]))};
    return result;
}

} // namespace

class MeshExportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString path(const QString& name) const { return m_folder->filePath(name); }

    Json exportAs(Groomed& groomed, const QString& form, const QString& name, const QString& arguments = {}) {
        return run(groomed.session, "groom_export",
                   R"({"entity": "A", "as": )" + inQuotes(form) + R"(, "path": )" + inQuotes(path(name)) +
                       (arguments.isEmpty() ? "" : ", " + arguments) + "}");
    }
    Json check(Groomed& groomed, const QString& name) {
        return run(groomed.session, "rig_check", R"({"path": )" + inQuotes(path(name)) + "}");
    }

    /// Ribbons, with these poses in place of the GPU's.
    GltfFile bake(Groomed& groomed, const std::vector<ScenePose>& poses, float scale = 1) {
        const Json arguments{{"mesh", "ribbons"}};
        const Progress progress;
        Call call{groomed.session, JsonValue(arguments), progress};
        auto next = poses.begin();
        exportMesh({.form = MeshForm::Rig,
                    .path = path("clip.glb"),
                    .grooms = {groomed.grown()},
                    .scale = scale,
                    .clip = PoseStream{int(poses.size()), 10, [&] { return *next++; }}},
                   call);
        return GltfFile(path("clip.glb"));
    }

    std::map<QString, QByteArray> contents() const {
        std::map<QString, QByteArray> files;
        for (const QString& name : QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden))
            files[name] = readFile(path(name));
        return files;
    }

private Q_SLOTS:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void ribbonsAreTheStrands() {
        Groomed groomed(ball, hanging + R"(, "melanin": 0, "rootColor": [1, 0, 0], "tipColor": [0, 0, 1])");
        QCOMPARE(exportAs(groomed, "ribbons", "é 1.GLTF")["triangles"].get<int>(), 600 * 10 * 2);
        const GltfFile file(path("é 1.GLTF"));
        const Strands strands = groomed.strands();
        const auto positions = file.attribute<vec3>("POSITION");
        const auto tangents = file.attribute<vec4>("TANGENT");
        const auto colors = file.attribute<vec3>("COLOR_0");
        QCOMPARE(file.triangles().size(), 12'000u);
        QVERIFY(file.json["materials"][0]["doubleSided"].get<bool>());
        QVERIFY(distancesBetween(middlesOf(positions), strands.points).y < 1e-6f);
        for (std::size_t i = 0; i < strands.points.size(); ++i) {
            COIF_NEAR(1e3 * glm::distance(positions[2 * i], positions[2 * i + 1]),
                      GroomFields().density * strands.widthsMm[i], 1e-4);
            if (i % 11 < 10)
                QVERIFY(glm::dot(vec3(tangents[2 * i]),
                                 glm::normalize(strands.points[i + 1] - strands.points[i])) > 0.8f);
        }
        QVERIFY(colors[0].r > 5 * colors[0].b && colors[21].b > 5 * colors[21].r);
    }

    void ribbonsKeepToTheirBudget() {
        Groomed groomed(ball, hanging);
        COIF_REFUSED(exportAs(groomed, "ribbons", "a.glb", R"("triangles": 4000)"),
                     "Set strands to 200 or fewer");
        QVERIFY(contents().empty());
        QCOMPARE(exportAs(groomed, "ribbons", "a.glb", R"("triangles": 4000, "strands": 200)")["triangles"]
                     .get<int>(),
                 4000);
        const auto positions = GltfFile(path("a.glb")).attribute<vec3>("POSITION");
        COIF_NEAR(1e3 * glm::distance(positions[0], positions[1]), GroomFields().density * 3 * 0.08, 1e-3);
    }

    void filesLeftFromALargerExportAreNamed() {
        Groomed groomed(ball, hanging);
        const auto warnsOf = [&](const QString& form, int levels, const char* file) {
            const Json reply =
                exportAs(groomed, form, "a.glb", smallCards + QString(R"(, "levels": %1)").arg(levels));
            return QString::fromStdString(reply["warnings"].dump()).contains(file);
        };
        QVERIFY(!warnsOf("rig", 2, "earlier export"));
        QVERIFY(warnsOf("rig", 1, "a_LOD1.glb"));
        QVERIFY(!warnsOf("rig", 2, "earlier export"));
        QVERIFY(warnsOf("cards", 2, "hair.json"));
    }

    void objHoldsTheSameCardsInItsUnits() {
        Groomed groomed(ball, hanging);
        exportAs(groomed, "cards", "a.glb", smallCards);
        exportAs(groomed, "cards", "my hair.obj", smallCards + R"(, "units": "cm", "upAxis": "z")");
        const GltfFile gltf(path("a.glb"));
        const auto positions = gltf.attribute<vec3>("POSITION");
        const auto uvs = gltf.attribute<vec2>("TEXCOORD_0");
        const auto triangles = gltf.triangles();
        const ImportedMesh obj = importMesh({.path = path("my hair.obj"), .upAxis = UpAxis::Z}, Progress());
        QCOMPARE(obj.mesh.triangles.size(), gltf.triangleCount());
        QCOMPARE(obj.mesh.parts[0].texture.width(), 256);
        for (std::size_t t = 0; t < triangles.size(); ++t) {
            const uint32_t corner = obj.mesh.triangles[t].x;
            QVERIFY(glm::distance(obj.mesh.positions[corner], 100.0f * positions[triangles[t].x]) < 1e-3f);
            COIF_NEAR(obj.mesh.uvs[corner].y, 1 - uvs[triangles[t].x].y, 1e-5);
        }
    }

    void aDryRunCountsWhatIsThenWritten() {
        Groomed groomed(ball, hanging);
        const Json planned = exportAs(groomed, "rig", "a.gltf", smallCards + R"(, "dryRun": true)");
        QVERIFY(contents().empty());
        QCOMPARE(text(exportAs(groomed, "rig", "a.gltf", smallCards)), text(planned));
        qint64 bytes = 0;
        for (const auto& [name, content] : contents())
            bytes += content.size();
        QCOMPARE(planned["bytes"].get<qint64>(), bytes);
        QCOMPARE(planned["files"].size(), contents().size());
    }

    void whatCannotApplyIsRefused() {
        Groomed groomed(ball, hanging);
        COIF_REFUSED(exportAs(groomed, "rig", "a.obj"), ".glb, .gltf");
        COIF_REFUSED(exportAs(groomed, "cards", "a.glb", R"("chains": 4)"), "chains only applies to a rig");
        COIF_REFUSED(exportAs(groomed, "ribbons", "a.glb", R"("levels": 2)"), "levels only applies to cards");
        COIF_REFUSED(exportAs(groomed, "rig", "a.glb", R"("pose": "current")"), "at rest");
        COIF_REFUSED(exportAs(groomed, "rig", "a.glb", R"("chains": 64, "chainJoints": 16)"), "room for 63");
        QVERIFY(contents().empty());

        writeFileAtomically(path("lawn.obj"), squareObj);
        Groomed lawn(R"("mesh": )" + inQuotes(path("lawn.obj")), hanging);
        COIF_REFUSED(exportAs(lawn, "ribbons", "lawn.obj"), "it is the mesh of");
        COIF_REFUSED(exportAs(lawn, "strands", "lawn.obj"), "it is the mesh of");
        QVERIFY(text(exportAs(lawn, "cards", "grass.glb", smallCards)["warnings"]).contains("no scalp mask"));
    }

    void aFullDiskLeavesTheOldSetWhole() {
#ifdef Q_OS_UNIX
        Groomed groomed(ball, hanging);
        const QString arguments = R"("triangles": 100, "atlasSize": 1024)";
        exportAs(groomed, "cards", "a.gltf", arguments);
        const auto before = contents();
        groomed.set(R"("length": 0.1, "melanin": 0.1)");

        // The meshes fit, and a texture that comes after them does not.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{30'000, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const QString message = refusal([&] { exportAs(groomed, "cards", "a.gltf", arguments); });
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
        QVERIFY2(message.contains("Cannot write") && message.contains("a_color.png"), qPrintable(message));
        QVERIFY(contents() == before);
#else
        QSKIP("This platform cannot limit the size of a file");
#endif
    }

    void aRigAtRestIsItsMesh() {
        Groomed groomed(ball, hanging);
        const Json reply =
            exportAs(groomed, "rig", "a.glb", R"("mesh": "ribbons", "chains": 12, "chainJoints": 5)");
        QCOMPARE(reply["joints"].get<int>(), 1 + 12 * 5);
        const GltfFile file(path("a.glb"));
        QVERIFY(distancesBetween(file.skinned(), file.attribute<vec3>("POSITION")).y < 1e-5f);
        const auto joints = file.attribute<std::array<quint16, 4>>("JOINTS_0");
        const auto weights = file.attribute<vec4>("WEIGHTS_0");
        for (std::size_t v = 0; v < weights.size(); ++v) {
            COIF_NEAR(glm::dot(weights[v], vec4(1)), 1, 1e-6);
            QVERIFY(v % 22 > 1 || (joints[v][0] == 0 && weights[v][0] == 1));
            QVERIFY(v % 22 < 20 || joints[v][0] > 0);
        }

        const Json description = readJsonFile(path("hair.json"));
        QCOMPARE(text(description["grooms"][0]["motion"]["stiffness"]), "0.45");
        QCOMPARE(description["chains"].size(), 12u);
        const std::vector<mat4> nodes = file.nodeMatrices();
        for (const Json& chain : description["chains"]) {
            QCOMPARE(text(chain["rides"]["name"]), "root");
            COIF_NEAR(glm::length(JsonValue(chain["joints"][0]["position"]).toVector()), ballRadius, 0.002);
            for (const Json& joint : chain["joints"])
                QVERIFY(glm::distance(JsonValue(joint["position"]).toVector(),
                                      vec3(nodes[joint["index"].get<std::size_t>()][3])) < 1e-5f);
        }
    }

    void springBonesFollowTheMotionFields() {
        Groomed groomed(ball, hanging);
        const auto springs = [&](const QString& fields) {
            groomed.set(fields);
            exportAs(groomed, "rig", "a.glb", R"("mesh": "ribbons", "chains": 12, "chainJoints": 5)");
            return GltfFile(path("a.glb")).json["extensions"]["VRMC_springBone"];
        };
        const nlohmann::json firm = springs(R"("stiffness": 0.9, "damping": 0.9, "collide": false)");
        const nlohmann::json soft = springs(R"("stiffness": 0.1, "damping": 0.1, "collide": true)");
        for (const char* force : {"stiffness", "dragForce"})
            QVERIFY(firm["springs"][0]["joints"][3][force] > soft["springs"][0]["joints"][3][force]);
        QVERIFY(!firm["springs"][0].contains("colliderGroups") &&
                soft["springs"][0].contains("colliderGroups"));

        // By the specification, each joint is the parent of the next, and is in one spring only.
        const GltfFile file(path("a.glb"));
        const std::vector<mat4> nodes = file.nodeMatrices();
        std::set<std::size_t> joints;
        for (const nlohmann::json& spring : soft["springs"]) {
            for (std::size_t k = 0; k < 5; ++k) {
                const std::size_t node = spring["joints"][k]["node"];
                joints.insert(node);
                QVERIFY(k == 4 || file.json["nodes"][node]["children"][0] == spring["joints"][k + 1]["node"]);
            }
        }
        QCOMPARE(joints.size(), 12 * 5u);
        const nlohmann::json& collider = soft["colliders"].at(0);
        const std::array<float, 3> offset = collider["shape"]["sphere"]["offset"];
        const float radius = collider["shape"]["sphere"]["radius"];
        const vec3 centre =
            transformPoint(nodes[collider["node"].get<std::size_t>()], {offset[0], offset[1], offset[2]});
        QVERIFY(radius > 0.8f * ballRadius && glm::length(centre) + radius < 1.05f * ballRadius);
    }

    void strandsHaveClumpsRoughnessAndOcclusion() {
        Groomed groomed(
            ball,
            R"("strands": 20000, "segments": 4, "length": 0.05, "clumps": 20, "roughness": 0.4, "widthRoot": 0.3, "widthTip": 0.3)");
        const StrandSet set = curvesOf(std::array{NamedGroom{groomed.grown()}}, nullptr,
                                       {.clumps = true, .shading = true}, Progress());
        const std::set clumps(set.clumpIds.begin(), set.clumpIds.end());
        COIF_NEAR(double(clumps.size()), 20, 2);
        QVERIFY(std::ranges::all_of(set.roughness, [](float roughness) { return roughness == 0.4f; }));
        vec2 ends(0);
        for (std::size_t i = 0; i < set.strands.count(); ++i)
            ends += vec2(set.occlusion[5 * i], set.occlusion[5 * i + 4]) / float(set.strands.count());
        QVERIFY(ends.x < 0.6f * ends.y && ends.y <= 1);
    }

    void aClipMovesTheMeshAsTheGuidesMoveTheStrands() {
        Groomed groomed(ball, hanging + R"(, "collide": false)");
        const GrownGroom grown = groomed.grown();
        const Guides& guides = *grown.geometry->guides;
        ScenePose lifted;
        for (std::size_t i = 0; i < guides.points.size(); ++i) {
            const vec3 point(guides.points[i].position);
            const float along = float(i % guides.pointsPerGuide) / float(guides.pointsPerGuide - 1);
            lifted.grooms[grown.id].push_back(
                {vec4(0.7f * along * along * vec3(point.x, 0.05f, point.z), 0), vec4(0)});
        }
        const GltfFile file = bake(groomed, {{}, lifted});
        const Strands rest = groomed.strands();
        const Strands moved = evaluateInPose(grown, lifted, Progress());
        QVERIFY(distancesBetween(middlesOf(file.skinned(0)), rest.points).y < 1e-4f);
        const float error = distancesBetween(middlesOf(file.skinned(1)), moved.points).x;
        const float travel = distancesBetween(rest.points, moved.points).x;
        QVERIFY2(travel > 0.01f && error < 0.2f * travel,
                 qPrintable(QString("%1 of %2").arg(error).arg(travel)));
        QCOMPARE(file.values<float>(file.json["animations"][0]["samplers"][0]["input"]),
                 (std::vector{0.0f, 0.1f}));
    }

    void theCharactersJointsComeFirstAndCarryTheHair_data() {
        QTest::addColumn<QString>("scale");
        QTest::newRow("scaled") << "0.2";
        QTest::newRow("mirrored") << "[-0.2, 0.2, 0.2]";
    }
    void theCharactersJointsComeFirstAndCarryTheHair() {
        QFETCH(QString, scale);
        Groomed groomed(R"("mesh": "sphere", "scale": )" + scale, hanging);
        GrownScene scene = *groomed.scene();
        const std::vector grooms = scene.grooms;
        const mat4 stretch = scene.meshes[0].toWorld;
        const JointPose neck{{0, -1, 0}, glm::angleAxis(0.3f, vec3(0, 0, 1))}, head{{0.1f, 0.4f, 0}};
        const Rig own{.joints = {{"Neck", {}, neck}, {"Head", 0, head}},
                      .bones = {{1, glm::inverse(neck.matrix() * head.matrix())}},
                      .influences = std::vector(scene.meshes[0].mesh->positions.size(), Influence{{0}, {1}})};
        const std::vector hair{sampleHair(scene.document, grooms[0], nullptr, 200, Progress())};
        const HairRig rig = rigOf({grooms[0].entity, std::make_shared<const Rig>(own), stretch}, grooms, hair,
                                  {}, Progress());
        const std::vector meshes{ribbonsOf(hair[0], Progress())};

        // The head nods, and all of its hair with it.
        const mat4 nodded = neck.matrix() * glm::rotate(head.matrix(), 0.8f, {1, 0, 0});
        scene.meshes[0].deformation = std::make_shared<const Deformation>(
            Deformation{.rig = rig.character.rig, .pose = {.joints = {neck.matrix(), nodded}}});
        const mat4 nod = scene.grooms[0].toWorld =
            stretch * nodded * own.bones[0].fromBound * glm::inverse(stretch);
        const HairClip clip{.frames = {poseOf(rig, scene, grooms, {})}};
        FileSet files(InputFiles::none());
        addGltf(files, path("a.glb"),
                {.meshes = meshes,
                 .rig = &rig,
                 .weights = {skinWeightsOf(meshes[0], hair[0], rig, Progress())},
                 .clip = &clip});
        files.commit();

        const GltfFile file(path("a.glb"));
        // The neck is no bone of the character's skin, and so is none of the hair's.
        QCOMPARE(file.json["skins"][0]["joints"].size(), 1 + 48 * 6u);
        const nlohmann::json& first =
            file.json["nodes"][file.json["skins"][0]["joints"][0].get<std::size_t>()];
        QVERIFY(first["name"] == "Head" && first["translation"] == nlohmann::json({0.1, 0.4, 0}));
        QCOMPARE(first["children"].size(), 48u);
        std::vector<vec3> positions = file.attribute<vec3>("POSITION");
        QVERIFY(distancesBetween(file.skinned(), positions).y < 1e-5f);
        for (vec3& position : positions)
            position = transformPoint(nod, position);
        QVERIFY(distancesBetween(file.skinned(0), positions).y < 1e-4f);
    }

    void aClipAndAPoseFollowTheCharacterAtTheSizeOfItsFile() {
        Groomed groomed(R"("scale": 0.5, "mesh": )" + inQuotes(arm::write(path("arm.gltf"))),
                        R"("strands": 300, "segments": 3, "length": 0.02, "regionMin": 0.8)");
        edit(groomed.session, "timeline_update", R"({"entity": "A", "clip": "Bend", "time": 1})");
        const Mesh bent = deformed(*momentOf(groomed.session).meshes[0].deformation);
        const auto rootsOf = [](const std::vector<vec3>& positions) {
            const std::vector<vec3> middles = middlesOf(positions);
            std::vector<vec3> roots;
            for (std::size_t i = 0; i < middles.size(); i += 4)
                roots.push_back(middles[i]);
            return roots;
        };
        const GltfFile rig = bake(groomed, {{.playhead = 0}, {.playhead = 1}}, 2);
        QVERIFY(rig.json["nodes"][0]["name"] == "Shoulder" && rig.json["nodes"][1]["name"] == "Elbow");
        QVERIFY(furthestFrom(bent, rootsOf(rig.skinned(0))) > 0.1f);
        QVERIFY(furthestFrom(bent, rootsOf(rig.skinned(1))) < 1e-4f);

        exportAs(groomed, "ribbons", "posed.glb", R"("pose": "current", "scale": 2)");
        const std::vector<vec3> posed = GltfFile(path("posed.glb")).attribute<vec3>("POSITION");
        QVERIFY(furthestFrom(bent, rootsOf(posed)) < 1e-4f);
        COIF_NEAR(glm::distance(posed[0], posed[1]), GroomFields().density * 2 * 0.08e-3, 0.4e-4);
    }

    void rootsStayOnACoarseSkinThatBends() {
        const QString fox = dataFile("rigged/Fox/Fox.gltf");
        COIF_REQUIRE_DATA(fox);
        Groomed groomed(R"("scale": 0.01, "mesh": )" + inQuotes(fox),
                        R"("strands": 1500, "segments": 3, "length": 0.07)");
        edit(groomed.session, "timeline_update", R"({"entity": "A", "clip": "Run"})");
        const std::vector<ScenePose> poses{
            {.playhead = 0.1}, {.playhead = 0.35}, {.playhead = 0.6}, {.playhead = 0.85}};
        const GltfFile rig = bake(groomed, poses);
        for (std::size_t key = 0; key < poses.size(); ++key) {
            edit(groomed.session, "timeline_update", QString(R"({"time": %1})").arg(poses[key].playhead));
            const PlacedMesh placed = momentOf(groomed.session).meshes[0];
            const Mesh skin = transformed(deformed(*placed.deformation), placed.toWorld);
            const TriangleTree tree(skin.positions, skin.triangles);
            const std::vector<vec3> middles = middlesOf(rig.skinned(key));
            std::vector<vec3> roots, feet;
            for (std::size_t i = 0; i < middles.size(); i += 4)
                feet.push_back(
                    tree.closest(roots.emplace_back(middles[i])).value_or(TrianglePoint()).position);
            const vec2 drift = distancesBetween(roots, feet);
            qInfo("drift: %.2f mm, at most %.1f", 1e3 * drift.x, 1e3 * drift.y);
            QVERIFY(drift.x < 0.0015f && drift.y < 0.032f);
        }
    }

    void aDescriptionTellsItsMeshFromAnother() {
        Groomed groomed(ball, hanging);
        edit(groomed.session, "groom_create",
             R"({"entity": "A", "name": "Fringe", "overrides": {"strands": 90}})");
        const Json reply = exportAs(groomed, "rig", "a.glb", smallCards);
        QCOMPARE(check(groomed, "hair.json")["vertices"].get<int>(), reply["vertices"].get<int>());
        QCOMPARE(check(groomed, "a_LOD2.glb")["errorMm"].get<double>(), 0);
        QVERIFY(!importMesh({path("a.glb")}, Progress()).warnings.join(' ').contains("hair.json"));

        const Json original = readJsonFile(path("hair.json"));
        const auto changed = [&](const char* place, const Json& value) {
            Json json = original;
            json[Json::json_pointer(place)] = value;
            writeJsonFile(path("hair.json"), json);
            return refusal([&] { check(groomed, "a.glb"); });
        };
        const double x = original["checks"][15]["position"][0];
        QCOMPARE(changed("/checks/15/position/0", x + 0.00009), "");
        QVERIFY(changed("/checks/15/position/0", x + 0.00011).contains("0.11 mm"));
        QVERIFY(importMesh({path("a.glb")}, Progress()).warnings.join(' ').contains("does not belong"));
        QVERIFY(changed("/vertexCount", 1'000'000).contains("vertices"));
        QVERIFY(changed("/checks/3/vertex", 1'000'000).contains("vertex"));
        QVERIFY(changed("/chains/0/rides/name", "Tail").contains("Tail"));
        QVERIFY(changed("/checks", Json::array()).contains("16"));
    }

    void twoRigsInOneFolderKeepTheirOwnDescriptions() {
        Groomed groomed(ball, hanging);
        exportAs(groomed, "rig", "a.glb", smallCards);
        groomed.set(R"("length": 0.1)");
        exportAs(groomed, "rig", "b.glb", smallCards);
        QCOMPARE(text(check(groomed, "a.glb")["description"]), path("hair.json"));
        QCOMPARE(text(check(groomed, "b_LOD1.glb")["description"]), path("b.hair.json"));
        writeFileAtomically(path("a.glb"), readFile(path("b.glb")));
        COIF_REFUSED(check(groomed, "hair.json"), "does not belong to a.glb");
    }
};

const Registration meshExportTest(runHeadless<MeshExportTest>);
#include "mesh_export_test.moc"

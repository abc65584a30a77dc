#include "core/groom/grown/deformation.h"
#include "core/io/meshes/assimp/fbx_records.h"
#include "core/io/strand_files.h"
#include "tests/support/arm.h"
#include "tests/support/gltf_file.h"
#include "tests/support/registration.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace coif;
using namespace coif::test;

namespace {

QString pinnedFile(const QString& name) {
    return sourceFile("tests/core/saved_work/grooms/" + name);
}

QString meshMember(const QString& path) {
    return R"("mesh": )" + inQuotes(path);
}

void changeMesh(Session& session, const QString& members, const QString& entity = "A") {
    run(session, "entity_update",
        R"({"entity": )" + inQuotes(entity) + R"(, "components": {"mesh": {)" + members + "}}}");
}

/// The first mesh in world space, at the time of the timeline.
Mesh shownMesh(Session& session) {
    const PlacedMesh placed = momentOf(session).meshes.at(0);
    return transformed(placed.deformation ? deformed(*placed.deformation) : *placed.mesh, placed.toWorld);
}

std::vector<vec3> firstPointsOf(const Strands& strands) {
    std::vector<vec3> roots(strands.count());
    for (std::size_t i = 0; i < roots.size(); ++i)
        roots[i] = strands.strand(i)[0];
    return roots;
}

std::vector<vec3> armVertices(float degrees, float swell = 0) {
    std::vector<vec3> positions(std::size_t(arm::rings) * arm::sides);
    for (std::size_t i = 0; i < positions.size(); ++i)
        positions[i] = arm::posedPosition(int(i), degrees, swell);
    return positions;
}

/// A text FBX: a triangle at y = 0 whose one channel lifts it by 1 when 40% on, and by 10 when fully on.
QByteArray liftedTriangleFbx(double centimetresPerUnit, double percent) {
    return QString(R"(; FBX 7.4.0 project file
FBXHeaderExtension:  {
    FBXVersion: 7400
}
GlobalSettings:  {
    Version: 1000
    Properties70:  {
        P: "UnitScaleFactor", "double", "Number", "",%1
    }
}
Objects:  {
    Geometry: 1, "Geometry::", "Mesh" {
        Vertices: *9 {
            a: 0,0,0,0,0,1,1,0,0
        }
        PolygonVertexIndex: *3 {
            a: 0,1,-3
        }
    }
    Model: 2, "Model::Skin", "Mesh" {
        Version: 232
    }
    Deformer: 3, "Deformer::shapes", "BlendShape" {
        Version: 100
    }
    Deformer: 4, "SubDeformer::shapes.Lift", "BlendShapeChannel" {
        DeformPercent: %2 ; A comment: {
        FullWeights: *2 {
            a: 40,100
        }
    }
    Geometry: 5, "Geometry::Low", "Shape" {
        Indexes: *3 {
            a: 0,1,2
        }
        Vertices: *9 {
            a: 0,1,0,0,1,0,0,1,0
        }
    }
    Geometry: 6, "Geometry::High", "Shape" {
        Indexes: *3 {
            a: 0,1,2
        }
        Vertices: *9 {
            a: 0,10,0,0,10,0,0,10,0
        }
    }
}
Connections:  {
    C: "OO",2,0
    C: "OO",1,2
    C: "OO",3,1
    C: "OO",4,3
    C: "OO",5,4
    C: "OO",6,4
}
)")
        .arg(centimetresPerUnit)
        .arg(percent)
        .toUtf8();
}

} // namespace

class CharacterFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    int m_files = 0;

    QString newPath(const QString& extension) {
        return m_folder.filePath(QString::number(++m_files) + '.' + extension);
    }

    /// The arm, saved with its elbow bent by 40 degrees, after a change to its JSON.
    QString bentArm(const std::function<void(Json&)>& change = [](Json&) {}) {
        Json file = readJsonFile(arm::write(newPath("gltf"), 40));
        change(file);
        return written(newPath("gltf"), printJson(file));
    }

private Q_SLOTS:
    void anFbxRestsInItsBindPoseAtItsDeclaredSize() {
        for (const QString name : {"centimetres.fbx", "posed.fbx"}) {
            Groomed groomed(meshMember(pinnedFile(name)), R"("strands": 10)");
            const Bounds bounds = shownMesh(groomed.session).bounds;
            COIF_NEAR(bounds.min.y, 1.5, 1e-4);
            COIF_NEAR(bounds.max.y, 1.7, 1e-4);
            COIF_NEAR(bounds.centre().z, 0, 1e-4);
        }
    }

    void theKenneyCharacterRestsSymmetrically() {
        const QString fbx = dataFile("rigged/maya_kenney_character_7700_binary.fbx");
        COIF_REQUIRE_DATA(fbx);
        const auto asymmetry = [&](RestPose pose) {
            const Mesh mesh = importMesh({.path = fbx, .restPose = pose}, Progress()).mesh;
            return furthestFrom(mesh, transformed(mesh, glm::scale(mat4(1), {-1, 1, 1})).positions) /
                   mesh.bounds.longestSide();
        };
        QCOMPARE_LT(asymmetry(RestPose::Bind), 1e-3f);
        QCOMPARE_GT(asymmetry(RestPose::Saved), 1e-2f);
    }

    void realGltfCharactersStayUprightAndInPlace() {
        for (const QString name : {"Fox/Fox.gltf", "CesiumMan/CesiumMan.gltf"}) {
            const QString path = dataFile("rigged/" + name);
            COIF_REQUIRE_DATA(path);
            const Mesh saved = importMesh({.path = path, .restPose = RestPose::Saved}, Progress()).mesh;
            QCOMPARE_LT(furthestFrom(saved, importMesh({path}, Progress()).mesh.positions),
                        1e-3f * saved.bounds.longestSide());
        }
        // The wolf is saved with its tail down. These are the bounds of its accessors under its mesh's node.
        const QString wolf = dataFile("rigged/quaternius_wolf.glb");
        COIF_REQUIRE_DATA(wolf);
        const Bounds bounds = importMesh({wolf}, Progress()).mesh.bounds;
        COIF_NEAR(bounds.min.z, -2.9919, 1e-3);
        COIF_NEAR(bounds.max.y, 2.6708, 1e-3);
    }

    void aGltfRestsInItsBindPoseWhereverItsBonesAre() {
        QRandomGenerator random(3);
        const auto any = [&] { return float(random.bounded(2.0) - 1); };
        for (int round = 0; round < 10; ++round) {
            const glm::quat turn = glm::normalize(glm::quat(any(), any(), any(), any()));
            const QString path = bentArm([&](Json& file) {
                file["nodes"][0]["rotation"] = {turn.x, turn.y, turn.z, turn.w};
                file["nodes"][0]["translation"] = {any(), any(), any()};
            });
            QCOMPARE_LT(furthestFrom(importMesh({path}, Progress()).mesh, armVertices(0)), 1e-5f);
        }
        // The node above a skeleton places the whole character, as one that turns it upright does.
        const QString placed = bentArm([](Json& file) {
            file["nodes"].push_back({{"children", {0, 2}}, {"translation", {0, 5, 0}}});
            file["scenes"][0]["nodes"] = {3};
        });
        COIF_NEAR(importMesh({placed}, Progress()).mesh.bounds.max.y, 5.4, 1e-5);
    }

    void partsThatShareASkeletonStayTogether() {
        const QString path = bentArm([](Json& file) {
            file["nodes"].push_back(
                {{"name", "Sleeve"}, {"mesh", 0}, {"skin", 0}, {"translation", {0, 0.01, 0}}});
            file["nodes"].push_back({{"name", "Prop"}, {"mesh", 1}});
            file["meshes"].push_back(file["meshes"][0]);
            file["meshes"][1]["primitives"][0]["attributes"].erase("JOINTS_0");
            file["meshes"][1]["primitives"][0]["attributes"].erase("WEIGHTS_0");
            file["nodes"][1]["children"] = {4};
            file["scenes"][0]["nodes"].push_back(3);
        });
        QCOMPARE_LT(furthestFrom(importMesh({path, {"Sleeve"}}, Progress()).mesh, armVertices(0)), 1e-5f);
        const Bounds prop = importMesh({path, {"Prop"}}, Progress()).mesh.bounds;
        QCOMPARE_LT(glm::distance(prop.max, vec3(arm::radius, 0.6f, arm::radius)), 1e-5f);
    }

    void gltfWeightsApplyUnlessAClipAnimatesThem() {
        Groomed groomed(meshMember(pinnedFile("morph.gltf")), R"("strands": 50)");
        const auto rootHeight = [&] {
            return meanOver(evaluateInPose(momentOf(groomed.session).grooms.at(0), {}, Progress()),
                            [](auto strand) { return strand[0].y; });
        };
        COIF_NEAR(rootHeight(), 0.02, 1e-6);
        changeMesh(groomed.session, R"("blendShapes": {"Skin 1": 0.25})");
        COIF_NEAR(rootHeight(), 0.005, 1e-6);
        QCOMPARE(text(run(groomed.session, "scene_info")["entities"][0]["blendShapes"]),
                 text(Json::parse(R"([{"name": "Skin 1", "weight": 0.25, "default": 1}])")));
        COIF_REFUSED(changeMesh(groomed.session, R"("blendShapes": {"Skin 2": 1})"), "Skin 1");

        groomed.session.save(newPath("coif"));
        Session reopened;
        reopened.open(groomed.session.projectPath());
        QVERIFY(reopened.document() == groomed.session.document());

        changeMesh(groomed.session, R"("blendShapes": {"Skin 1": null})");
        COIF_NEAR(rootHeight(), 0.02, 1e-6);
        run(groomed.session, "timeline_update", R"({"clip": "Smile", "time": 0.5})");
        COIF_NEAR(rootHeight(), 0.01, 1e-6);
    }

    void aNodesWeightsHoldInClipsThatDoNotAnimateThem() {
        const QString path = bentArm([](Json& file) {
            file["meshes"][0]["weights"] = {1};
            file["nodes"][2]["weights"] = {0.5};
        });
        Groomed groomed(meshMember(path), R"("strands": 10)");
        QCOMPARE_LT(furthestFrom(shownMesh(groomed.session), armVertices(0, 0.5f)), 1e-5f);
        run(groomed.session, "timeline_update", R"({"clip": "Bend", "time": 0.7})");
        QCOMPARE_LT(furthestFrom(shownMesh(groomed.session), armVertices(63, 0.5f)), 1e-5f);
        run(groomed.session, "timeline_update", R"({"clip": "Swell", "time": 0.2})");
        QCOMPARE_LT(furthestFrom(shownMesh(groomed.session), armVertices(18, 0.2f)), 1e-5f);
    }

    void fbxWeightsAreTheFilesOwn() {
        const QString morph = sourceFile("tests/core/io/fixtures/morph.fbx");
        Groomed groomed(meshMember(morph), R"("strands": 10)");
        COIF_NEAR(shownMesh(groomed.session).bounds.max.y, 1.75, 1e-4);
        changeMesh(groomed.session, R"("blendShapes": {"Tall": 0})");
        COIF_NEAR(shownMesh(groomed.session).bounds.max.y, 1.7, 1e-4);

        // Assimp reports a weight of 1 for this file too.
        QByteArray off = readFile(morph);
        const QByteArray key = "DeformPercentD";
        QVERIFY(off.contains(key));
        off.replace(off.indexOf(key) + key.size(), sizeof(double), QByteArray(sizeof(double), '\0'));
        COIF_NEAR(importMesh({written(newPath("FBX"), off)}, Progress()).mesh.bounds.max.y, 170, 0.01);

        for (const vec2 percentAndLift : {vec2(0, 0), vec2(20, 0.5), vec2(70, 5.5), vec2(100, 10)}) {
            const QString path = written(newPath("fbx"), liftedTriangleFbx(1, percentAndLift.x));
            COIF_NEAR(importMesh({path}, Progress()).mesh.bounds.max.y, percentAndLift.y, 1e-5);
        }
    }

    void damagedFbxRecordsEndTheReading() {
        QRandomGenerator random(8);
        for (const QByteArray& whole :
             {readFile(sourceFile("tests/core/io/fixtures/morph.fbx")), liftedTriangleFbx(1, 0)}) {
            QVERIFY(!parseFbx(whole).child("Connections").children.empty());
            for (int round = 0; round < 100; ++round) {
                QByteArray bytes = whole.first(1 + random.bounded(whole.lastIndexOf("Connections")));
                for (int hit = 0; hit < 10; ++hit)
                    bytes[random.bounded(bytes.size())] = char(random.bounded(256));
                QVERIFY(parseFbx(bytes).child("Connections").children.empty());
            }
        }
    }

    void aDeclaredUnitIsAppliedOnce() {
        Session session;
        const QString centimetres = pinnedFile("centimetres.fbx");
        const QString inches = written(newPath("fbx"), liftedTriangleFbx(2.54, 0));
        const auto scaleOf = [&](const QString& name) {
            return session.document().find(name)->transform.scale.x;
        };
        const auto scaleWith = [&](const QString& source, const QString& entity = "A") {
            changeMesh(session, R"("source": )" + inQuotes(source), entity);
            return scaleOf(entity);
        };
        run(session, "entity_create", R"({"name": "A", )" + meshMember(inches) + "}");
        QCOMPARE(scaleOf("A"), 0.0254f);
        QCOMPARE(scaleWith(centimetres), 0.01f);
        QCOMPARE(scaleWith(pinnedFile("posed.fbx")), 0.01f);
        run(session, "entity_create", R"({"name": "Cap", "parent": "A", )" + meshMember(centimetres) + "}");
        QCOMPARE(scaleOf("Cap"), 1.0f);
        QCOMPARE(scaleWith(pinnedFile("morph.gltf")), 1.0f);
        QCOMPARE(scaleWith(centimetres), 0.01f);
        QCOMPARE(scaleWith(pinnedFile("udim.obj")), 0.01f);
        QCOMPARE(scaleWith(centimetres), 0.01f);

        run(session, "entity_create", R"({"name": "B", "scale": 0.02, )" + meshMember(centimetres) + "}");
        QCOMPARE(scaleOf("B"), 0.02f);
        QCOMPARE(scaleWith(inches, "B"), 0.02f);
        run(session, "entity_create", R"({"name": "Group", "scale": 0.01})");
        run(session, "entity_create", R"({"name": "C", "parent": "Group", )" + meshMember(centimetres) + "}");
        QCOMPARE(scaleOf("C"), 1.0f);
    }

    void aRelocatedFileKeepsItsRestPose() {
        Groomed groomed(meshMember(pinnedFile("posed.fbx")) + R"(, "restPose": "saved")", R"("strands": 10)");
        const auto restPoseWith = [&](const QString& source) {
            changeMesh(groomed.session, R"("source": )" + inQuotes(source));
            return std::get<MeshFile>(groomed.session.document().find("A")->mesh->source).restPose;
        };
        const QTemporaryDir elsewhere;
        QVERIFY(restPoseWith(written(elsewhere.filePath("posed.fbx"), readFile(pinnedFile("posed.fbx")))) ==
                RestPose::Saved);
        QVERIFY(restPoseWith(pinnedFile("centimetres.fbx")) == RestPose::Bind);
    }

    void hairOnATurnedHeadIsCarriedToTheBindPose() {
        Groomed groomed(meshMember(bentArm()) + R"(, "restPose": "saved")",
                        R"("strands": 200, "length": 0.01, "facing": "+x")");
        const QString path = newPath("abc");
        run(groomed.session, "groom_export",
            R"({"entity": "A", "units": "m", "curves": "strands", "for": "unity", "path": )" +
                inQuotes(path) + "}");
        changeMesh(groomed.session, R"("restPose": "bind")");
        QCOMPARE_LT(
            furthestFrom(shownMesh(groomed.session), firstPointsOf(readStrands(path, Progress()).strands)),
            1e-3f);
    }

    void paintSurvivesAChangeOfRestPose() {
        Groomed groomed(meshMember(bentArm()) + R"(, "restPose": "saved")",
                        R"("strands": 2000, "length": 0.01)");
        const vec3 tip = arm::posedPosition((arm::rings - 1) * arm::sides, 40);
        groomed.session.run(
            "map_paint",
            {{"entity", "A"}, {"points", Json::array({toJson(tip)})}, {"radius", 0.15}, {"value", 0}},
            Progress());
        changeMesh(groomed.session, R"("restPose": "bind")");
        const std::vector<vec3> roots = firstPointsOf(groomed.strands());
        QCOMPARE_GT(roots.size(), 1000u);
        QCOMPARE_LT(furthestFrom(shownMesh(groomed.session), roots), 1e-5f);
        for (const vec3 root : roots)
            QCOMPARE_GT(glm::distance(root, vec3(0, 0.4f, arm::radius)), 0.04f);
    }

    void anOldProjectsHairReachesEnginesOnTheBindPose() {
        Session session;
        session.open(pinnedFile("mesh_posed_fbx.coif"));
        const Mesh saved = shownMesh(session);
        const Mesh bound = importMesh({pinnedFile("posed.fbx")}, Progress()).mesh;
        QCOMPARE_GT(furthestFrom(bound, saved.positions), 10.0f);
        const auto exported = [&](const QString& extension, const QString& more) {
            QString path = newPath(extension);
            run(session, "groom_export",
                R"({"entity": "Body", "path": )" + inQuotes(path) + ", " + more + "}");
            return path;
        };
        const auto rootsFor = [&](const QString& target, const QString& extension) {
            const QString more = R"("units": "m", "curves": "strands", "for": )" + inQuotes(target);
            return firstPointsOf(readStrands(exported(extension, more), Progress()).strands);
        };
        QCOMPARE_LT(furthestFrom(saved, rootsFor("blender", "obj")), 1e-3f);
        QCOMPARE_LT(furthestFrom(bound, rootsFor("tressfx", "tfx")), 1e-3f);
        for (const QString target : {"unreal", "unity"})
            QCOMPARE_LT(furthestFrom(bound, rootsFor(target, "abc")), 1e-3f);

        const GltfFile rig(exported("glb", R"("as": "rig", "mesh": "ribbons", "strands": 200, "chains": 4)"));
        QCOMPARE_LT(furthestFrom(bound, rig.attribute<vec3>("POSITION")), 0.03f);
        QCOMPARE_LT(furthestFrom(bound, rig.skinned()), 0.03f);
        // The file binds the skin to an upright bone, 140 cm up and scaled by 100.
        const mat4 bone = glm::inverse(rig.values<mat4>(rig.json["skins"][0]["inverseBindMatrices"]).at(0));
        QCOMPARE_LT(glm::distance(transformPoint(bone, {0, 1, 0}), vec3(0, 240, 0)), 0.01f);
        const vec3 chainRoot = rig.nodeMatrices()[rig.json["skins"][0]["joints"][1].get<std::size_t>()][3];
        QCOMPARE_LT(furthestFrom(bound, std::array{chainRoot}), 0.03f);

        changeMesh(session, R"("restPose": "bind")", "Body");
        QCOMPARE_LT(furthestFrom(bound, shownMesh(session).positions), 1e-3f);
    }

    void objNamesAreWholeWithAnyLineEnd() {
        for (const QByteArray end : {"\n", "\r\n", "\r"}) {
            QByteArray obj = "# a small mesh\no Skin patch\nv 0 0 0\nv .5 0 0\nv 0 1 0\nf 1 2 3\n";
            const QString path = written(newPath("obj"), obj.replace('\n', end));
            const Mesh mesh = importMesh({path}, Progress()).mesh;
            QCOMPARE(mesh.parts.at(0).name, "Skin patch");
            QCOMPARE(mesh.bounds.max, vec3(0.5f, 1, 0));
            QCOMPARE(importMesh({path, {"Skin"}}, Progress()).mesh.triangles.size(), 1u);
        }
    }
};

const Registration characterFileTest(runHeadless<CharacterFileTest>);
#include "character_file_test.moc"

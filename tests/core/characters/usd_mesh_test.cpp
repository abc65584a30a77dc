#include "core/io/meshes/usd_meshes.h"
#include "tests/core/characters/posing.h"
#include "tests/support/registration.h"

using namespace coif;
using namespace coif::test;

namespace {

/// A square from y = 0 to 2. Between frames 10 and 34 its top turns 90 degrees about Z at y = 1, and a blend
/// shape moves one of its top corners 1 along Z.
const QByteArray usdFlag = R"(#usda 1.0
(
    startTimeCode = 10
    endTimeCode = 34
    timeCodesPerSecond = 24
    metersPerUnit = 0.01
)
def SkelRoot "Root" {
    def Skeleton "Bones" (prepend apiSchemas = ["SkelBindingAPI"]) {
        uniform token[] joints = ["Foot", "Foot/Top"]
        uniform matrix4d[] bindTransforms = [((1,0,0,0),(0,1,0,0),(0,0,1,0),(0,0,0,1)),
                                             ((1,0,0,0),(0,1,0,0),(0,0,1,0),(0,1,0,1))]
        uniform matrix4d[] restTransforms = [((1,0,0,0),(0,1,0,0),(0,0,1,0),(0,0,0,1)),
                                             ((1,0,0,0),(0,1,0,0),(0,0,1,0),(0,1,0,1))]
        rel skel:animationSource = </Root/Bones/Wave>
        def SkelAnimation "Wave" {
            uniform token[] joints = ["Foot/Top"]
            float3[] translations = [(0, 1, 0)]
            half3[] scales = [(1, 1, 1)]
            quatf[] rotations.timeSamples = {10: [(1, 0, 0, 0)], 34: [(0.70710678, 0, 0, 0.70710678)]}
            uniform token[] blendShapes = ["Lean"]
            float[] blendShapeWeights.timeSamples = {10: [0], 34: [1]}
        }
    }
    def Mesh "Flag" (prepend apiSchemas = ["SkelBindingAPI"]) {
        uniform token subdivisionScheme = "none"
        point3f[] points = [(0, 0, 0), (2, 0, 0), (2, 2, 0), (0, 2, 0)]
        int[] faceVertexCounts = [4]
        int[] faceVertexIndices = [0, 1, 2, 3]
        int[] primvars:skel:jointIndices = [0, 0, 1, 1] (elementSize = 1; interpolation = "vertex")
        float[] primvars:skel:jointWeights = [1, 1, 1, 1] (elementSize = 1; interpolation = "vertex")
        rel skel:skeleton = </Root/Bones>
        uniform token[] skel:blendShapes = ["Lean"]
        rel skel:blendShapeTargets = </Root/Flag/Lean>
        def BlendShape "Lean" {
            uniform vector3f[] offsets = [(0, 0, 1)]
            uniform int[] pointIndices = [2]
        }
    }
}
)";

/// A cube from -1 to 1. USD takes a mesh for a Catmull-Clark surface unless it is told otherwise.
QByteArray usdCube(const QByteArray& more) {
    return R"(#usda 1.0
def Mesh "Cube" {
    point3f[] points = [(-1,-1,1), (1,-1,1), (1,1,1), (-1,1,1), (-1,-1,-1), (1,-1,-1), (1,1,-1), (-1,1,-1)]
    int[] faceVertexCounts = [4, 4, 4, 4, 4, 4]
    int[] faceVertexIndices = [0,1,2,3, 5,4,7,6, 1,5,6,2, 4,0,3,7, 3,2,6,7, 4,5,1,0]
)" + more + "\n}\n";
}

} // namespace

class UsdMeshTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase() {
        if (!qEnvironmentVariableIsSet("COIF_USD_MODULE"))
            QSKIP("This platform's build has no OpenUSD");
    }

    void jointsAndBlendShapesFollowTheirFormula() {
        Session session;
        run(session, "entity_create",
            "{" + meshOption(written(m_folder.filePath("flag.USDA"), usdFlag)) + "}");
        const Json entity = run(session, "scene_info")["entities"][0];
        QCOMPARE(text(entity["blendShapes"].at(0)["name"]), "Lean");
        QCOMPARE(entity["clips"].at(0)["firstFrame"].get<double>(), 10);
        for (const float seconds : {0.0f, 0.3f, 1.0f}) {
            const auto onTop = [&](vec3 point) {
                return 0.01f * (vec3(0, 1, 0) + glm::angleAxis(0.5f * pi * seconds, vec3(0, 0, 1)) * point);
            };
            QCOMPARE_LT(gapBetween(meshAt(session, seconds).positions,
                                   {vec3(0), {0.02f, 0, 0}, onTop({2, 1, seconds}), onTop({0, 1, 0})}),
                        2e-8f);
        }
    }

    void aRealCharacterIsSkinnedAsOpenUsdSkinsIt() {
        const QString path = dataFile("rigged/usd_elephant.usdc");
        COIF_REQUIRE_DATA(path);
        Session session;
        run(session, "entity_create", "{" + meshOption(path) + R"(, "scale": 1, "subdivision": 0})");
        QCOMPARE_GT(momentOf(session).meshes.at(0).rig->joints.size(), 27u);
        const formats::PolygonScene theirs = readUsdPolygons(path, true);
        for (std::size_t frame = 0; frame < theirs.cacheSeconds.size();
             frame += theirs.cacheSeconds.size() / 7) {
            std::vector<vec3> expected;
            for (const formats::PolygonObject& object : theirs.objects)
                std::ranges::copy(object.pointsAt(frame), std::back_inserter(expected));
            const Mesh mesh = meshAt(session, theirs.cacheSeconds[frame] - theirs.startSeconds);
            QCOMPARE_LT(gapBetween(mesh.positions, expected), 1e-6f * glm::length(mesh.bounds.size()));
        }
    }

    /// Halstead, Kass and DeRose (1993) give the limit of a point from its ring of neighbours.
    void aCageIsSmoothedToItsLimitSurface() {
        const auto reach = [](const Mesh& mesh, vec3 way) {
            return glm::dot(std::ranges::max(mesh.positions, {}, [&](vec3 p) { return glm::dot(p, way); }),
                            way);
        };
        const QString path = written(m_folder.filePath("cube.usda"), usdCube({}));
        for (const std::optional<int> levels : {std::optional<int>(), {1}, {3}}) {
            const Mesh mesh = importMesh({.path = path, .subdivision = levels}, {}).mesh;
            QCOMPARE(mesh.triangles.size(), 12u << 2 * levels.value_or(2));
            COIF_NEAR(reach(mesh, {1, 0, 0}), 68.0 / 81, 1e-6);
            COIF_NEAR(reach(mesh, vec3(1)), 3 * 0.5, 1e-6);
        }
        QCOMPARE(reach(importMesh({.path = path, .subdivision = 0}, {}).mesh, vec3(1)), 3.0f);
        const QString sharp = written(m_folder.filePath("sharp.usda"),
                                      usdCube("int[] cornerIndices = [2]\nfloat[] cornerSharpnesses = [10]"));
        COIF_NEAR(reach(importMesh({sharp}, {}).mesh, vec3(1)), 3, 1e-6);
    }

    void movingPointsPlayAndAChangeOfTopologyIsRefused() {
        const QByteArray start = R"(#usda 1.0
def Mesh "Sail" {
    uniform token subdivisionScheme = "none"
    int[] faceVertexCounts = [3]
    point3f[] points.timeSamples = {1: [(0,0,0), (1,0,0), (0,1,0)], 25: [(0,0,0), (1,0,0), (0,1,4)]}
)";
        Session session;
        const QString path =
            written(m_folder.filePath("sail.usda"), start + "int[] faceVertexIndices = [0,1,2]\n}\n");
        run(session, "entity_create", "{" + meshOption(path) + R"(, "scale": 1})");
        COIF_NEAR(meshAt(session, 0.25).bounds.max.z, 1, 1e-6);
        written(m_folder.filePath("torn.usda"),
                start + "int[] faceVertexIndices.timeSamples = {1: [0,1,2], 13: [0,2,1]}\n}\n");
        COIF_REFUSED(importMesh({m_folder.filePath("torn.usda")}, {}), "changes at frame 13,");
    }

    void badFilesAreRefusedByName() {
        for (const QByteArray& bytes :
             {usdFlag.first(300), QByteArray("#usda 1.0\n"), usdCube({}).replace("4,5,1,0", "4,5,1,80")})
            COIF_REFUSED(importMesh({written(m_folder.filePath("bad.usda"), bytes)}, {}), "bad.usda");
    }
};

const Registration usdMeshTest(runHeadless<UsdMeshTest>);
#include "usd_mesh_test.moc"

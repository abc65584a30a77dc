#include "core/io/disk/files.h"
#include "tests/support/character.h"
#include "tests/support/commands.h"
#include "tests/support/registration.h"

#include <QTemporaryDir>

#include <map>
#include <optional>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <csignal>
#include <sys/resource.h>
#endif

using namespace coif;
using namespace coif::test;

/// No output replaces a file that the project reads, and a change to any of those is taken in.
class ProjectInputsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<Session> m_session;

    QString path(const QString& name) const { return m_folder->filePath(name); }
    Json call(const QString& name, const QString& arguments) { return run(*m_session, name, arguments); }

    std::map<QString, QByteArray> contents() const {
        std::map<QString, QByteArray> files;
        for (const QString& name : QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden))
            files[name] = readFile(path(name));
        return files;
    }

    /// As the next "coif call" finds it, with nothing read yet.
    void reopen() {
        m_session->save(path("scene.coif"));
        m_session.emplace().open(path("scene.coif"));
    }

    std::shared_ptr<const GrownScene> scene() { return m_session->grower().scene(m_session->document(), {}); }
    QColor skinColor() {
        const QImage texture = scene()->meshes.at(0).mesh->parts.at(0).texture;
        return texture.isNull() ? QColor() : texture.pixelColor(0, 0);
    }

private Q_SLOTS:
    void init() {
        m_session.emplace().openOrStart(m_folder.emplace().path());
        writeObjCharacter(m_folder->path());
        writeGltfCharacter(m_folder->path());
        call("entity_create", R"({"name": "Hero", "mesh": "body.obj"})");
        call("entity_create", R"({"name": "Prop", "mesh": "body.gltf"})");
        call("groom_create",
             R"({"entity": "Hero", "overrides": {"strands": 60, "guides": 8, "segments": 4}})");
    }

    void anOutputOverAnInputIsRefused_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* command, const QString& members,
                            const char* cause) {
            QTest::newRow(name) << QString(command) << members << QString(cause);
        };
        const QString cards = R"("as": "cards", "atlasSize": 256, "triangles": 400, "levels": 1, )";
        row("source", "groom_export", R"("path": "wig.groom.json")",
            "it is the strand file of “Own” on “Wig”");
        row("dry run", "groom_export", R"("path": "x/../wig.groom.json", "dryRun": true)", "“Wig”");
        row("mesh", "groom_export", R"("path": "body.obj")", "it is the mesh of “Hero”");
        row("project", "groom_export", R"("path": "scene.coif")", "it is the project");
        row("mtl", "groom_export", R"("as": "ribbons", "path": "hero.obj")",
            "hero.mtl: the mesh of “Hero” uses");
        row("mtl in a dry run", "groom_export", R"("as": "ribbons", "path": "hero.obj", "dryRun": true)",
            "hero.mtl");
        row("bin", "groom_export", R"("as": "ribbons", "path": "tête 1.gltf")",
            "1.bin: the mesh of “Prop” uses");
        row("texture", "groom_export", cards + R"("path": "hero.glb")", "hero_color.png: the mesh of “Hero”");
        row("map over a texture", "map_export", R"("map": "length", "path": "hero_color.png")",
            "“Hero” uses");
        row("map over a normal map", "map_export", R"("map": "length", "path": "hero_normal.png")",
            "“Hero” uses");
        row("map over a mesh", "map_export", R"("map": "length", "path": "body.gltf")", "the mesh of “Prop”");
        row("map over the sky", "map_export", R"("map": "length", "path": "sky.png")", "the sky");
        row("preset", "preset_save", R"("path": "wig.groom.json", "overwrite": true)", "“Wig”");
    }
    void anOutputOverAnInputIsRefused() {
        QFETCH(QString, command);
        QFETCH(QString, members);
        QFETCH(QString, cause);
        call("groom_export", R"({"entity": "Hero", "path": "wig.groom.json"})");
        call("entity_create", R"({"name": "Wig"})");
        call("groom_create",
             R"({"entity": "Wig", "name": "Own", "overrides": {"source": "wig.groom.json"}})");
        if (members.contains("sky"))
            edit(*m_session, "environment_update", R"({"hdri": "sky.png"})");
        for (const char* earlier : {"sky.png", "hero.obj", "hero.glb"})
            written(path(earlier), "earlier");
        reopen();

        const auto before = contents();
        COIF_REFUSED(call(command, R"({"entity": "Hero", )" + members + '}'), cause);
        QVERIFY(contents() == before);
    }

    void whatIsNoLongerUsedMayBeReplaced() {
        const QString map = R"({"entity": "Hero", "map": "length", "size": 8, "path": "hero_normal.png"})";
        COIF_REFUSED(call("map_export", map), "uses it");
        written(path("hero.mtl"), "newmtl skin\nmap_Kd hero_color.png\n");
        call("map_export", map);
        call("map_export", map);
        QCOMPARE(QImage(path("hero_normal.png")).width(), 8);
    }

    void aBrokenMeshKeepsItsSideFiles() {
        written(path("body.gltf"), "{");
        COIF_REFUSED(call("groom_export", R"({"entity": "Hero", "as": "ribbons", "path": "tête 1.gltf"})"),
                     "“Prop”");
        call("groom_export", R"({"entity": "Hero", "path": "a.hair"})");
    }

    void aProjectIsNotSavedOverItsOwnFiles() {
        const auto before = contents();
        COIF_REFUSED(m_session->save(path("body.obj")), "it is the mesh of “Hero”");
        COIF_REFUSED(m_session->save(path("hero.mtl")), "“Hero” uses it");
        QVERIFY(contents() == before);
    }

    void aChangedTextureOrMaterialIsReadAgain() {
        const auto first = scene();
        QCOMPARE(scene()->meshes.at(0).mesh, first->meshes.at(0).mesh);
        QCOMPARE(skinColor(), QColor(Qt::red));
        paintTexture(path("hero_color.png"), Qt::green);
        QCOMPARE(skinColor(), QColor(Qt::green));
        QCOMPARE(scene()->meshes.at(1).mesh, first->meshes.at(1).mesh);
        // Hair may take its colour from the skin that it grew on.
        QVERIFY(scene()->grooms.at(0).geometry != first->grooms.at(0).geometry);

        written(path("hero.mtl"), "newmtl skin\nmap_Kd C:\\art\\later.png\n");
        QCOMPARE(skinColor(), QColor());
        paintTexture(path("later.png"), Qt::yellow);
        QCOMPARE(skinColor(), QColor(Qt::yellow));
        QVERIFY(QFile::remove(path("hero.mtl")));
        QCOMPARE(skinColor(), QColor());
        written(path("hero.mtl"), "newmtl skin\nmap_Kd hero_normal.png\n");
        QCOMPARE(skinColor(), QColor(Qt::blue));
    }

    void aChangedBufferIsReadAgain() {
        const auto height = [&] { return scene()->meshes.at(1).mesh->positions.at(0).y; };
        QCOMPARE(height(), 0.0f);
        writeTriangleBuffer(m_folder->path(), 2, 4);
        QCOMPARE(height(), 2.0f);
        written(path("tête 1.bin"), "cut");
        QVERIFY(scene()->problems.join(' ').contains("body.gltf"));
        writeTriangleBuffer(m_folder->path(), 3, 8);
        QCOMPARE(height(), 3.0f);
    }

    void theLayersOfAUsdSourceAreInputs() {
        if (!qEnvironmentVariableIsSet("COIF_USD_MODULE"))
            QSKIP("Coif was built without OpenUSD");
        call("groom_export", R"({"entity": "Hero", "path": "layer.usda"})");
        written(path("shot.usda"), "#usda 1.0\n(\nmetersPerUnit = 1\nsubLayers = [@./layer.usda@]\n)\n");
        call("entity_create", R"({"name": "Wig"})");
        call("groom_create", R"({"entity": "Wig", "overrides": {"source": "shot.usda"}})");
        reopen();
        COIF_REFUSED(call("groom_export", R"({"entity": "Hero", "path": "layer.usda"})"), "“Wig” uses it");

        QCOMPARE(scene()->grooms.at(1).strandCount(), 60u);
        call("groom_export", R"({"entity": "Hero", "path": "fewer.usda", "strands": 20})");
        written(path("layer.usda"), readFile(path("fewer.usda")));
        QCOMPARE(scene()->grooms.at(1).strandCount(), 20u);
    }

    void aLinkToTheProjectFindsItsMeshes() {
#ifdef Q_OS_UNIX
        m_session->save(path("scene.coif"));
        const QByteArray saved = readFile(path("scene.coif"));
        QVERIFY(QDir().mkpath(path("desk/top")) &&
                QFile::link(path("scene.coif"), path("desk/top/now.coif")));
        QCOMPARE(m_session.emplace().open(path("desk/top/now.coif")), QStringList());
        QCOMPARE(skinColor(), QColor(Qt::red));
        m_session->save(m_session->projectPath());
        QVERIFY(QFileInfo(path("desk/top/now.coif")).isSymLink());
        QCOMPARE(readFile(path("scene.coif")), saved);
        COIF_REFUSED(call("groom_export", R"({"entity": "Hero", "path": "../../scene.coif"})"),
                     "the project");

        // An asset store moves the file away, and leaves a link in its place.
        QVERIFY(QFile::rename(path("scene.coif"), path("desk/3f9a")) &&
                QFile::link(path("desk/3f9a"), path("scene.coif")));
        QCOMPARE(m_session.emplace().open(path("scene.coif")), QStringList());
        QCOMPARE(skinColor(), QColor(Qt::red));
#else
        QSKIP("QFile::link makes shortcuts here, not links");
#endif
    }

    void aFullDiskIsNamedAsTheCause() {
#ifdef Q_OS_UNIX
        const auto before = contents();
        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
        const rlimit full{40, usual.rlim_max};
        for (const QString name : {"a.png", "a.bmp", "a.jpg", "a.ply", "a.glb"}) {
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &full);
            const QString message = refusal([&] {
                call("map_export", "{\"entity\": \"Hero\", \"map\": \"length\", \"size\": 256, \"path\": \"" +
                                       name + "\"}");
            });
            setrlimit(RLIMIT_FSIZE, &usual);
            std::signal(SIGXFSZ, handler);
            QCOMPARE(message, "Cannot write " + path(name) + ": " + qt_error_string(EFBIG) + '.');
        }
        QVERIFY(contents() == before);
#else
        QSKIP("It needs a limit on the size of files");
#endif
    }
};

const Registration projectInputsTest(runHeadless<ProjectInputsTest>);
#include "project_inputs_test.moc"

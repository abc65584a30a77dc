#include "core/groom/evaluate/strand_colors.h"
#include "core/groom/grown/map_values.h"
#include "core/storage/project/presets.h"
#include "tests/support/registration.h"
#include "tests/support/strokes.h"

#include <QImage>
#include <QTemporaryDir>

using namespace coif;
using namespace coif::test;

class DyeAndNamedMapsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_hardDab = R"("radius": 0.1, "falloff": 0, )";
    const QString m_blackHair = standing + R"(, "melanin": 0.97, "colorVariation": 0)";

    QString pathMember(const char* name) const { return R"("path": )" + inQuotes(m_folder.filePath(name)); }
    static PaintAndSculpt paintOf(Groomed& groomed) {
        return groomed.session.document().find("A")->grooms[0].paintAndSculpt;
    }
    static float valueAt(Groomed& groomed, const QString& map, vec3 point) {
        const GrownGroom grown = groomed.grown();
        const TrianglePoint place = grown.geometry->surface->tree().closest(point).value();
        return mapValue(grown, MapId::fromName(map), place.triangle, place.barycentric);
    }
    static vec4 dyeNear(Groomed& groomed, vec3 point) {
        const GrownGroom grown = groomed.grown();
        const TrianglePoint place = grown.geometry->surface->tree().closest(point).value();
        return dyeAt(grown.geometry->paintAndSculpt.dye, place.triangle, place.barycentric);
    }
    /// How far the points of the strands that are rooted within 8 cm of `centre` are from a colour, at most.
    static float missNear(Groomed& groomed, vec3 centre, vec3 color) {
        const Strands strands = groomed.strands();
        const BulkVector<vec3> colors = pointColors(groomed.grown(), strands, std::nullopt);
        std::optional<float> miss;
        for (std::size_t i = 0; i < strands.count(); ++i) {
            for (uint32_t k = strands.offsets[i];
                 k < strands.offsets[i + 1] && glm::distance(strands.strand(i)[0], centre) < 0.08f; ++k)
                miss = std::max(miss.value_or(0), glm::distance(colors[k], color));
        }
        return miss.value();
    }

private Q_SLOTS:
    void aNamedMapIsZeroUntilPaintedAndRegrowsNothing() {
        Groomed groomed(flatGround, standing);
        const auto before = groomed.grown().geometry;
        onGroom(groomed, "map_create", R"("name": "Mèche")");
        QCOMPARE(valueAt(groomed, "Mèche", vec3(0)), 0.0f);
        stroke(groomed, "map_paint", {vec3(0)}, m_hardDab + R"("map": "Mèche", "value": 0.75)");
        QCOMPARE(valueAt(groomed, "Mèche", {0.09f, 0, 0}), 0.75f);
        QCOMPARE(valueAt(groomed, "Mèche", {0.13f, 0, 0}), 0.0f);
        const auto after = groomed.grown().geometry;
        QVERIFY(after != before && after->roots == before->roots && after->guides == before->guides &&
                after->binding == before->binding);
        QCOMPARE_GT(after->paintAndSculpt.bytesBeyond(before->paintAndSculpt), 1000u);

        onGroom(groomed, "map_export", R"("map": "Mèche", )" + pathMember("mask.png"));
        onGroom(groomed, "map_invert", R"("map": "Mèche")");
        QCOMPARE(valueAt(groomed, "Mèche", vec3(0)), 0.25f);
        QCOMPARE(valueAt(groomed, "Mèche", {0.3f, 0, 0}), 1.0f);
        onGroom(groomed, "map_create", R"("name": "Copy")");
        onGroom(groomed, "map_import", R"("map": "Copy", )" + pathMember("mask.png"));
        COIF_NEAR(valueAt(groomed, "Copy", vec3(0)), 0.75, 0.01);
        onGroom(groomed, "map_delete", R"("name": "Mèche")");
        QCOMPARE(text(onGroom(groomed, "groom_info")["grooms"][0]["maps"]), R"(["Copy"])");
    }

    void badNamesAndValuesAreRefused() {
        Groomed groomed(flatGround, standing);
        onGroom(groomed, "map_create", R"("name": "Streaks")");
        for (const QString name : {"Streaks", "density", "dye", " "})
            COIF_REFUSED(onGroom(groomed, "map_create", R"("name": )" + inQuotes(name)), "no other map");
        COIF_REFUSED(onGroom(groomed, "map_delete", R"("name": "length")"), "built in");
        COIF_REFUSED(onGroom(groomed, "map_delete", R"("name": "Streak")"), "Streaks");
        COIF_REFUSED(onGroom(groomed, "map_fill", R"("map": "Streak")"), "Streaks");
        COIF_REFUSED(onGroom(groomed, "map_fill", R"("map": "Streaks", "value": 2)"), "value");
        COIF_REFUSED(onGroom(groomed, "map_fill", R"("map": "Streaks", "color": [1, 0, 0])"), "dye");
        COIF_REFUSED(onGroom(groomed, "map_fill", R"("map": "dye")"), "color");
        COIF_REFUSED(onGroom(groomed, "map_export", R"("map": "dye", )" + pathMember("a.ply")), "picture");
    }

    void bothOutliveSavingPresetsAndAnotherMesh() {
        Groomed groomed(flatGround, standing);
        onGroom(groomed, "map_create", R"("name": "Mask")");
        onGroom(groomed, "map_create", R"("name": "Unpainted")");
        stroke(groomed, "map_paint", {{0.2f, 0, 0.2f}}, m_hardDab + R"("map": "Mask")");
        stroke(groomed, "map_paint", {{0.2f, 0, 0.2f}}, m_hardDab + R"("map": "dye", "color": [1, 0, 0])");
        const PaintAndSculpt painted = paintOf(groomed);
        onGroom(groomed, "preset_save", pathMember("dyed.json"));
        QVERIFY(findPreset(m_folder.filePath("dyed.json")).paintAndSculpt == painted);
        QVERIFY(onGroom(groomed, "preset_apply", R"("preset": "fur_short")")["warnings"].empty());
        QVERIFY(paintOf(groomed).namedMaps == painted.namedMaps && paintOf(groomed).dye == painted.dye);

        Groomed other(meshMember(m_folder.filePath("other.obj"),
                                 "v -.5 0 -.5\nv -.5 0 .5\nv .5 0 .5\nv .5 0 -.5\nv 0 "
                                 "0 0\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n"),
                      standing);
        stroke(other, "map_paint", {vec3(0)}, m_hardDab + R"("map": "length", "value": 2)");
        const QString preset = R"("preset": )" + inQuotes(m_folder.filePath("dyed.json"));
        onGroom(other, "preset_apply", preset + R"(, "keepWork": true)");
        QCOMPARE(valueAt(other, "length", vec3(0)), 2.0f);
        QCOMPARE(valueAt(other, "Mask", {0.2f, 0, 0.2f}), 1.0f);
        QCOMPARE(valueAt(other, "Mask", vec3(0)), 0.0f);
        onGroom(other, "preset_apply", preset);
        QCOMPARE(dyeNear(other, {0.2f, 0, 0.2f}), vec4(1, 0, 0, 1));
    }

    void dyeGivesItsColourToAnyHair() {
        const vec3 teal(0.05f, 0.5f, 0.6f);
        for (const QString fields :
             {"", R"(, "dye": [1, 0.4, 0.7], "grey": 0.5)",
              R"(, "shading": "stylised", "rootColor": [0.2, 0, 0], "tipColor": [0.2, 0, 0])"}) {
            Groomed groomed(flatGround, m_blackHair + fields);
            const auto binding = groomed.grown().geometry->binding;
            stroke(groomed, "map_paint", {vec3(0)}, m_hardDab + R"("map": "dye", "color": [0.05, 0.5, 0.6])");
            QVERIFY(groomed.grown().geometry->binding == binding);
            QCOMPARE_LT(missNear(groomed, vec3(0), teal), 0.01f);
            QCOMPARE_GT(missNear(groomed, {0.3f, 0, 0}, teal), 0.5f);
        }
    }

    void dyeIsErasedAndSmoothedWithoutTurningBlack() {
        Groomed groomed(flatGround, m_blackHair);
        onGroom(groomed, "map_fill", R"("map": "dye", "color": [1, 0.216, 0])");
        stroke(groomed, "map_paint", {vec3(0)}, m_hardDab + R"("map": "dye", "mode": "erase")");
        QCOMPARE(dyeNear(groomed, {0.095f, 0, 0}).w, 0.0f);
        stroke(groomed, "map_paint", {{0.1f, 0, 0}}, m_hardDab + R"("map": "dye", "mode": "smooth")");
        const vec4 edge = dyeNear(groomed, {0.105f, 0, 0});
        COIF_NEAR(edge.w, 0.5, 0.2);
        COIF_NEAR(glm::distance(vec3(edge), vec3(1, 0.502f, 0)), 0, 0.02);
        onGroom(groomed, "map_invert", R"("map": "dye")");
        COIF_NEAR(glm::distance(dyeNear(groomed, {0.4f, 0, 0}), vec4(0, 0.498f, 1, 1)), 0, 0.01);
        onGroom(groomed, "map_clear", R"("map": "dye")");
        QVERIFY(paintOf(groomed).isEmpty());
    }

    void dyeTravelsAsAColourPicture() {
        Groomed groomed(flatGround, m_blackHair);
        stroke(groomed, "map_paint", {vec3(0)},
               m_hardDab + R"("map": "dye", "color": [0.01444, 0.21586, 0.52712], "strength": 0.6)");
        onGroom(groomed, "map_export", R"("map": "dye", "size": 64, )" + pathMember("dye.png"));
        const QImage picture(m_folder.filePath("dye.png"));
        QCOMPARE(picture.pixelColor(32, 32), QColor(0x20, 0x80, 0xc0, 153));
        QCOMPARE(picture.pixelColor(5, 5).alpha(), 0);

        // Only the alpha has any detail.
        QImage spot(64, 64, QImage::Format_ARGB32);
        for (int i = 0; i < 64 * 64; ++i)
            spot.setPixel(i % 64, i / 64, qRgba(255, 0, 255, picture.pixelColor(i % 64, i / 64).alpha()));
        QVERIFY(spot.save(m_folder.filePath("spot.png")) && spot.save(m_folder.filePath("opaque.bmp")));
        onGroom(groomed, "map_import", R"("map": "dye", )" + pathMember("spot.png"));
        COIF_NEAR(glm::distance(dyeNear(groomed, {0.07f, 0, 0}), vec4(1, 0, 1, 0.6f)), 0, 0.01);
        QCOMPARE(dyeNear(groomed, {0.14f, 0, 0}).w, 0.0f);
        onGroom(groomed, "map_import", R"("map": "dye", )" + pathMember("opaque.bmp"));
        QCOMPARE(dyeNear(groomed, {0.14f, 0, 0}), vec4(1, 0, 1, 1));
    }

    void aFilesStrandsTakeBothOnTheirMesh() {
        Groomed grown(flatGround, standing);
        onGroom(grown, "groom_export", pathMember("lawn.hair"));
        const QString source = R"("source": )" + inQuotes(m_folder.filePath("lawn.hair"));
        Groomed groomed(flatGround, source);
        onGroom(groomed, "map_create", R"("name": "Mask")");
        stroke(groomed, "map_paint", {{0.2f, 0, 0.2f}}, m_hardDab + R"("map": "Mask")");
        stroke(groomed, "map_paint", {{0.2f, 0, 0.2f}}, m_hardDab + R"("map": "dye", "color": [0, 0, 1])");
        COIF_REFUSED(onGroom(groomed, "map_fill", R"("map": "length")"), "sourceAsGuides");

        const QString revised = written(
            m_folder.filePath("revised.obj"),
            "v -.5 0 -.5\nv -.5 0 .5\nv .5 0 .5\nv .5 0 -.5\nv 0 0 0\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n");
        onGroom(groomed, "entity_update", R"("components": {"mesh": {"source": )" + inQuotes(revised) + "}}");
        QCOMPARE(valueAt(groomed, "Mask", {0.2f, 0, 0.2f}), 1.0f);
        QCOMPARE(valueAt(groomed, "Mask", {-0.2f, 0, 0.2f}), 0.0f);
        QCOMPARE_LT(missNear(groomed, {0.2f, 0, 0.2f}, {0, 0, 1}), 0.01f);
        QCOMPARE_GT(missNear(groomed, {-0.2f, 0, 0.2f}, {0, 0, 1}), 0.5f);

        Groomed loose(R"("scale": 1)", source);
        COIF_REFUSED(stroke(loose, "map_paint", {vec3(0)}, R"("map": "dye", "color": [0, 0, 1])"), "no mesh");
    }
};

const Registration dyeAndNamedMapsTest(runHeadless<DyeAndNamedMapsTest>);
#include "dye_and_named_maps_test.moc"

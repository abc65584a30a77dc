// Writes a first corpus for each fuzz target with Coif's own writers, and fails if a target refuses one.
// Usage: fuzz_seeds FOLDER

#include "core/commands/script.h"
#include "core/commands/session.h"
#include "core/io/disk/files.h"
#include "core/io/strands/format.h"
#include "tests/fuzz/targets.h"
#include "tests/support/alembic_files.h"
#include "tests/support/alembic_sheet.h"
#include "tests/support/files.h"

#include <QDir>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

#include <array>
#include <bit>
#include <cstdio>

using namespace coif;

namespace {

const QByteArray script = R"(# A small scene with every kind of handwork.
entity_create {"name": "Block", "mesh": "cube", "color": "#9c4a22", "rotation": [0, 10, 0]}
groom_create {"entity": "Block", "overrides": {"strands": 6, "guides": 3, "segments": 2, "gravity": 0, "length": 0.7,
              "widthRamp": [[0, 1], [1, 0.5]]}}
map_paint {"entity": "Block", "map": "length", "value": 0.5, "points": [[0, 0.5, 0]], "radius": 0.3}
groom_brush {"entity": "Block", "brush": "comb", "points": [[0, 0.5, 0], [0.2, 0.5, 0]], "radius": 1}
groom_cut {"entity": "Block", "points": [[-2, -0.55, 0], [2, -0.55, 0]], "eye": [0, -0.55, 9], "through": true}
map_create {"entity": "Block", "name": "Top", "section": true}
groom_part {"entity": "Block", "points": [[-0.3, 0.5, 0], [0.3, 0.5, 0]]}
groom_create {"entity": "Block", "name": "Mèche", "overrides": {"strands": 3, "guides": 3, "segments": 3}}
tie_create {"entity": "Block", "groom": "Mèche", "style": "bun", "points": [[0, 0.6, 0]]}
groom_update {"entity": "Block", "groom": "Mèche", "fields": {"segments": 3}}
environment_update {"windSpeed": 2, "rig": "studio"}
key_set {"entity": "Block", "field": "position", "time": 1, "value": [0, 1, 0]}
preset_save {"entity": "Block", "groom": "Mèche", "path": "preset.json"}
groom_export {"entity": "Block", "path": "rig.glb", "as": "rig", "mesh": "ribbons", "chains": 2}
groom_export {"entity": "Block", "path": "mesh.obj", "as": "ribbons"}
groom_export {"entity": "Block", "path": "unreal.abc", "for": "unreal"}
groom_export {"entity": "Block", "path": "unity.abc", "for": "unity"}
groom_export {"entity": "Block", "path": "colors.hair", "attributes": ["colors"]}
)";

using Seeds = std::multimap<QString, QByteArray>;

void addRecord(Seeds& seeds, fuzz::PaintAndSculptRecord record, const Json& packed) {
    // qUncompress wants a first guess at the size.
    const QByteArray zlib = QByteArray::fromBase64(QByteArray::fromStdString(packed.get<std::string>()));
    seeds.emplace("handwork", char(record) + qUncompress(QByteArray("\0\0\1\0", 4) + zlib));
}

/// One strand of two points, in a version that Coif reads and does not write.
QByteArray tressFx3Seed() {
    std::array<uint32_t, 80> words{std::bit_cast<uint32_t>(3.0f), 1, 2};
    words[144 / 4] = 296;
    words.back() = std::bit_cast<uint32_t>(1.0f);
    return {reinterpret_cast<const char*>(words.data()), sizeof words};
}

Seeds madeSeeds() {
    const QTemporaryDir folder;
    const auto file = [&](const QString& name) { return readFile(folder.filePath(name)); };
    Session session;
    session.openOrStart(folder.path());
    for (const ScriptStep& step : parseScript(script))
        session.run(step.command, *step.arguments, {});
    session.save(folder.path());

    Seeds seeds{
        {"script", script},
        {"project", file("scene.coif")},
        {"preset", file("preset.json")},
        {"rig", file("hair.json")},
        {"obj_text", file("mesh.obj") + "o two words\r\nv .5 0\t.25\n"},
        {"obj_text", "newmtl skin\rmap_Kd -s 2 2 -o .5 0 0 skin.png\r"},
        {"fbx_records",
         "; FBX\nObjects: {\nDeformer: 4, \"Lift\" {\nFullWeights: *2 {\na: 40,100\n}\n}\n}\n"},
        {"fbx_records", QByteArray::fromHex("4b617964617261204642582042696e6172792020001a00e81c0000"
                                            "2e00000001000000050000000141490700000000")},
        {"obj", "v 0 0 0\r\nv 1 0 0\r\nv 1 1 \\\r\n0\r\ng a\r\nl 1/1 -2 3 # three\r\n"},
        {"obj", "v 0 0 0\nv 0 1 0 0.5\nv 1 2 0\nv 3 3 0\ncstype rat bspline\ndeg 3\ncurv 0 1 -4 -3 -2 -1\n"
                "parm u 0 0 0 0 1 1 1 1\nend\ncstype bezier\ndeg 1\ncurv 0.5 2 1 2 3\nparm u 0 1 2\nend\n"
                "cstype cardinal\ncurv 0 1 1 2 3 4\nend\n"},
        {"tfx", tressFx3Seed()},
        {"abc", file("unreal.abc")},
        {"abc", file("unity.abc")},
        {"abc_mesh", test::AlembicSheet{.side = 3, .frames = 3}.bytes()},
        {"abc_mesh", test::AlembicSheet{.side = 2, .frames = 1, .isSubdivisionSurface = true}.bytes()},
        {"abc_mesh", test::AlembicSheet{.side = 2, .frames = 2, .instanced = "/sheet"}.bytes()},
        {"hair", file("colors.hair")},
        {"rgbe", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 2\n\x80\x40\x20\x81\x10\x20\x30\x7f"},
        {"rgbe", QByteArray("#?RGBE\n\n+Y 1 +X 8\n\2\2\0\x08\x88\x80\x88\x40\x84\x20\4abcd\x88\x81", 35)}};
    for (const test::AlembicCurves& curves : test::variedAlembicCurves())
        seeds.emplace("abc", test::alembicFile(curves));
    for (const auto& entry : fuzz::targets()) {
        const QString name = "strands." + entry.first;
        if (!formats::namedBy(name))
            continue;
        session.run("groom_export", {{"entity", "Block"}, {"path", toJson(name)}}, {});
        seeds.emplace(entry.first, file(name));
    }
    const Json work = parseJson(file("scene.coif"))["entities"][0]["grooms"][0]["handwork"];
    addRecord(seeds, fuzz::PaintAndSculptRecord::Faces, work.at("maps").at("length").at("faces"));
    addRecord(seeds, fuzz::PaintAndSculptRecord::Guides, work.at("layers").at(0).at("guides"));
    addRecord(seeds, fuzz::PaintAndSculptRecord::Trims, work.at("layers").at(0).at("trims"));
    addRecord(seeds, fuzz::PaintAndSculptRecord::Points, work.at("partings").at(0));
    addRecord(seeds, fuzz::PaintAndSculptRecord::Skin, work.at("skin"));
    return seeds;
}

} // namespace

int main(int count, char** arguments) try {
    const QCoreApplication application(count, arguments);
    if (count != 2)
        throw Error("Usage: fuzz_seeds FOLDER");
    const Seeds seeds = madeSeeds();
    for (const auto& [name, target] : fuzz::targets()) {
        const auto [first, end] = seeds.equal_range(name);
        if (first == end)
            throw Error("There is no seed for " + name);
        for (auto seed = first; seed != end; ++seed) {
            const QString path =
                QString("%1/%2/seed%3").arg(arguments[1], name).arg(std::distance(first, seed));
            writeFileAtomically(path, seed->second);
            std::printf("%s\n", qPrintable(path));
            target(seed->second);
        }
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

#include "tests/fuzz/targets.h"

#include "core/commands/script.h"
#include "core/io/disk/read_record.h"
#include "core/io/meshes/alembic/read_polygons.h"
#include "core/io/meshes/assimp/fbx_records.h"
#include "core/io/meshes/assimp/obj_text.h"
#include "core/io/meshes/polygons/polygon_cage.h"
#include "core/io/meshes/rig_description.h"
#include "core/io/pictures/rgbe.h"
#include "core/io/strands/format.h"
#include "core/storage/project/paint_and_sculpt_bytes.h"
#include "core/storage/project/presets.h"
#include "core/storage/project/project_file.h"
#include "tests/support/files.h"

#include <QBuffer>
#include <QTemporaryDir>

#include <algorithm>

namespace coif::fuzz {
namespace {

void require(bool holds, const char* what) {
    if (!holds)
        qFatal("A parser let through %s", what);
}

/// What growth and the writers rely on.
void checkShape(const Curves& curves, std::size_t guides) {
    const Strands& strands = curves.strands;
    require(strands.offsets.back() == strands.points.size(), "offsets that do not cover the points");
    for (std::size_t i = 0; i < strands.count(); ++i)
        require(strands.offsets[i + 1] >= strands.offsets[i] + 2, "a strand of under two points");
    for (const std::size_t size : {strands.widthsMm.size(), curves.colors.size()})
        require(size == 0 || size == strands.points.size(), "an array that is not one a point");
    for (const std::size_t size :
         {strands.groups.size(), curves.rootUvs.size(), curves.ids.size(), curves.closestGuides.size()})
        require(size == 0 || size == strands.count(), "an array that is not one a strand");
    require(curves.guideWeights.size() == curves.closestGuides.size(), "guides without weights");
    for (const ivec3 three : curves.closestGuides)
        require(std::cmp_less(std::max({three.x, three.y, three.z}), guides), "a guide that is not there");
}

void readAs(const formats::Format& format, const QByteArray& bytes) {
    QBuffer buffer;
    buffer.setData(bytes);
    require(buffer.open(QIODevice::ReadOnly), "nothing");
    if (format.recognises)
        format.recognises(bytes);
    const Progress progress;
    formats::Input input(buffer, progress);
    const ImportedStrands read = formats::readChecked(format, input, FileColors::Keep);
    checkShape(read, read.guides.strands.count());
    checkShape(read.guides, 0);
}

void readAlembicMesh(const QByteArray& bytes) {
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(bytes);
    require(buffer->open(QIODevice::ReadOnly), "nothing");
    FilesRead files;
    const FileMesh read = fileMeshOf(readAlembicPolygons(std::move(buffer)), {"input.abc"}, files);
    const Mesh mesh = triangulated(read.cage);
    for (const uvec3 corners : mesh.triangles)
        require(std::max({corners.x, corners.y, corners.z}) < mesh.positions.size(),
                "a vertex that is not there");
    if (!read.frames)
        return;
    const std::size_t count = read.frames->read(read.frames->seconds.size() - 1).size();
    for (const uint32_t point : read.cage.points)
        require(point < count, "a frame with too few points");
}

/// For the readers that take a path.
QString fileOf(const QByteArray& bytes) {
    static const QTemporaryDir folder;
    return test::written(folder.filePath("input.json"), bytes);
}

/// No mutation of a project gets past zlib's checksum, so these records are fuzzed bare.
void unpackPaintAndSculpt(const QByteArray& bytes) {
    Packer packer;
    for (const char byte : bytes.mid(1))
        packer.add(byte);
    Unpacker in(QString::fromStdString(packer.text()));
    MemoryAllowance allowance(std::size_t(64) << 20);
    const auto record = PaintAndSculptRecord(bytes.isEmpty() ? 0 : uchar(bytes.front()) % 5);
    if (record == PaintAndSculptRecord::Faces)
        unpackFaces(in, {}, 1, allowance);
    else if (record == PaintAndSculptRecord::Guides)
        unpackGuides(in, allowance);
    else if (record == PaintAndSculptRecord::Points)
        unpackPoints(in, allowance);
    else if (record == PaintAndSculptRecord::Trims)
        unpackTrims(in, allowance);
    else
        unpackSkin(in);
    in.finish();
}

} // namespace

std::map<QString, Target> targets() {
    std::map<QString, Target> all{{"project", [](const QByteArray& bytes) { readProject(fileOf(bytes)); }},
                                  {"handwork", unpackPaintAndSculpt},
                                  {"preset", [](const QByteArray& bytes) { findPreset(fileOf(bytes)); }},
                                  {"script", [](const QByteArray& bytes) { parseScript(bytes); }},
                                  {"rgbe", [](const QByteArray& bytes) { decodeRgbe(bytes); }},
                                  {"obj_text",
                                   [](const QByteArray& bytes) {
                                       fixedObj(bytes);
                                       QHash<QByteArray, MtlTransform> transforms;
                                       fixedMtl(bytes, transforms);
                                   }},
                                  {"abc_mesh", readAlembicMesh},
                                  {"fbx_records", [](const QByteArray& bytes) { parseFbx(bytes); }},
                                  {"rig", [](const QByteArray& bytes) { parseRigDescription(bytes); }}};
    for (const formats::Format* format : formats::all()) {
        // OpenUSD parses those.
        if (!QByteArrayView(format->extension).startsWith("usd"))
            all[format->extension] = [format](const QByteArray& bytes) { readAs(*format, bytes); };
    }
    return all;
}

} // namespace coif::fuzz

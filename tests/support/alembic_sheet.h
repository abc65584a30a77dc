#pragma once

#include "core/base/math.h"
#include "core/io/strands/alembic/archive_writer.h"

#include <QBuffer>
#include <QFile>

#include <numeric>

namespace coif::test {

/// An Alembic cache of a level square, 1 across, that a wave runs through while it drifts along X. It has the
/// UV sets "uv" and "half", and a face set called "collar" of its first row of faces.
struct AlembicSheet {
    int side = 9; ///< In points.
    int frames = 12;
    double fps = 25;
    int firstFrame = 1001;
    bool isSubdivisionSurface = false;
    std::optional<int> tornAt; ///< From this frame on, counting from 0, its last face is missing.
    /// Unless empty, a second transform, "copy", lifts an instance of the object at this path by 1.
    std::string instanced;

    /// Frames count from 0.
    static vec3 pointAt(vec2 place, float frame) {
        return {place.x + 0.02f * frame, 0.1f * std::sin(5 * place.x + 0.4f * frame), place.y};
    }

    void write(QIODevice& device) const {
        using namespace formats::alembic;
        const Progress progress;
        formats::Output output(device, progress, 1);
        ArchiveWriter archive(output, {uint32_t(frames), fps, firstFrame / fps});
        NewObject top;
        NewObject& shape =
            top.children.emplace_back("sheet", "schema=AbcGeom_Xform_v3")
                .children.emplace_back("sheetShape", isSubdivisionSurface ? "schema=AbcGeom_SubD_v1"
                                                                          : "schema=AbcGeom_PolyMesh_v1");
        NewProperty& geometry = shape.properties.add({".geom"});
        NewProperty& points = geometry.add({"P", "", Kind::Array, Pod::F32, 3});
        NewProperty& sizes = geometry.add({".faceCounts", "", Kind::Array, Pod::I32, 1});
        NewProperty& corners = geometry.add({".faceIndices", "", Kind::Array, Pod::I32, 1});
        std::vector<vec2> places, halves;
        std::vector<std::int32_t> quads;
        for (int i = 0; i < side * side; ++i) {
            const ivec2 cell(i % side, i / side);
            places.push_back(vec2(cell) / float(side - 1));
            halves.push_back(0.5f * places.back());
            // Alembic's faces wind clockwise.
            if (cell.x + 1 < side && cell.y + 1 < side)
                quads.insert(quads.end(), {i, i + 1, i + side + 1, i + side});
        }
        std::vector<vec3> posed(places.size());
        for (int frame = 0; frame < frames; ++frame) {
            std::ranges::transform(places, posed.begin(),
                                   [&](vec2 place) { return pointAt(place, float(frame)); });
            archive.addSample(points, posed);
            if (frame == tornAt)
                quads.resize(quads.size() - 4);
            if (frame == 0 || tornAt) {
                archive.addSample(sizes, std::vector<std::int32_t>(quads.size() / 4, 4));
                archive.addSample(corners, quads);
            }
        }
        constexpr const char* uvs = "geoScope=vtx;interpretation=vector;podExtent=2";
        archive.addSample(geometry.add({"uv", uvs, Kind::Array, Pod::F32, 2}), places);
        archive.addSample(geometry.add({".arbGeomParams"}).add({"half", uvs, Kind::Array, Pod::F32, 2}),
                          halves);
        std::vector<std::int32_t> row(std::size_t(side - 1));
        std::iota(row.begin(), row.end(), 0);
        archive.addSample(shape.children.emplace_back("collar", "schema=AbcGeom_FaceSet_v1")
                              .properties.add({".faceset"})
                              .add({".faces", "", Kind::Array, Pod::I32, 1}),
                          row);
        if (!instanced.empty()) {
            NewObject& copy = top.children.emplace_back("copy", "schema=AbcGeom_Xform_v3");
            NewProperty& transform = copy.properties.add({".xform"});
            constexpr std::uint8_t translate = 0x10;
            archive.addSample(transform.add({".ops", "", Kind::Scalar, Pod::U8, 1}), std::array{translate});
            archive.addSample(transform.add({".vals", "", Kind::Scalar, Pod::F64, 3}),
                              std::array{0.0, 1.0, 0.0});
            archive.addSample(copy.children.emplace_back("instance", "isInstance=1")
                                  .properties.add({".instanceSource", "", Kind::Scalar, Pod::Text, 1}),
                              instanced + '\0');
        }
        archive.finish(top);
    }

    QByteArray bytes() const {
        QBuffer buffer;
        if (buffer.open(QIODevice::WriteOnly))
            write(buffer);
        return buffer.data();
    }

    /// Returns the path.
    QString write(const QString& path) const {
        QFile file(path);
        if (!file.open(QIODevice::WriteOnly))
            qFatal("Cannot write %s", qPrintable(path));
        write(file);
        return path;
    }
};

} // namespace coif::test

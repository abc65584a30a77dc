#pragma once

#include "core/base/math.h"
#include "core/io/strands/alembic/archive_writer.h"

#include <QBuffer>

/// Alembic files of the kinds that other programs write and Coif does not.
namespace coif::test {

struct AlembicCurves {
    std::vector<vec3> points;
    std::vector<std::int32_t> counts;
    std::array<std::uint8_t, 4> typeWrapBasis{1, 0, 0, 0};
    std::vector<float> knots;
    std::vector<float> pointWeights;
    std::vector<std::uint8_t> orders;
    std::vector<double> widths;
    std::vector<uint32_t> widthIndices;
    /// Of the transform above them.
    std::vector<std::uint8_t> operations;
    std::vector<double> values;
};

inline QByteArray alembicFile(const AlembicCurves& curves) {
    using namespace formats::alembic;
    QByteArray bytes;
    QBuffer buffer(&bytes);
    if (!buffer.open(QIODevice::WriteOnly))
        return {};
    const Progress progress;
    formats::Output output(buffer, progress, 1);
    ArchiveWriter archive(output, {});
    const auto add = [&](NewProperty& compound, const char* name, Pod pod, uint32_t extent,
                         const auto& values) {
        if (!values.empty())
            archive.addSample(compound.add({name, "", Kind::Array, pod, extent}), values);
    };
    NewObject top;
    NewObject& parent = top.children.emplace_back("parent", "schema=AbcGeom_Xform_v3");
    NewProperty& xform = parent.properties.add({".xform"});
    add(xform, ".ops", Pod::U8, 1, curves.operations);
    add(xform, ".vals", Pod::F64, 1, curves.values);
    NewProperty& geometry =
        parent.children.emplace_back("curves", "schema=AbcGeom_Curve_v2").properties.add({".geom"});
    add(geometry, "P", Pod::F32, 3, curves.points);
    add(geometry, "nVertices", Pod::I32, 1, curves.counts);
    add(geometry, "curveBasisAndType", Pod::U8, 4, curves.typeWrapBasis);
    add(geometry, ".knots", Pod::F32, 1, curves.knots);
    add(geometry, "w", Pod::F32, 1, curves.pointWeights);
    add(geometry, ".orders", Pod::U8, 1, curves.orders);
    if (curves.widthIndices.empty()) {
        add(geometry, "width", Pod::F64, 1, curves.widths);
    } else {
        NewProperty& indexed = geometry.add({"width", "geoScope=vtx"});
        add(indexed, ".vals", Pod::F64, 1, curves.widths);
        add(indexed, ".indices", Pod::U32, 1, curves.widthIndices);
    }
    archive.finish(top);
    return bytes;
}

inline std::vector<AlembicCurves> variedAlembicCurves() {
    const std::vector<vec3> square{{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}};
    return {{.points = square,
             .counts = {2, 2},
             .widths = {1, 2},
             .widthIndices = {0, 1, 1, 0},
             .operations = {0x10, 0x60, 0x20, 0x00},
             .values = {1, 2, 3, 90, 1, 0, 0, 45, 2, 2, 2}},
            {.points = square, .counts = {4}, .typeWrapBasis = {0, 0, 1, 1}, .widths = {1, 2}},
            {.points = square, .counts = {4}, .typeWrapBasis = {0, 1, 3, 3}, .widths = {1, 2, 3, 4}},
            {.points = square,
             .counts = {4},
             .typeWrapBasis = {2, 0, 2, 2},
             .knots = {0, 0, 0, 1, 2, 2, 2},
             .pointWeights = {1, 2, 1, 1},
             .orders = {3}}};
}

} // namespace coif::test

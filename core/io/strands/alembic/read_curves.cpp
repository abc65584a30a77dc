#include "core/io/strands/alembic/curves.h"
#include "core/io/strands/alembic/hierarchy.h"
#include "core/io/strands/curve_collector.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace coif::formats {
namespace alembic {
namespace {

using Integers = std::vector<std::int32_t>;
using Reals = std::vector<double>;

FileSpace spaceOf(const Metadata& metadata) {
    const auto unit = [&](const char* key, double fallback) {
        const double value = metadata[key].toDouble();
        return std::isfinite(value) && value > 0 ? value : fallback;
    };
    const double metres = unit(unitKey, 1);
    return {metres, unit(widthUnitKey, metres), metadata[upAxisKey] == "Z"};
}

Scope scopeOf(const Property& property) {
    const QByteArray scope = property.metadata["geoScope"];
    return scope == "uni"                     ? Scope::Uniform
           : scope == "var" || scope == "fvr" ? Scope::Varying
           : scope == "vtx"                   ? Scope::Vertex
                                              : Scope::Constant;
}

class SceneReader {
public:
    SceneReader(Input& input, FileColors colors)
        : m_archive(input), m_progress(input.progress()), m_colors(colors),
          m_collector(spaceOf(m_archive.top().metadata)) {}

    ImportedStrands read() && {
        const Hierarchy hierarchy(m_archive, m_progress);
        bool hasCurves = false;
        for (std::size_t i = 0; i < hierarchy.size(); ++i) {
            m_progress.throwIfCancelled();
            if (hierarchy.object(i).metadata["schema"] == curvesSchema) {
                hasCurves = true;
                m_collector.add(curvesOf(hierarchy.object(i), hierarchy.toWorld(i)));
            }
        }
        if (!hasCurves)
            throw Error(Text::tr("it holds no curves."));
        ImportedStrands result = std::move(m_collector).finish();
        if (m_isAnimated)
            result.warnings << Text::tr("The file is animated. Its first frame was read.");
        if (hierarchy.hasInstances())
            result.warnings << Text::tr("The file's instances were not read.");
        return result;
    }

private:
    void readBasis(CurveObject& curves, const Properties& geometry) {
        constexpr std::array bases{Basis::Nurbs,      Basis::Bezier,  Basis::BSpline,
                                   Basis::CatmullRom, Basis::Hermite, Basis::Power};
        const auto bytes = m_archive.numbers<Integers>(geometry.find("curveBasisAndType"));
        if (bytes.size() < 3 || std::size_t(bytes[0]) > VariableOrder ||
            std::size_t(bytes[2]) >= bases.size())
            throw ogawa::damaged();
        curves.wrap = bytes[1] != 0 ? Wrap::Periodic : Wrap::Open;
        if (bytes[0] == Linear)
            return;
        curves.basis = bases[std::size_t(bytes[2])];
        curves.knots = m_archive.numbers<Reals>(geometry.find(".knots"));
        if (bytes[0] == VariableOrder || (curves.basis == Basis::BSpline && !curves.knots.empty()))
            curves.basis = Basis::Nurbs;
        curves.orders = m_archive.numbers<Integers>(geometry.find(".orders"));
        curves.pointWeights = m_archive.numbers<Reals>(geometry.find("w"));
        // Blender's hair curves pass through every one of their points, including the first and the last.
        if (curves.basis == Basis::CatmullRom && curves.wrap == Wrap::Open &&
            m_archive.top().metadata["_ai_Application"].startsWith("Blender"))
            curves.wrap = Wrap::Pinned;
    }

    template <class T>
    void readAttribute(const Property& property, Attribute<T>& attribute) {
        attribute.scope = scopeOf(property);
        const Properties indexed = m_archive.members(&property);
        attribute.values =
            m_archive.numbers<BulkVector<T>>(indexed.all.empty() ? &property : indexed.find(".vals"));
        attribute.indices = m_archive.numbers<Integers>(indexed.find(".indices"));
    }

    CurveObject curvesOf(const Object& object, const glm::dmat4& toWorld) {
        const Properties geometry = schemaOf(m_archive, object, ".geom");
        const Property* points = geometry.find("P");
        m_isAnimated = m_isAnimated || (points && points->changes());
        CurveObject curves{.name = object.name.toStdString(),
                           .toWorld = toWorld,
                           .pointCounts = m_archive.numbers<Integers>(geometry.find("nVertices")),
                           .points = m_archive.numbers<BulkVector<vec3>>(points)};
        readBasis(curves, geometry);
        const Properties extras = m_archive.members(geometry.find(".arbGeomParams"));
        const auto find = [&](const char* name) {
            return extras.find(name) ? extras.find(name) : geometry.find(name);
        };
        readAttributes(curves, m_colors == FileColors::Keep, find,
                       [&](const char* name, auto& attribute) { readAttribute(*find(name), attribute); });
        curves.groupName = m_archive.text(find("groom_group_name")).toStdString();
        return curves;
    }

    ArchiveReader m_archive;
    const Progress& m_progress;
    FileColors m_colors;
    CurveCollector m_collector;
    bool m_isAnimated = false;
};

} // namespace

ImportedStrands readCurves(Input& input, FileColors colors) {
    return SceneReader(input, colors).read();
}

} // namespace alembic

const Format alembicCurves{"abc",
                           QT_TRANSLATE_NOOP("coif::Text", "Alembic curves"),
                           ogawa::isOgawa,
                           alembic::readCurves,
                           alembic::writeCurves,
                           everything,
                           {.strand = 12, .width = 4}};

} // namespace coif::formats

#include "core/io/strands/alembic/archive_reader.h"
#include "core/io/strands/alembic/curves.h"
#include "core/io/strands/curve_collector.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_set>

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

/// Takes the operation's values off the front of `values`.
glm::dmat4 operation(std::int32_t code, std::span<const double>& values) {
    enum Type { Scale, Translate, Rotate, Matrix, RotateX, RotateY, RotateZ };
    constexpr std::array<std::size_t, 7> counts{3, 3, 4, 16, 1, 1, 1};
    const auto type = std::size_t(code >> 4);
    if (type >= counts.size() || counts[type] > values.size())
        throw ogawa::damaged();
    const double* own = std::exchange(values, values.subspan(counts[type])).data();
    const glm::dmat4 identity(1);
    switch (type) {
    case Scale:
        return glm::scale(identity, glm::make_vec3(own));
    case Translate:
        return glm::translate(identity, glm::make_vec3(own));
    case Rotate:
        return own[3] == 0 ? identity : glm::rotate(identity, glm::radians(own[3]), glm::make_vec3(own));
    case Matrix:
        return glm::make_mat4(own);
    default:
        return glm::rotate(identity, glm::radians(own[0]), glm::dvec3(identity[int(type - RotateX)]));
    }
}

class SceneReader {
public:
    SceneReader(Input& input, FileColors colors)
        : m_archive(input), m_progress(input.progress()), m_colors(colors),
          m_collector(spaceOf(m_archive.top().metadata)) {}

    ImportedStrands read() && {
        struct Placed {
            Object object;
            glm::dmat4 toWorld;
        };
        std::vector<Placed> waiting{{m_archive.top(), glm::dmat4(1)}};
        std::unordered_set<uint64_t> seen;
        bool hasCurves = false, hasInstances = false;
        while (!waiting.empty()) {
            m_progress.throwIfCancelled();
            auto [object, toWorld] = std::move(waiting.back());
            waiting.pop_back();
            if (object.group.offset() != 0 && !seen.insert(object.group.offset()).second)
                throw Error(Text::tr("its offsets lead round in a cycle."));
            const QByteArray schema = object.metadata["schema"];
            hasInstances = hasInstances || object.metadata["isInstance"] == "1";
            if (schema == "AbcGeom_Xform_v3") {
                toWorld = transformed(toWorld, schemaOf(object, ".xform"));
            } else if (schema == "AbcGeom_Curve_v2") {
                hasCurves = true;
                m_collector.add(curvesOf(object, toWorld));
            }
            std::vector<Object> children = m_archive.children(object);
            for (auto child = children.rbegin(); child != children.rend(); ++child)
                waiting.push_back({std::move(*child), toWorld});
        }
        if (!hasCurves)
            throw Error(Text::tr("it holds no curves."));
        ImportedStrands result = std::move(m_collector).finish();
        if (m_isAnimated)
            result.warnings << Text::tr("The file is animated. Its first frame was read.");
        if (hasInstances)
            result.warnings << Text::tr("The file's instances were not read.");
        return result;
    }

private:
    Properties schemaOf(const Object& object, const char* name) {
        return m_archive.members(m_archive.properties(object).find(name));
    }

    glm::dmat4 transformed(const glm::dmat4& parent, const Properties& xform) {
        const auto inherits = m_archive.numbers<Integers>(xform.find(".inherits"));
        glm::dmat4 result = inherits.empty() || inherits.front() != 0 ? parent : glm::dmat4(1);
        const auto values = m_archive.numbers<Reals>(xform.find(".vals"));
        std::span<const double> rest = values;
        for (const std::int32_t code : m_archive.numbers<Integers>(xform.find(".ops")))
            result *= operation(code, rest);
        return result;
    }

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
        const Properties geometry = schemaOf(object, ".geom");
        const Property* points = geometry.find("P");
        m_isAnimated = m_isAnimated || (points && points->changes);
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

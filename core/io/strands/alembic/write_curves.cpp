#include "core/io/strands/alembic/archive_writer.h"
#include "core/io/strands/alembic/curves.h"
#include "core/io/strands/curve_scene.h"

#include <QLocale>

namespace coif::formats::alembic {
namespace {

const std::string xformSchema = "schema=AbcGeom_Xform_v3";
const std::string curveSchema = "schema=AbcGeom_Curve_v2;schemaBaseType=AbcGeom_GeomBase_v1";

std::string entry(const char* key, double value) {
    return std::string(";") + key + '=' +
           QByteArray::number(value, 'g', QLocale::FloatingPointShortest).toStdString();
}

std::string archiveMetadata(const CurveScene& scene) {
    return "_ai_AlembicVersion=Alembic 1.8.8 layout;_ai_Application=Coif " COIF_VERSION +
           (scene.frames > 1 ? entry("FramesPerTimeUnit", scene.fps) + entry("_ai_DCC_FPS", scene.fps) : "") +
           entry(unitKey, scene.space.metresPerUnit) + entry(widthUnitKey, scene.space.metresPerWidthUnit) +
           ';' + upAxisKey + (scene.space.zUp ? "=Z" : "=Y");
}

std::span<const char> terminated(const std::string& text) {
    return {text.c_str(), text.size() + 1};
}

NewProperty boundsProperty(const char* name) {
    return {name, "interpretation=box", Kind::Scalar, Pod::F64, 6};
}

std::array<double, 6> cornersOf(const Bounds& box) {
    return {box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z};
}

class SceneWriter {
public:
    SceneWriter(Output& output, const Contents& contents)
        : m_scene(curveSceneOf(contents)), m_hasUvAtEveryPoint(contents.plan.target == ExportTarget::Unity),
          m_archive(output, {uint32_t(m_scene.frames), m_scene.fps, m_scene.startSeconds}) {}

    void write() {
        NewObject top{.metadata = archiveMetadata(m_scene)};
        NewProperty& allBounds = top.properties.add(boundsProperty(".childBnds"));
        addVersion(top.properties);
        NewObject& groom = top.children.emplace_back(groomObject());
        for (const CurveRun& run : m_scene.runs)
            addCurves(groom, run);
        for (int frame = 0; frame < m_scene.frames; ++frame) {
            if (frame > 0)
                m_scene.advance(m_scene.runs);
            Bounds bounds;
            for (std::size_t i = 0; i < m_moving.size(); ++i) {
                const CurveRun& run = m_scene.runs[i];
                m_archive.addSample(*m_moving[i].points, run.points);
                m_archive.addSample(*m_moving[i].bounds, cornersOf(run.bounds));
                bounds.add(run.bounds);
            }
            m_archive.addSample(allBounds, cornersOf(bounds));
        }
        m_archive.finish(top);
    }

private:
    /// The properties that have a sample for every frame.
    struct Moving {
        NewProperty* bounds;
        NewProperty* points;
    };

    template <class Range>
    void add(NewProperty& compound, NewProperty property, const Range& values) {
        m_archive.addSample(compound.add(std::move(property)), values);
    }

    /// Adds an attribute, unless it is empty. Unreal accepts pairs and triples only if they are marked as
    /// vectors.
    template <class Range>
    void addParameter(NewProperty& compound, const char* name, const char* scope, Pod pod,
                      const Range& values) {
        const auto extent = pod == Pod::Text ? 1 : uint32_t(sizeof(typename Range::value_type) / 4);
        const std::string metadata = std::string("arrayExtent=1;geoScope=") + scope +
                                     (extent > 1 ? ";interpretation=vector" : "") +
                                     ";isGeomParam=true;podExtent=" + std::to_string(extent) + ";podName=" +
                                     (pod == Pod::Text  ? "string"
                                      : pod == Pod::I32 ? "int32_t"
                                                        : "float32_t");
        if (!values.empty())
            add(compound, {name, metadata, Kind::Array, pod, extent}, values);
    }

    /// Epic's schema wants the version on "the topmost node". Some readers take that to be the archive's top
    /// object, and others its first child.
    void addVersion(NewProperty& compound) {
        add(compound, {"groom_version_major", "", Kind::Scalar, Pod::I16, 1}, std::array{groomVersionMajor});
        add(compound, {"groom_version_minor", "", Kind::Scalar, Pod::I16, 1}, std::array{groomVersionMinor});
    }

    NewObject groomObject() {
        NewObject groom{"groom", xformSchema + ";schemaObjTitle=AbcGeom_Xform_v3:.xform"};
        NewProperty& xform = groom.properties.add({".xform", xformSchema});
        add(xform, {".inherits", "", Kind::Scalar, Pod::Bool, 1}, std::array{true});
        NewProperty& user = xform.add({".userProperties"});
        addVersion(user);
        add(user, {"groom_tool", "", Kind::Scalar, Pod::Text, 1}, terminated("Coif " COIF_VERSION));
        return groom;
    }

    void addUvs(NewProperty& geometry, const CurveRun& run) {
        if (!m_hasUvAtEveryPoint) {
            addParameter(geometry, "uv", "uni", Pod::F32, run.rootUvs);
            return;
        }
        std::vector<vec2> uvs;
        uvs.reserve(run.rootUvs.empty() ? 0 : run.points.size());
        for (std::size_t i = 0; i < run.rootUvs.size(); ++i)
            uvs.insert(uvs.end(), std::size_t(run.pointCounts[i]), run.rootUvs[i]);
        addParameter(geometry, "uv", "vtx", Pod::F32, uvs);
    }

    void addCurves(NewObject& groom, const CurveRun& run) {
        groom.children.push_back({run.name, curveSchema + ";schemaObjTitle=AbcGeom_Curve_v2:.geom"});
        NewProperty& geometry = groom.children.back().properties.add({".geom", curveSchema});
        m_moving.push_back(
            {&geometry.add(boundsProperty(".selfBnds")),
             &geometry.add({"P", "geoScope=vtx;interpretation=point", Kind::Array, Pod::F32, 3})});
        add(geometry, {"nVertices", "", Kind::Array, Pod::I32, 1}, run.pointCounts);
        add(geometry, {"curveBasisAndType", "", Kind::Scalar, Pod::U8, 4},
            std::array<std::uint8_t, 4>{Linear});
        addParameter(geometry, "width", "vtx", Pod::F32, run.widths);
        addUvs(geometry, run);

        using Int32s = std::vector<std::int32_t>;
        const std::size_t count = run.pointCounts.size();
        NewProperty& extras = geometry.add({".arbGeomParams"});
        addParameter(extras, "groom_group_id", "uni", Pod::I32, Int32s(count, run.group));
        addParameter(extras, "groom_group_name", "con", Pod::Text, terminated(run.groupName));
        addParameter(extras, "groom_guide", "uni", Pod::I32, Int32s(count, run.isGuide));
        addParameter(extras, "groom_id", "uni", Pod::I32, run.ids);
        addParameter(extras, "groom_root_uv", "uni", Pod::F32, run.rootUvs);
        addParameter(extras, "groom_color", "vtx", Pod::F32, run.colors);
        addParameter(extras, "groom_clumpid", "uni", Pod::I32, run.clumpIds);
        addParameter(extras, "groom_roughness", "vtx", Pod::F32, run.roughness);
        addParameter(extras, "groom_ao", "vtx", Pod::F32, run.occlusion);
        addParameter(extras, "groom_closest_guides", "uni", Pod::I32, run.closestGuides);
        addParameter(extras, "groom_guide_weights", "uni", Pod::F32, run.guideWeights);
    }

    CurveScene m_scene;
    bool m_hasUvAtEveryPoint;
    ArchiveWriter m_archive;
    std::vector<Moving> m_moving; ///< One for each CurveRun.
};

} // namespace

QStringList writeCurves(Output& output, const Contents& contents) {
    SceneWriter(output, contents).write();
    return {};
}

} // namespace coif::formats::alembic

#include "core/io/strands/usd/openusd.h"

#include <pxr/base/gf/vec2f.h>
#include <pxr/base/gf/vec3f.h>
#include <pxr/base/gf/vec3i.h>
#include <pxr/usd/sdf/attributeSpec.h>
#include <pxr/usd/sdf/layer.h>
#include <pxr/usd/sdf/primSpec.h>
#include <pxr/usd/usd/tokens.h>
#include <pxr/usd/usdGeom/tokens.h>

#include <cmath>

namespace coif::formats::usd {
namespace {

using namespace pxr;

/// An array that refers to the values, which must last until the layer has been saved.
template <class Stored, class Range>
VtValue borrowed(const Range& values) {
    static_assert(sizeof(Stored) == sizeof(typename Range::value_type));
    // OpenUSD lets go of its arrays on a thread of its own, some time later.
    auto* source = new Vt_ArrayForeignDataSource([](Vt_ArrayForeignDataSource* self) { delete self; });
    auto* data = const_cast<Stored*>(reinterpret_cast<const Stored*>(values.data()));
    return VtValue(VtArray<Stored>(source, data, values.size()));
}

VtValue extentOf(const Bounds& box) {
    return VtValue(VtVec3fArray{{box.min.x, box.min.y, box.min.z}, {box.max.x, box.max.y, box.max.z}});
}

void addUniform(const SdfPrimSpecHandle& prim, const TfToken& name, const TfToken& value) {
    SdfAttributeSpec::New(prim, name, SdfValueTypeNames->Token, SdfVariabilityUniform)
        ->SetDefaultValue(VtValue(value));
}

/// Adds an attribute, unless its value is an empty array.
void add(const SdfPrimSpecHandle& prim, const std::string& name, const SdfValueTypeName& type,
         const VtValue& value, const TfToken& interpolation = {}) {
    if (value.IsArrayValued() && value.GetArraySize() == 0)
        return;
    const SdfAttributeSpecHandle attribute = SdfAttributeSpec::New(prim, name, type);
    attribute->SetDefaultValue(value);
    if (!interpolation.IsEmpty())
        attribute->SetInfo(UsdGeomTokens->interpolation, VtValue(interpolation));
}

void markAsGroom(const SdfPrimSpecHandle& prim) {
    prim->SetInfo(UsdTokens->apiSchemas, VtValue(SdfTokenListOp::Create({TfToken("GroomAPI")})));
}

SdfPath addCurves(const SdfPrimSpecHandle& groom, const CurveRun& run, bool isForUnreal) {
    const SdfPrimSpecHandle prim = SdfPrimSpec::New(groom, run.name, SdfSpecifierDef, "BasisCurves");
    const auto& types = *SdfValueTypeNames;
    const TfToken &uniform = UsdGeomTokens->uniform, &vertex = UsdGeomTokens->vertex;
    addUniform(prim, UsdGeomTokens->type, UsdGeomTokens->linear);
    addUniform(prim, UsdGeomTokens->wrap, UsdGeomTokens->nonperiodic);
    add(prim, "curveVertexCounts", types.IntArray, borrowed<int>(run.pointCounts));
    add(prim, "points", types.Point3fArray, borrowed<GfVec3f>(run.points));
    add(prim, "extent", types.Float3Array, extentOf(run.bounds));
    add(prim, "widths", types.FloatArray, borrowed<float>(run.widths), vertex);

    const std::size_t count = run.pointCounts.size();
    add(prim, "primvars:groom_group_id", types.IntArray, VtValue(VtIntArray(count, run.group)), uniform);
    add(prim, "primvars:groom_group_name", types.String, VtValue(run.groupName), UsdGeomTokens->constant);
    add(prim, "primvars:groom_guide", types.IntArray, VtValue(VtIntArray(count, int(run.isGuide))), uniform);
    add(prim, "primvars:groom_id", types.IntArray, borrowed<int>(run.ids), uniform);
    add(prim, "primvars:groom_root_uv", types.Float2Array, borrowed<GfVec2f>(run.rootUvs), uniform);
    add(prim, "primvars:groom_closest_guides", types.Int3Array, borrowed<GfVec3i>(run.closestGuides),
        uniform);
    add(prim, "primvars:groom_guide_weights", types.Float3Array, borrowed<GfVec3f>(run.guideWeights),
        uniform);
    add(prim, "primvars:groom_clumpid", types.IntArray, borrowed<int>(run.clumpIds), uniform);
    add(prim, "primvars:groom_roughness", types.FloatArray, borrowed<float>(run.roughness), vertex);
    add(prim, "primvars:groom_ao", types.FloatArray, borrowed<float>(run.occlusion), vertex);
    if (isForUnreal) {
        markAsGroom(prim);
        // Unreal skips an attribute of type color3f[].
        add(prim, "primvars:groom_color", types.Float3Array, borrowed<GfVec3f>(run.colors), vertex);
    } else {
        add(prim, "primvars:displayColor", types.Color3fArray, borrowed<GfVec3f>(run.colors), vertex);
        add(prim, "primvars:st", types.TexCoord2fArray, borrowed<GfVec2f>(run.rootUvs), uniform);
        if (run.isGuide)
            addUniform(prim, UsdGeomTokens->purpose, UsdGeomTokens->guide);
    }
    return prim->GetPath();
}

/// A time code is a frame.
double timeCodeOf(const CurveScene& scene, int frame) {
    return std::round(scene.startSeconds * scene.fps * 1000) / 1000 + frame;
}

SdfPrimSpecHandle addGroom(const SdfLayerRefPtr& layer, const CurveScene& scene) {
    const SdfPrimSpecHandle root = layer->GetPseudoRoot();
    root->SetInfo(UsdGeomTokens->metersPerUnit, VtValue(scene.space.metresPerUnit));
    root->SetInfo(UsdGeomTokens->upAxis, VtValue(scene.space.zUp ? UsdGeomTokens->z : UsdGeomTokens->y));
    if (scene.advance) {
        layer->SetFramesPerSecond(scene.fps);
        layer->SetTimeCodesPerSecond(scene.fps);
        layer->SetStartTimeCode(timeCodeOf(scene, 0));
        layer->SetEndTimeCode(timeCodeOf(scene, scene.frames - 1));
    }
    SdfPrimSpecHandle groom = SdfPrimSpec::New(root, "Groom", SdfSpecifierDef, "Xform");
    layer->SetDefaultPrim(groom->GetNameToken());
    groom->SetKind(TfToken("component"));
    if (scene.isForUnreal) {
        markAsGroom(groom);
        add(groom, "primvars:groom_version_major", SdfValueTypeNames->Int, VtValue(int(groomVersionMajor)));
        add(groom, "primvars:groom_version_minor", SdfValueTypeNames->Int, VtValue(int(groomVersionMinor)));
    }
    return groom;
}

void writeLayer(const std::string& path, CurveScene& scene) {
    const Errors errors;
    const SdfLayerRefPtr layer = SdfLayer::CreateNew(path);
    errors.check(layer);
    const SdfPrimSpecHandle groom = addGroom(layer, scene);
    std::vector<SdfPath> prims;
    prims.reserve(scene.runs.size());
    for (const CurveRun& run : scene.runs)
        prims.push_back(addCurves(groom, run, scene.isForUnreal));
    for (int frame = 0; frame < scene.frames; ++frame) {
        if (frame > 0)
            scene.advance(scene.runs);
        for (std::size_t i = 0; scene.advance && i < prims.size(); ++i) {
            const double time = timeCodeOf(scene, frame);
            layer->SetTimeSample(prims[i].AppendProperty(UsdGeomTokens->points), time,
                                 borrowed<GfVec3f>(scene.runs[i].points));
            layer->SetTimeSample(prims[i].AppendProperty(UsdGeomTokens->extent), time,
                                 extentOf(scene.runs[i].bounds));
        }
        // Saving a crate (.usdc) file appends the new samples, and the layer then refers to them in the file
        // instead of in memory.
        errors.check(layer->Save());
    }
}

void toText(const std::string& from, const std::string& to) {
    const Errors errors;
    const SdfLayerRefPtr layer = SdfLayer::FindOrOpen(from);
    errors.check(layer && layer->Export(to));
}

} // namespace

extern "C" ARCH_EXPORT const Module* coifUsdModule() {
    // What a user needs to know comes back in a Failure or among the StageFacts.
    TfDiagnosticMgr::GetInstance().SetQuiet(true);
    static constexpr Module module{readStage, writeLayer, toText};
    return &module;
}

} // namespace coif::formats::usd

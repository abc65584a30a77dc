#include "core/io/meshes/usd/stage_meshes.h"

#include <pxr/base/arch/export.h>
#include <pxr/base/gf/vec2f.h>
#include <pxr/usd/ar/packageUtils.h>
#include <pxr/usd/pcp/errors.h>
#include <pxr/usd/sdf/layer.h>
#include <pxr/usd/usd/primRange.h>
#include <pxr/usd/usdGeom/curves.h>
#include <pxr/usd/usdGeom/metrics.h>
#include <pxr/usd/usdGeom/primvarsAPI.h>
#include <pxr/usd/usdShade/materialBindingAPI.h>
#include <pxr/usd/usdSkel/animQuery.h>

#include <glm/matrix.hpp>

#include <algorithm>
#include <mutex>
#include <shared_mutex>

namespace coif::formats::usd {
namespace {

using namespace pxr;

/// Keeps a cache from reading a stage while its layers are replaced.
std::shared_mutex& stageMutex() {
    static std::shared_mutex mutex;
    return mutex;
}

/// OpenUSD hands out the layers that an earlier cache still holds, so any whose file has changed is read
/// again.
UsdStageRefPtr openStage(const std::string& path, const Errors& errors) {
    const bool isHeld = bool(SdfLayer::Find(path));
    UsdStageRefPtr stage = UsdStage::Open(path);
    errors.check(stage);
    if (isHeld) {
        const std::unique_lock lock(stageMutex());
        stage->Reload();
    }
    return stage;
}

template <class T, class Stored>
MeshAttribute<T> attributeOf(const UsdAttribute& source, const TfToken& interpolation, double time) {
    using Per = typename MeshAttribute<T>::Per;
    MeshAttribute<T> attribute{.name = source.GetBaseName().GetString(),
                               .per = interpolation == UsdGeomTokens->faceVarying ? Per::Corner
                                      : interpolation == UsdGeomTokens->uniform   ? Per::Face
                                      : interpolation == UsdGeomTokens->constant  ? Per::Mesh
                                                                                  : Per::Point};
    VtValue value;
    if (!source.Get(&value, time) || !value.IsHolding<VtArray<Stored>>())
        return attribute;
    for (const Stored& each : value.UncheckedGet<VtArray<Stored>>())
        std::copy_n(each.data(), T::length(), &attribute.values.emplace_back().x);
    if (const UsdGeomPrimvar primvar(source); primvar && primvar.IsIndexed())
        attribute.indices = listOf<int>(primvar.GetIndicesAttr(), time);
    return attribute;
}

void readPrimvars(const UsdGeomMesh& mesh, double time, PolygonObject& object) {
    object.normals = attributeOf<vec3, GfVec3f>(mesh.GetNormalsAttr(), mesh.GetNormalsInterpolation(), time);
    for (const UsdGeomPrimvar& primvar : UsdGeomPrimvarsAPI(mesh).FindPrimvarsWithInheritance()) {
        const TfToken name = primvar.GetPrimvarName(), interpolation = primvar.GetInterpolation();
        if (name == UsdGeomTokens->normals)
            object.normals = attributeOf<vec3, GfVec3f>(primvar, interpolation, time);
        else if (name == "displayColor")
            object.colors = attributeOf<vec3, GfVec3f>(primvar, interpolation, time);
        else if (auto uvs = attributeOf<vec2, GfVec2f>(primvar, interpolation, time); !uvs.values.empty())
            object.uvSets.insert(name == "st" ? object.uvSets.begin() : object.uvSets.end(), std::move(uvs));
    }
}

std::optional<double> topologyChangeOf(const UsdGeomMesh& mesh, const PolygonObject& object,
                                       const StageTimes& times) {
    std::vector<double> samples;
    UsdAttribute::GetUnionedTimeSamples({mesh.GetFaceVertexCountsAttr(), mesh.GetFaceVertexIndicesAttr()},
                                        &samples);
    for (const double time : samples.size() > 1 ? times.within(samples, false) : std::vector<double>()) {
        if (listOf<int>(mesh.GetFaceVertexCountsAttr(), time) != object.faceSizes ||
            listOf<int>(mesh.GetFaceVertexIndicesAttr(), time) != object.corners)
            return time / times.codesPerSecond;
    }
    return std::nullopt;
}

/// All but its points and its skinning. Its normals are in its own space.
PolygonObject objectOf(const UsdGeomMesh& mesh, const StageTimes& times, PolygonScene& scene) {
    const double time = times.start;
    TfToken orientation, scheme;
    mesh.GetOrientationAttr().Get(&orientation);
    mesh.GetSubdivisionSchemeAttr().Get(&scheme);
    PolygonObject object{.name = mesh.GetPrim().GetName().GetString(),
                         .faceSizes = listOf<int>(mesh.GetFaceVertexCountsAttr(), time),
                         .corners = listOf<int>(mesh.GetFaceVertexIndicesAttr(), time),
                         .isClockwise = orientation == UsdGeomTokens->leftHanded,
                         .holes = listOf<int>(mesh.GetHoleIndicesAttr(), time),
                         .material = materialOf(mesh.GetPrim(), scene),
                         .isSubdivisionSurface =
                             scheme == UsdGeomTokens->catmullClark || scheme == UsdGeomTokens->loop,
                         .creaseLengths = listOf<int>(mesh.GetCreaseLengthsAttr(), time),
                         .creasePoints = listOf<int>(mesh.GetCreaseIndicesAttr(), time),
                         .creaseSharpness = listOf<float>(mesh.GetCreaseSharpnessesAttr(), time),
                         .sharpPoints = listOf<int>(mesh.GetCornerIndicesAttr(), time),
                         .pointSharpness = listOf<float>(mesh.GetCornerSharpnessesAttr(), time)};
    for (UsdPrim above = mesh.GetPrim().GetParent(); above && !above.IsPseudoRoot();
         above = above.GetParent())
        object.aliases.push_back(above.GetName().GetString());
    readPrimvars(mesh, time, object);
    if (object.colors.values.size() == 1) {
        if (object.material.name.empty())
            object.material.color = object.colors.values[0];
        object.colors = {};
    }
    for (const UsdGeomSubset& subset : UsdShadeMaterialBindingAPI(mesh.GetPrim()).GetMaterialBindSubsets())
        object.faceSets.emplace_back(materialOf(subset.GetPrim(), scene),
                                     listOf<int>(subset.GetIndicesAttr(), time));
    object.topologyChange = topologyChangeOf(mesh, object, times);
    return object;
}

/// Every time at which something that moves a mesh has a sample, if it has more than one.
std::vector<double> motionSamples(const std::vector<StageMesh>& meshes) {
    std::vector<double> all, samples;
    const auto take = [&] {
        if (samples.size() > 1)
            all.insert(all.end(), samples.begin(), samples.end());
        samples.clear();
    };
    for (const StageMesh& each : meshes) {
        each.mesh.GetPointsAttr().GetTimeSamples(&samples);
        take();
        samples = transformSamples(each.isSkinned() ? each.skeleton.GetPrim() : each.mesh.GetPrim());
        take();
        if (!each.skeleton || !each.skeleton.GetAnimQuery())
            continue;
        each.skeleton.GetAnimQuery().GetJointTransformTimeSamples(&samples);
        take();
        each.skeleton.GetAnimQuery().GetBlendShapeWeightTimeSamples(&samples);
        take();
    }
    return all;
}

StageTimes timesOf(const UsdStageRefPtr& stage, const std::vector<double>& samples) {
    StageTimes times{stage->GetStartTimeCode(), stage->GetEndTimeCode(), stage->GetTimeCodesPerSecond(),
                     stage->GetFramesPerSecond()};
    if (!stage->GetRootLayer()->HasFramesPerSecond() && times.codesPerSecond <= 240)
        times.framesPerSecond = times.codesPerSecond;
    if (samples.empty()) {
        times.end = times.start;
    } else if (!stage->HasAuthoredTimeCodeRange()) {
        times.start = std::ranges::min(samples);
        times.end = std::ranges::max(samples);
    }
    const double frames = (times.end - times.start) / times.codesPerSecond * times.framesPerSecond;
    if (!(times.codesPerSecond > 0 && times.framesPerSecond > 0 && frames >= 0 && frames < 1e6))
        throw Failure("startTimeCode, endTimeCode, timeCodesPerSecond?");
    return times;
}

std::vector<StageMesh> meshesOf(const UsdStageRefPtr& stage) {
    std::vector<StageMesh> meshes;
    for (const UsdPrim& prim : stage->Traverse(UsdTraverseInstanceProxies())) {
        const UsdGeomMesh mesh(prim);
        if (mesh && mesh.ComputePurpose() != UsdGeomTokens->proxy &&
            mesh.ComputePurpose() != UsdGeomTokens->guide &&
            mesh.ComputeVisibility(stage->GetStartTimeCode()) != UsdGeomTokens->invisible)
            meshes.push_back({mesh});
    }
    return meshes;
}

void place(PolygonObject& object, const glm::dmat4& toWorld) {
    object.isClockwise = object.isClockwise != (glm::determinant(toWorld) < 0);
    const mat3 fromWorld(glm::inverse(toWorld));
    for (vec3& normal : object.normals.values)
        normal = normalizeOr(normal * fromWorld, vec3(0));
}

PolygonScene readPolygons(const std::string& path, bool asCache) {
    const Errors errors;
    const UsdStageRefPtr stage = openStage(path, errors);
    PolygonScene scene{.isZUp = UsdGeomGetStageUpAxis(stage) == UsdGeomTokens->z};
    if (UsdGeomStageHasAuthoredMetersPerUnit(stage))
        scene.metresPerUnit = UsdGeomGetStageMetersPerUnit(stage);
    for (const PcpErrorBasePtr& error : stage->GetCompositionErrors())
        scene.problems.push_back(error->ToString());
    for (const SdfLayerHandle& layer : stage->GetUsedLayers()) {
        if (layer != stage->GetRootLayer() && !layer->IsAnonymous())
            scene.sideFiles.push_back(ArSplitPackageRelativePathOuter(layer->GetRealPath()).first);
    }

    std::vector<StageMesh> meshes = meshesOf(stage);
    bindSkeletons(stage, UsdSkelCache(), meshes);
    const std::vector<double> samples = motionSamples(meshes);
    const StageTimes times = timesOf(stage, samples);
    scene.startSeconds = times.start / times.codesPerSecond;
    scene.endSeconds = times.end / times.codesPerSecond;
    scene.framesPerSecond = times.framesPerSecond;
    for (const StageMesh& each : meshes)
        scene.objects.push_back(objectOf(each.mesh, times, scene));

    const bool isRigged = !samples.empty() || std::ranges::any_of(meshes, [](const StageMesh& each) {
        return bool(each.skeleton);
    });
    if (isRigged && !asCache && std::ranges::all_of(meshes, suitsJoints)) {
        const std::vector<glm::dmat4> toBind = addJoints(scene, meshes, times);
        for (std::size_t i = 0; i < meshes.size(); ++i) {
            VtVec3fArray points;
            meshes[i].mesh.GetPointsAttr().Get(&points, times.start);
            scene.objects[i].points = inWorld(points, toBind[i]);
            place(scene.objects[i], toBind[i]);
        }
    } else {
        const auto frames = std::make_shared<const std::vector<double>>(
            samples.empty() ? samples : times.within(samples, true));
        for (const double time : *frames)
            scene.cacheSeconds.push_back(time / times.codesPerSecond);
        for (std::size_t i = 0; i < meshes.size(); ++i) {
            PolygonObject& object = scene.objects[i];
            object.points = posedPoints(meshes[i], times.start);
            object.pointsAt = [stage, mesh = meshes[i], frames](std::size_t frame) {
                const std::shared_lock lock(stageMutex());
                return mesh.mesh ? posedPoints(mesh, (*frames)[frame]) : std::vector<vec3>();
            };
            if (meshes[i].skeleton)
                object.normals = {};
            place(object, toGlm(meshes[i].mesh.ComputeLocalToWorldTransform(times.start)));
        }
    }
    errors.check();
    return scene;
}

bool holdsOnlyMeshes(const std::string& path) {
    const Errors errors;
    const UsdStageRefPtr stage = openStage(path, errors);
    for (const UsdPrim& prim : stage->Traverse(UsdTraverseInstanceProxies())) {
        if (prim.IsA<UsdGeomCurves>())
            return false;
    }
    return !meshesOf(stage).empty();
}

} // namespace

std::vector<double> StageTimes::within(std::vector<double> samples, bool everyFrame) const {
    const double step = codesPerSecond / framesPerSecond;
    for (int frame = 0; everyFrame && start + frame * step < end; ++frame)
        samples.push_back(start + frame * step);
    std::erase_if(samples, [&](double time) { return !(time > start && time < end); });
    samples.insert(samples.end(), {start, end});
    std::ranges::sort(samples);
    samples.erase(
        std::ranges::unique(samples, [&](double a, double b) { return b - a < 1e-4 * step; }).begin(),
        samples.end());
    return samples;
}

std::vector<double> transformSamples(UsdPrim prim) {
    std::vector<double> all, samples;
    for (; prim && !prim.IsPseudoRoot(); prim = prim.GetParent()) {
        if (const UsdGeomXformable xformable(prim);
            xformable && xformable.GetTimeSamples(&samples) && samples.size() > 1)
            all.insert(all.end(), samples.begin(), samples.end());
    }
    return all;
}

extern "C" ARCH_EXPORT const MeshModule* coifUsdMeshModule() {
    // What a user needs to know comes back in a Failure or among the scene's problems.
    TfDiagnosticMgr::GetInstance().SetQuiet(true);
    static constexpr MeshModule module{readPolygons, holdsOnlyMeshes};
    return &module;
}

} // namespace coif::formats::usd

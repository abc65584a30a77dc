#pragma once

#include "core/io/meshes/usd/mesh_module.h"
#include "core/io/strands/usd/openusd.h"

#include <pxr/usd/usdGeom/mesh.h>
#include <pxr/usd/usdSkel/cache.h>
#include <pxr/usd/usdSkel/skeletonQuery.h>
#include <pxr/usd/usdSkel/skinningQuery.h>

#include <glm/gtc/type_ptr.hpp>

/// What the files that read a stage's meshes share.
namespace coif::formats::usd {

struct StageMesh {
    pxr::UsdGeomMesh mesh;
    /// Both are invalid unless a skeleton moves the mesh.
    pxr::UsdSkelSkeletonQuery skeleton;
    pxr::UsdSkelSkinningQuery skinning;

    bool isSkinned() const { return skeleton && skinning.HasJointInfluences(); }
};

/// In time codes.
struct StageTimes {
    double start = 0;
    double end = 0;
    double codesPerSecond = 24;
    double framesPerSecond = 24;

    /// These times within the range, and its ends. With `everyFrame`, all its frames too.
    std::vector<double> within(std::vector<double> samples, bool everyFrame) const;
};

inline glm::dmat4 toGlm(const pxr::GfMatrix4d& matrix) {
    return glm::make_mat4(matrix.data());
}

inline std::vector<vec3> inWorld(const pxr::VtVec3fArray& points, const glm::dmat4& toWorld, double w = 1) {
    std::vector<vec3> result;
    result.reserve(points.size());
    for (const pxr::GfVec3f& point : points)
        result.emplace_back(toWorld * glm::dvec4(point[0], point[1], point[2], w));
    return result;
}

template <class T>
std::vector<T> listOf(const pxr::UsdAttribute& attribute,
                      pxr::UsdTimeCode time = pxr::UsdTimeCode::EarliestTime()) {
    pxr::VtArray<T> values;
    attribute.Get(&values, time);
    return {values.cbegin(), values.cend()};
}

/// The times at which the transform of the prim, or of an ancestor, has samples.
std::vector<double> transformSamples(pxr::UsdPrim prim);

/// The UsdPreviewSurface that is bound to a mesh or a subset. Pictures inside a package go into `scene`.
PolygonMaterial materialOf(const pxr::UsdPrim& prim, PolygonScene& scene);

/// Finds the skeleton of each mesh.
void bindSkeletons(const pxr::UsdStageRefPtr& stage, const pxr::UsdSkelCache& cache,
                   std::vector<StageMesh>& meshes);

/// Whether joints with linear blending and plain blend shapes can move the mesh as OpenUSD would.
bool suitsJoints(const StageMesh& mesh);

/// The mesh's points at a time, as OpenUSD poses them, in world space.
std::vector<vec3> posedPoints(const StageMesh& mesh, double time);

/// Gives the scene joints, and its objects their influences and blend shapes. Returns the transform of each
/// mesh in the bind pose.
std::vector<glm::dmat4> addJoints(PolygonScene& scene, const std::vector<StageMesh>& meshes,
                                  const StageTimes& times);

} // namespace coif::formats::usd

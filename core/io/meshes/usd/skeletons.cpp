#include "core/io/meshes/usd/stage_meshes.h"

#include <pxr/usd/usd/primRange.h>
#include <pxr/usd/usdSkel/animQuery.h>
#include <pxr/usd/usdSkel/bindingAPI.h>
#include <pxr/usd/usdSkel/blendShapeQuery.h>
#include <pxr/usd/usdSkel/root.h>
#include <pxr/usd/usdSkel/tokens.h>

#include <glm/matrix.hpp>

#include <algorithm>

namespace coif::formats::usd {
namespace {

using namespace pxr;

glm::dmat4 worldOf(const UsdPrim& prim, double time) {
    return toGlm(UsdGeomImageable(prim).ComputeLocalToWorldTransform(time));
}

/// In the order of the mesh's own list. Empty if nothing animates them.
VtFloatArray shapeWeightsAt(const StageMesh& mesh, double time) {
    VtFloatArray all, own;
    if (mesh.skeleton && mesh.skinning.HasBlendShapes() && mesh.skeleton.GetAnimQuery() &&
        mesh.skinning.GetBlendShapeMapper() &&
        mesh.skeleton.GetAnimQuery().ComputeBlendShapeWeights(&all, time))
        mesh.skinning.GetBlendShapeMapper()->Remap(all, &own);
    return own;
}

class JointReader {
public:
    JointReader(PolygonScene& scene, const StageTimes& times) : m_scene(scene), m_times(times) {}

    glm::dmat4 add(const StageMesh& mesh, PolygonObject& object) {
        const glm::dmat4 toBind =
            mesh.isSkinned() ? addInfluences(mesh, object) : addRigidly(mesh.mesh.GetPrim(), object);
        addShapes(mesh, object, toBind);
        return toBind;
    }

private:
    /// A joint that follows a prim's transform, times `after`.
    int addRoot(const UsdPrim& prim, const glm::dmat4& bind, const glm::dmat4& after) {
        PolygonJoint joint{.name = prim.GetName().GetString(), .bind = bind};
        const std::vector<double> samples = transformSamples(prim);
        for (const double time :
             samples.size() > 1 ? m_times.within(samples, true) : std::vector{m_times.start}) {
            joint.seconds.push_back(time / m_times.codesPerSecond);
            joint.poses.push_back(worldOf(prim, time) * after);
        }
        m_scene.joints.push_back(std::move(joint));
        return int(m_scene.joints.size() - 1);
    }

    glm::dmat4 addRigidly(const UsdPrim& prim, PolygonObject& object) {
        const glm::dmat4 toWorld = worldOf(prim, m_times.start);
        object.influences = 1;
        object.joints = {addRoot(prim, glm::dmat4(1), glm::inverse(toWorld))};
        object.weights = {1};
        return toWorld;
    }

    /// Returns the index of the skeleton's own joint, which those of its list follow.
    int addSkeleton(const UsdSkelSkeletonQuery& skeleton) {
        const auto [known, isNew] = m_skeletons.try_emplace(skeleton.GetPrim().GetPath());
        if (!isNew)
            return known->second;
        VtMatrix4dArray binds, rests;
        const VtTokenArray names = skeleton.GetJointOrder();
        if (!skeleton.GetTopology().Validate() || !skeleton.GetJointWorldBindTransforms(&binds) ||
            binds.size() != names.size())
            throw Failure(skeleton.GetPrim().GetPath().GetString() + ": joints, bindTransforms?");
        // Bind transforms should be in world space, but a skeleton is often scaled or placed after it was
        // bound.
        const glm::dmat4 toWorld = worldOf(skeleton.GetPrim(), m_times.start);
        double asGiven = 0, asPlaced = 0;
        if (skeleton.ComputeJointSkelTransforms(&rests, m_times.start, true)) {
            for (std::size_t j = 0; j < binds.size(); ++j) {
                asGiven += glm::distance(toGlm(binds[j])[3], toWorld * toGlm(rests[j])[3]);
                asPlaced += glm::distance(toWorld * toGlm(binds[j])[3], toWorld * toGlm(rests[j])[3]);
            }
        }
        const glm::dmat4 placing = asPlaced < asGiven ? toWorld : glm::dmat4(1);
        const int root = known->second = addRoot(skeleton.GetPrim(), placing, glm::dmat4(1));
        for (std::size_t j = 0; j < names.size(); ++j) {
            const std::string& path = names[j].GetString();
            m_scene.joints.push_back({path.substr(path.rfind('/') + 1),
                                      root + 1 + skeleton.GetTopology().GetParent(j),
                                      placing * toGlm(binds[j])});
        }
        std::vector<double> samples;
        if (skeleton.GetAnimQuery())
            skeleton.GetAnimQuery().GetJointTransformTimeSamples(&samples);
        for (const double time : m_times.within(samples, false)) {
            VtMatrix4dArray poses;
            skeleton.ComputeJointLocalTransforms(&poses, time);
            for (std::size_t j = 0; j < std::min(poses.size(), names.size()); ++j) {
                PolygonJoint& joint = m_scene.joints[std::size_t(root) + 1 + j];
                joint.seconds.push_back(time / m_times.codesPerSecond);
                joint.poses.push_back(toGlm(poses[j]));
            }
        }
        return root;
    }

    glm::dmat4 addInfluences(const StageMesh& mesh, PolygonObject& object) {
        const int root = addSkeleton(mesh.skeleton);
        const VtTokenArray all = mesh.skeleton.GetJointOrder();
        VtTokenArray own = all;
        mesh.skinning.GetJointOrder(&own);
        std::vector<int> jointOf;
        for (const TfToken& name : std::as_const(own)) {
            const auto found = std::ranges::find(all, name);
            jointOf.push_back(found == all.end() ? root : root + 1 + int(found - all.begin()));
        }
        VtIntArray joints;
        VtFloatArray weights;
        mesh.skinning.ComputeJointInfluences(&joints, &weights, m_times.start);
        object.influences = mesh.skinning.GetNumInfluencesPerComponent();
        object.weights.assign(weights.cbegin(), weights.cend());
        for (const int joint : std::as_const(joints))
            object.joints.push_back(std::size_t(joint) < jointOf.size() ? jointOf[std::size_t(joint)] : root);
        return m_scene.joints[std::size_t(root)].bind *
               toGlm(mesh.skinning.GetGeomBindTransform(m_times.start));
    }

    void addShapes(const StageMesh& mesh, PolygonObject& object, const glm::dmat4& toBind) const {
        VtTokenArray names;
        if (!mesh.skeleton || !mesh.skinning.GetBlendShapeOrder(&names))
            return;
        const UsdSkelBlendShapeQuery query{UsdSkelBindingAPI(mesh.mesh.GetPrim())};
        for (std::size_t i = 0; i < std::min(names.size(), query.GetNumBlendShapes()); ++i) {
            PolygonShape& shape = object.shapes.emplace_back(PolygonShape{.name = names[i].GetString()});
            if (const UsdSkelBlendShape given = query.GetBlendShape(i)) {
                VtVec3fArray offsets;
                given.GetOffsetsAttr().Get(&offsets);
                shape.points = listOf<int>(given.GetPointIndicesAttr());
                shape.offsets = inWorld(offsets, toBind, 0);
            }
        }
        std::vector<double> samples;
        if (mesh.skeleton.GetAnimQuery())
            mesh.skeleton.GetAnimQuery().GetBlendShapeWeightTimeSamples(&samples);
        for (const double time :
             samples.size() > 1 ? m_times.within(samples, false) : std::vector{m_times.start}) {
            const VtFloatArray weights = shapeWeightsAt(mesh, time);
            for (std::size_t i = 0; i < std::min(weights.size(), object.shapes.size()); ++i) {
                object.shapes[i].seconds.push_back(time / m_times.codesPerSecond);
                object.shapes[i].weights.push_back(weights[i]);
            }
        }
    }

    PolygonScene& m_scene;
    const StageTimes& m_times;
    std::map<SdfPath, int> m_skeletons;
};

} // namespace

void bindSkeletons(const UsdStageRefPtr& stage, const UsdSkelCache& cache, std::vector<StageMesh>& meshes) {
    for (const UsdPrim& prim : stage->Traverse(UsdTraverseInstanceProxies())) {
        if (const UsdSkelRoot root(prim); root)
            cache.Populate(root, UsdTraverseInstanceProxies());
    }
    for (StageMesh& mesh : meshes) {
        const UsdSkelSkeleton skeleton = UsdSkelBindingAPI(mesh.mesh.GetPrim()).GetInheritedSkeleton();
        mesh.skinning = cache.GetSkinningQuery(mesh.mesh.GetPrim());
        if (skeleton && mesh.skinning)
            mesh.skeleton = cache.GetSkelQuery(skeleton);
    }
}

bool suitsJoints(const StageMesh& mesh) {
    if (mesh.mesh.GetPointsAttr().ValueMightBeTimeVarying())
        return false;
    if (!mesh.skeleton)
        return true;
    // A shape with no in-betweens has two sub-shapes: itself, and the one of weight 0.
    const UsdSkelBlendShapeQuery shapes{UsdSkelBindingAPI(mesh.mesh.GetPrim())};
    return mesh.skinning.GetSkinningMethod() != UsdSkelTokens->dualQuaternion &&
           shapes.GetNumSubShapes() <= 2 * shapes.GetNumBlendShapes();
}

std::vector<vec3> posedPoints(const StageMesh& mesh, double time) {
    const Errors errors;
    VtVec3fArray points;
    mesh.mesh.GetPointsAttr().Get(&points, time);
    if (const VtFloatArray weights = shapeWeightsAt(mesh, time); !weights.empty()) {
        const UsdSkelBlendShapeQuery query{UsdSkelBindingAPI(mesh.mesh.GetPrim())};
        VtFloatArray shares;
        VtUIntArray shapes, subShapes;
        if (query.ComputeSubShapeWeights(weights, &shares, &shapes, &subShapes))
            query.ComputeDeformedPoints(shares, shapes, subShapes, query.ComputeBlendShapePointIndices(),
                                        query.ComputeSubShapePointOffsets(), points);
    }
    VtMatrix4dArray bones;
    if (mesh.isSkinned())
        errors.check(mesh.skeleton.ComputeSkinningTransforms(&bones, time) &&
                     mesh.skinning.ComputeSkinnedPoints(bones, &points, time));
    errors.check();
    return inWorld(points, worldOf(mesh.isSkinned() ? mesh.skeleton.GetPrim() : mesh.mesh.GetPrim(), time));
}

std::vector<glm::dmat4> addJoints(PolygonScene& scene, const std::vector<StageMesh>& meshes,
                                  const StageTimes& times) {
    JointReader reader(scene, times);
    std::vector<glm::dmat4> transforms(meshes.size());
    for (std::size_t i = 0; i < meshes.size(); ++i)
        transforms[i] = reader.add(meshes[i], scene.objects[i]);
    return transforms;
}

} // namespace coif::formats::usd

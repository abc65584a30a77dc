#include "core/export/meshes/rig_json.h"

#include "core/io/meshes/rig_description.h"
#include "core/storage/project/field_json.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace coif {
namespace {

Json describeLevel(std::span<const HairMesh> meshes, const QString& path) {
    std::size_t count = 0;
    for (const HairMesh& mesh : meshes)
        count += mesh.vertices.size();
    Json checks = Json::array();
    for (std::size_t i = 0; i < RigDescription::checkCount; ++i) {
        const std::size_t vertex = i * (count - 1) / (RigDescription::checkCount - 1);
        std::size_t within = vertex;
        auto mesh = meshes.begin();
        for (; within >= mesh->vertices.size(); ++mesh)
            within -= mesh->vertices.size();
        checks.push_back({{"vertex", vertex}, {"position", toJson(mesh->vertices[within].position)}});
    }
    return {{"mesh", toJson(QFileInfo(path).fileName())}, {"vertexCount", count}, {"checks", checks}};
}

Json describeChain(const HairRig& rig, const HairRig::Chain& chain) {
    const auto joint = [&](std::size_t index) {
        return Json{{"index", rig.places[index]},
                    {"name", toJson(rig.joints[index].name)},
                    {"position", toJson(rig.restPosition(index))}};
    };
    Json joints = Json::array();
    for (std::size_t k = 0; k < chain.shares.size(); ++k)
        joints.push_back(joint(chain.firstJoint + k));
    return {{"groom", chain.groom},
            {"rides", joint(*rig.joints[chain.firstJoint].parent)},
            {"radius", toJson(chain.radius)},
            {"joints", joints}};
}

Json motionOf(const GroomFields& fields) {
    Json motion = Json::object();
    for (const Field<GroomFields>& field : groomFields()) {
        if (field.group == FieldGroup::Motion)
            motion[std::string(field.name)] = toJson(field, field.get(fields));
    }
    return motion;
}

} // namespace

Json describeRig(const HairRig& rig, std::span<const GrownGroom> grooms,
                 std::span<const std::vector<HairMesh>> levels, const QStringList& paths) {
    Json file = rigDescriptionFormat().header();
    file.update(describeLevel(levels[0], paths[0]));
    file["coarserLevels"] = Json::array();
    for (std::size_t level = 1; level < levels.size(); ++level)
        file["coarserLevels"].push_back(describeLevel(levels[level], paths[qsizetype(level)]));
    file["jointCount"] = rig.skinJointCount();
    file["characterJoints"] = rig.characterBones;
    for (std::size_t g = 0; g < grooms.size(); ++g)
        file["grooms"].push_back(
            {{"name", toJson(levels[0][g].name)}, {"motion", motionOf(grooms[g].fields)}});
    file["chains"] = Json::array();
    for (const HairRig::Chain& chain : rig.chains)
        file["chains"].push_back(describeChain(rig, chain));
    return file;
}

} // namespace coif

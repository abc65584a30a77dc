#include "core/io/meshes/assimp/clip_file.h"

#include "core/base/error.h"
#include "core/io/meshes/assimp/mesh_reader.h"
#include "core/io/meshes/assimp/rig_reader.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <glm/matrix.hpp>

#include <algorithm>
#include <set>

namespace coif {
namespace {

/// Without its namespace, which differs between Mixamo's downloads. Empty for a node that Assimp adds for an
/// FBX pivot: two files of one skeleton need not have the same of those.
QString plainJointName(const QString& name) {
    static const QRegularExpression prefix(R"(^(.*[:|]|mixamorig\d*_))");
    return name.contains("$AssimpFbx$") ? QString() : QString(name).remove(prefix);
}

/// For each joint of `rig` that bends the mesh or is above one that does, the one of that name in `source`.
std::vector<std::optional<uint32_t>> matchJoints(const Rig& rig, const Rig& source) {
    QHash<QString, uint32_t> named;
    for (uint32_t j = 0; j < source.joints.size(); ++j)
        named.insert(plainJointName(source.joints[j].name), j);
    named.remove(QString());
    std::vector<std::optional<uint32_t>> matches;
    for (const Joint& joint : rig.joints) {
        const auto found = named.constFind(plainJointName(joint.name));
        matches.push_back(joint.parent && found != named.cend() ? std::optional(*found) : std::nullopt);
    }
    return matches;
}

/// Puts each matched joint where the source has it in the world, whatever nodes lie between joints in either.
Clip carriedOver(const Clip& clip, const Rig& source, const Rig& rig,
                 std::span<const std::optional<uint32_t>> matches, float unitRatio) {
    std::set<float> times;
    for (const Clip::JointChannel& channel : clip.joints) {
        for (const std::vector<float>* seconds :
             {&channel.translation.seconds, &channel.rotation.seconds, &channel.scale.seconds})
            times.insert(seconds->begin(), seconds->end());
    }
    const std::vector<mat4> ownRest = poseOf(rig, {}, 0).joints, sourceRest = poseOf(source, {}, 0).joints;
    Clip result{.seconds = clip.seconds, .joints = std::vector<Clip::JointChannel>(rig.joints.size())};
    for (const float seconds : times) {
        const std::vector<mat4> posed = poseOf(source, clip, seconds).joints;
        std::vector<mat4> world;
        for (uint32_t j = 0; j < rig.joints.size(); ++j) {
            const Joint& joint = rig.joints[j];
            const mat4 parent = joint.parent ? world[*joint.parent] : mat4(1);
            world.push_back(parent * joint.rest.matrix());
            const std::optional<uint32_t> match = matches[j];
            if (!match)
                continue;
            JointPose wanted = poseFromMatrix(posed[*match]);
            wanted.translation *= unitRatio;
            wanted.scale *= poseFromMatrix(ownRest[j]).scale / poseFromMatrix(sourceRest[*match]).scale;
            const JointPose local = poseFromMatrix(glm::inverse(parent) * wanted.matrix());
            if (!std::isfinite(glm::length(local.matrix() * vec4(1))))
                continue;
            world.back() = wanted.matrix();
            Clip::JointChannel& channel = result.joints[j];
            channel.joint = j;
            channel.translation.seconds.push_back(seconds);
            channel.translation.values.push_back(local.translation);
            channel.rotation.values.push_back(local.rotation);
            channel.scale.values.push_back(local.scale);
        }
    }
    std::erase_if(result.joints,
                  [](const Clip::JointChannel& channel) { return channel.scale.values.empty(); });
    for (Clip::JointChannel& channel : result.joints)
        channel.rotation.seconds = channel.scale.seconds = channel.translation.seconds;
    return result;
}

} // namespace

void addClipsOfFile(std::optional<Rig>& rig, std::optional<float> metresPerUnit, const QString& path,
                    UpAxis upAxis, const Progress& progress) {
    if (!rig)
        throw Error(Text::tr("The mesh has no skeleton for the clips of %1 to move.").arg(path));
    const SceneReader reader(path, progress, 0);
    const Rig source = readSkeleton(reader.scene(), toYUp(upAxis));
    if (source.clips.empty())
        throw Error(Text::tr("%1 has no clip.").arg(path));
    const std::vector<std::optional<uint32_t>> matches = matchJoints(*rig, source);
    const auto matched =
        std::ranges::count_if(rig->bones, [&](const Bone& bone) { return matches[bone.joint].has_value(); });
    if (2 * matched < std::ssize(rig->bones))
        throw Error(Text::tr("%1 is for another skeleton: it has %2 of the mesh's %3 bones.")
                        .arg(path, QString::number(matched), QString::number(rig->bones.size())));

    const std::optional<float> ownUnit = declaredUnit(reader.scene(), path);
    const float unitRatio = ownUnit && metresPerUnit ? *ownUnit / *metresPerUnit : 1;
    for (const Clip& given : source.clips) {
        Clip clip = carriedOver(given, source, *rig, matches, unitRatio);
        const QString wanted =
            QFileInfo(path).completeBaseName() + (source.clips.size() > 1 ? ' ' + given.name : QString());
        clip.name = wanted;
        for (int number = 2; rig->clip(clip.name); ++number)
            clip.name = wanted + ' ' + QString::number(number);
        rig->clips.push_back(std::move(clip));
    }
}

} // namespace coif

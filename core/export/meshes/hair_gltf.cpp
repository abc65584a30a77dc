#include "core/export/cards/atlas.h"
#include "core/export/meshes/hair_model.h"
#include "core/io/meshes/gltf.h"

#include <QFileInfo>
#include <QUrl>
#include <glm/matrix.hpp>

#include <algorithm>

namespace coif {
namespace {

using Target = Gltf::Target;

vec4 xyzw(glm::quat q) {
    return {q.x, q.y, q.z, q.w};
}

std::size_t addTexture(Gltf& gltf, const TextureFile& texture, bool isEmbedded) {
    Json image{{"name", toJson(QFileInfo(texture.name).completeBaseName())}, {"mimeType", "image/png"}};
    if (isEmbedded)
        image["bufferView"] = gltf.addBytes(texture.bytes);
    else
        image["uri"] = QUrl::toPercentEncoding(texture.name).toStdString();
    return gltf.add("textures", {{"sampler", 0}, {"source", gltf.add("images", std::move(image))}});
}

/// The hair's, and then the caps' if there are any.
void addMaterials(Gltf& gltf, const HairModel& model, bool embedsTextures) {
    Json material{{"name", "Hair"}, {"doubleSided", true}};
    Json surface{{"metallicFactor", 0}, {"roughnessFactor", toJson(model.roughness)}};
    // A highlight spreads across the strands, and a ribbon's u runs along them.
    Json anisotropy{{"anisotropyStrength", 0.75},
                    {"anisotropyRotation", toJson(model.textures ? 0 : 0.5f * pi)}};
    if (const CardTextures* textures = model.textures) {
        constexpr int linear = 9729, linearMipmapLinear = 9987, clampToEdge = 33071;
        gltf.add("samplers", {{"magFilter", linear},
                              {"minFilter", linearMipmapLinear},
                              {"wrapS", clampToEdge},
                              {"wrapT", clampToEdge}});
        const auto use = [&](const TextureFile& texture) {
            return Json{{"index", addTexture(gltf, texture, embedsTextures)}};
        };
        surface["baseColorTexture"] = use(textures->color);
        material["normalTexture"] = use(textures->normal);
        material["occlusionTexture"] = use(textures->occlusion);
        anisotropy["anisotropyTexture"] = use(textures->anisotropy);
        material["alphaMode"] = "MASK";
        material["alphaCutoff"] = toJson(cardAlphaCutoff);
    }
    material["pbrMetallicRoughness"] = std::move(surface);
    // Fibres shade each other, so a mass of them mirrors less than a smooth surface does.
    material["extensions"] = {{"KHR_materials_anisotropy", anisotropy},
                              {"KHR_materials_specular", {{"specularFactor", 0.6}}}};
    gltf.json["extensionsUsed"] = Json::array({"KHR_materials_anisotropy", "KHR_materials_specular"});
    gltf.add("materials", material);
    if (model.meshes.back().kind == HairMesh::Kind::Cap) {
        material.update({{"name", "Scalp"}, {"doubleSided", false}, {"alphaMode", "BLEND"}});
        material.erase("alphaCutoff");
        gltf.add("materials", std::move(material));
    }
}

std::size_t addMesh(Gltf& gltf, const HairMesh& mesh, std::span<const SkinWeights> weights) {
    using Vertex = HairMesh::Vertex;
    const auto downward = [](vec2 Vertex::* uv) {
        return [uv](const Vertex& vertex) { return Gltf::downward(vertex.*uv); };
    };
    Bounds bounds;
    for (const Vertex& vertex : mesh.vertices)
        bounds.add(vertex.position);
    const std::size_t positions = gltf.addValues(mesh.vertices, Target::Vertices, &Vertex::position);
    gltf.setBounds(positions, bounds);

    Json attributes;
    attributes["POSITION"] = positions;
    attributes["NORMAL"] = gltf.addValues(mesh.vertices, Target::Vertices, &Vertex::normal);
    attributes["TANGENT"] = gltf.addValues(mesh.vertices, Target::Vertices, &Vertex::tangent);
    attributes["TEXCOORD_0"] = gltf.addValues(mesh.vertices, Target::Vertices, downward(&Vertex::uv));
    attributes["TEXCOORD_1"] = gltf.addValues(mesh.vertices, Target::Vertices, downward(&Vertex::rootUv));
    if (!mesh.colors.empty())
        attributes["COLOR_0"] = gltf.addValues(mesh.colors, Target::Vertices);
    if (!weights.empty()) {
        attributes["JOINTS_0"] =
            gltf.addValues(weights, Target::Vertices, &SkinWeights::joints, Gltf::Component::UnsignedShort);
        attributes["WEIGHTS_0"] = gltf.addValues(weights, Target::Vertices, &SkinWeights::weights);
    }
    const Json primitive{{"attributes", attributes},
                         {"indices", gltf.addTriangles(mesh.triangles)},
                         {"material", mesh.kind == HairMesh::Kind::Cap ? 1 : 0}};
    return gltf.add("meshes", {{"name", toJson(mesh.name)}, {"primitives", Json::array({primitive})}});
}

Json nodeOf(const QString& name, const JointPose& pose) {
    const vec4 turn = xyzw(glm::normalize(pose.rotation));
    return {{"name", toJson(name)},
            {"translation", toJson(pose.translation)},
            {"rotation", Json::array({toJson(turn.x), toJson(turn.y), toJson(turn.z), toJson(turn.w)})},
            {"scale", toJson(pose.scale)}};
}

/// Importers tell nodes apart by name.
QString armatureName(const HairRig& rig) {
    QString name = "Armature";
    while (std::ranges::count(rig.joints, name, &Joint::name) > 0)
        name.prepend("Hair");
    return name;
}

/// The joints are the first nodes, so a joint's index is also its node's. Returns the index of the armature's
/// node, which follows them.
std::size_t addSkeleton(Gltf& gltf, const HairRig& rig) {
    std::vector<std::size_t> order(rig.joints.size());
    for (std::size_t j = 0; j < order.size(); ++j)
        order[rig.places[j]] = j;
    for (const std::size_t j : order)
        gltf.add("nodes", nodeOf(rig.joints[j].name, rig.joints[j].rest));
    const std::size_t armature = gltf.add("nodes", nodeOf(armatureName(rig), rig.armature));
    for (const std::size_t j : order) {
        const std::optional<uint32_t> parent = rig.joints[j].parent;
        gltf.json["nodes"][parent ? rig.places[*parent] : armature]["children"].push_back(rig.places[j]);
    }
    order.resize(rig.skinJointCount());
    Json joints = Json::array();
    for (const std::size_t j : order)
        joints.push_back(rig.places[j]);
    const std::size_t binds = gltf.addValues(order, Target::None, [&](std::size_t j) {
        mat4 inverse = glm::inverse(rig.atRest[j]);
        // glTF requires the last row to be exactly (0, 0, 0, 1), so remove rounding errors.
        for (int column = 0; column < 4; ++column)
            inverse[column].w = column == 3 ? 1 : 0;
        return inverse;
    });
    gltf.add("skins", {{"name", "Armature"}, {"inverseBindMatrices", binds}, {"joints", joints}});
    return armature;
}

/// VRMC_springBone 1.0. The armature's node follows the joints'.
void addSpringBones(Gltf& gltf, const SpringBones& bones, const HairRig& rig) {
    Json all{{"specVersion", "1.0"}};
    Json group{{"name", "Body"}};
    for (const SpringBones::Collider& collider : bones.colliders) {
        Json shape{{"offset", toJson(collider.offset)}, {"radius", toJson(collider.radius)}};
        if (collider.tail)
            shape["tail"] = toJson(*collider.tail);
        group["colliders"].push_back(all["colliders"].size());
        all["colliders"].push_back(
            {{"node", collider.joint ? rig.places[*collider.joint] : rig.joints.size()},
             {"shape", {{collider.tail ? "capsule" : "sphere", shape}}}});
    }
    if (!bones.colliders.empty())
        all["colliderGroups"].push_back(group);
    for (std::size_t c = 0; c < bones.springs.size(); ++c) {
        const uint32_t first = rig.chains[c].firstJoint;
        Json spring{{"name", toJson(rig.joints[first].name.chopped(2))}};
        for (uint32_t joint = first; const SpringBones::Joint& swing : bones.springs[c].joints)
            spring["joints"].push_back({{"node", rig.places[joint++]},
                                        {"hitRadius", toJson(swing.hitRadius)},
                                        {"stiffness", toJson(swing.stiffness)},
                                        {"gravityPower", toJson(swing.gravityPower)},
                                        {"gravityDir", {0, -1, 0}},
                                        {"dragForce", toJson(swing.dragForce)}});
        if (bones.springs[c].collides && !bones.colliders.empty())
            spring["colliderGroups"].push_back(0);
        all["springs"].push_back(std::move(spring));
    }
    gltf.json["extensions"]["VRMC_springBone"] = std::move(all);
    gltf.json["extensionsUsed"].push_back("VRMC_springBone");
}

void addClip(Gltf& gltf, const HairClip& clip, const HairRig& rig) {
    std::vector<float> seconds(clip.frames.size());
    for (std::size_t frame = 0; frame < seconds.size(); ++frame)
        seconds[frame] = float(frame) / clip.fps;
    const std::size_t times = gltf.addValues(seconds, Target::None);
    gltf.json["accessors"][times]["min"] = Json::array({0});
    gltf.json["accessors"][times]["max"] = Json::array({double(seconds.back())});

    Json samplers = Json::array();
    Json channels = Json::array();
    for (std::size_t j = 0; j <= rig.joints.size(); ++j) {
        const bool isJoint = j < rig.joints.size();
        const std::size_t node = isJoint ? rig.places[j] : j;
        const JointPose& rest = isJoint ? rig.joints[j].rest : rig.armature;
        const auto poseIn = [&](const HairPose& frame) { return isJoint ? frame.joints[j] : frame.armature; };
        const auto addChannel = [&](const char* path, const auto& project) {
            channels.push_back({{"sampler", samplers.size()}, {"target", {{"node", node}, {"path", path}}}});
            samplers.push_back(
                {{"input", times}, {"output", gltf.addValues(clip.frames, Target::None, project)}});
        };
        addChannel("translation", [&](const HairPose& frame) { return poseIn(frame).translation; });
        // Keep successive quaternions in the same hemisphere, since some players do not interpolate along the
        // shorter arc.
        vec4 before = xyzw(rest.rotation);
        addChannel("rotation", [&](const HairPose& frame) {
            const vec4 turn = xyzw(glm::normalize(poseIn(frame).rotation));
            return before = glm::dot(turn, before) < 0 ? -turn : turn;
        });
        if (std::ranges::any_of(clip.frames, [&](const HairPose& frame) {
                return glm::distance(poseIn(frame).scale / rest.scale, vec3(1)) > 1e-4f;
            }))
            addChannel("scale", [&](const HairPose& frame) { return poseIn(frame).scale; });
    }
    gltf.add("animations", {{"name", "Simulation"}, {"samplers", samplers}, {"channels", channels}});
}

} // namespace

QString siblingPath(const QString& path, const QString& ending) {
    return path.left(path.lastIndexOf('.')) + ending;
}

void addGltf(FileSet& files, const QString& path, const HairModel& model) {
    const bool isBinary = path.endsWith(".glb", Qt::CaseInsensitive);
    Gltf gltf;
    Json roots = Json::array();
    if (model.rig)
        roots.push_back(addSkeleton(gltf, *model.rig));
    if (model.clip)
        addClip(gltf, *model.clip, *model.rig);
    addMaterials(gltf, model, isBinary);
    if (model.springs)
        addSpringBones(gltf, *model.springs, *model.rig);
    for (std::size_t i = 0; i < model.meshes.size(); ++i) {
        const HairMesh& mesh = model.meshes[i];
        Json node{
            {"name", toJson(mesh.name)},
            {"mesh", addMesh(gltf, mesh, model.rig ? model.weights[i] : std::span<const SkinWeights>())}};
        if (model.rig)
            node["skin"] = 0;
        roots.push_back(gltf.add("nodes", std::move(node)));
    }
    gltf.add("scenes", {{"nodes", roots}});

    if (isBinary) {
        files.add(path, [&](QIODevice& file) { gltf.writeBinary(file); });
        return;
    }
    const QString bufferPath = siblingPath(path, ".bin");
    files.add(path, gltf.text(QUrl::toPercentEncoding(QFileInfo(bufferPath).fileName())));
    files.add(bufferPath, gltf.buffer());
}

} // namespace coif

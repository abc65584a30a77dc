#include "core/storage/maps/colored_mesh_file.h"

#include "core/io/disk/files.h"
#include "core/io/meshes/gltf.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>

namespace coif {

namespace {

static_assert(std::endian::native == std::endian::little, "Values are written as they lie in memory");

template <class T>
void append(QByteArray& bytes, const T& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

bool hasUvs(const Mesh& mesh) {
    return std::ranges::any_of(mesh.uvs, [](vec2 uv) { return uv != vec2(0); });
}

template <class Level>
QByteArray plyFile(const Mesh& mesh, const QByteArray& levelType) {
    const bool writesUvs = hasUvs(mesh);
    QByteArray bytes = "ply\nformat binary_little_endian 1.0\ncomment Written by Coif\nelement vertex " +
                       QByteArray::number(qulonglong(mesh.positions.size())) + '\n';
    for (const char* name : {"x", "y", "z", "nx", "ny", "nz"})
        bytes += QByteArray("property float ") + name + '\n';
    if (writesUvs)
        bytes += "property float s\nproperty float t\n";
    for (const char* name : {"red", "green", "blue", "alpha"})
        bytes += "property " + levelType + ' ' + name + '\n';
    bytes += "element face " + QByteArray::number(qulonglong(mesh.triangles.size())) +
             "\nproperty list uchar uint vertex_indices\nend_header\n";

    for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
        append(bytes, mesh.positions[i]);
        append(bytes, mesh.normals[i]);
        if (writesUvs)
            append(bytes, mesh.uvs[i]);
        append(bytes,
               glm::vec<4, Level>(glm::round(mesh.colors[i] * float(std::numeric_limits<Level>::max()))));
    }
    for (const uvec3 triangle : mesh.triangles) {
        append(bytes, std::uint8_t(3));
        append(bytes, triangle);
    }
    return bytes;
}

Gltf gltfOf(const Mesh& mesh, const QString& name) {
    using Target = Gltf::Target;
    Gltf gltf;
    const std::size_t positions = gltf.addValues(mesh.positions, Target::Vertices);
    gltf.setBounds(positions, mesh.bounds);
    Json attributes{{"POSITION", positions},
                    {"NORMAL", gltf.addValues(mesh.normals, Target::Vertices)},
                    {"COLOR_0", gltf.addValues(mesh.colors, Target::Vertices)}};
    if (hasUvs(mesh))
        attributes["TEXCOORD_0"] = gltf.addValues(mesh.uvs, Target::Vertices, Gltf::downward);
    const Json primitive{{"attributes", attributes}, {"indices", gltf.addTriangles(mesh.triangles)}};
    gltf.add("meshes", {{"primitives", Json::array({primitive})}});
    gltf.add("nodes", {{"mesh", 0}, {"name", toJson(name)}});
    gltf.add("scenes", {{"nodes", Json::array({0})}});
    return gltf;
}

} // namespace

QStringList coloredMeshExtensions() {
    return {"ply", "glb", "gltf"};
}

void writeColoredMesh(const QString& path, const InputFiles& inputs, const Mesh& mesh, bool isDeep) {
    const QFileInfo file(path);
    const QString extension = file.suffix().toLower();
    if (extension == "ply") {
        writeFileAtomically(path, inputs,
                            isDeep ? plyFile<std::uint16_t>(mesh, "ushort")
                                   : plyFile<std::uint8_t>(mesh, "uchar"));
        return;
    }
    const Gltf gltf = gltfOf(mesh, file.completeBaseName());
    if (extension == "glb")
        writeFileAtomically(path, inputs, [&](QIODevice& device) { gltf.writeBinary(device); });
    else
        writeFileAtomically(path, inputs,
                            gltf.text("data:application/octet-stream;base64," + gltf.buffer().toBase64()));
}

} // namespace coif

#include "core/io/maps/colored_mesh_file.h"

#include "core/io/files.h"
#include "core/io/json.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <span>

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

/// A glTF 2.0 scene of one mesh, and the buffer that it refers to.
struct Gltf {
    static constexpr int unsignedInts = 5125;
    static constexpr int floats = 5126;
    static constexpr int arrayBuffer = 34962;
    static constexpr int elementArrayBuffer = 34963;

    Gltf(const Mesh& mesh, const QString& name) {
        json["asset"] = {{"version", "2.0"}, {"generator", "Coif"}};
        json["scene"] = 0;
        json["scenes"][0]["nodes"] = Json::array({0});
        json["nodes"][0] = {{"mesh", 0}, {"name", toJson(name)}};

        Json primitive;
        Json& attributes = primitive["attributes"];
        attributes["POSITION"] = addAccessor(mesh.positions, "VEC3");
        // These must be the very floats of the buffer, also to a reader that takes them as doubles.
        const auto exactly = [](vec3 v) { return Json::array({double(v.x), double(v.y), double(v.z)}); };
        json["accessors"][0]["min"] = exactly(mesh.bounds.min);
        json["accessors"][0]["max"] = exactly(mesh.bounds.max);
        attributes["NORMAL"] = addAccessor(mesh.normals, "VEC3");
        attributes["COLOR_0"] = addAccessor(mesh.colors, "VEC4");
        if (hasUvs(mesh)) {
            std::vector<vec2> downward = mesh.uvs;
            for (vec2& uv : downward)
                uv.y = 1 - uv.y;
            attributes["TEXCOORD_0"] = addAccessor(downward, "VEC2");
        }
        primitive["indices"] =
            addAccessor(std::as_bytes(std::span(mesh.triangles)), 3 * mesh.triangles.size(), "SCALAR",
                        unsignedInts, elementArrayBuffer);
        json["meshes"][0]["primitives"] = Json::array({primitive});
        json["buffers"][0]["byteLength"] = buffer.size();
    }

    template <class T>
    std::size_t addAccessor(const std::vector<T>& values, const char* type) {
        return addAccessor(std::as_bytes(std::span(values)), values.size(), type, floats, arrayBuffer);
    }

    std::size_t addAccessor(std::span<const std::byte> bytes, std::size_t count, const char* type,
                            int componentType, int target) {
        const std::size_t index = json["accessors"].size();
        json["accessors"].push_back(
            {{"bufferView", index}, {"componentType", componentType}, {"count", count}, {"type", type}});
        json["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", bytes.size()}, {"target", target}});
        buffer.append(reinterpret_cast<const char*>(bytes.data()), qsizetype(bytes.size()));
        return index;
    }

    Json json;
    QByteArray buffer; ///< A multiple of 4 long, as a chunk must be.
};

QByteArray gltfFile(Gltf gltf) {
    gltf.json["buffers"][0]["uri"] =
        "data:application/octet-stream;base64," + gltf.buffer.toBase64().toStdString();
    return printJson(gltf.json, JsonLayout::Indented) + '\n';
}

QByteArray glbFile(const Gltf& gltf) {
    constexpr int headerBytes = 12 + 8 + 8;
    QByteArray text = printJson(gltf.json);
    text.append((4 - text.size() % 4) % 4, ' ');
    QByteArray bytes = "glTF";
    append(bytes, uint32_t(2));
    append(bytes, uint32_t(headerBytes + text.size() + gltf.buffer.size()));
    append(bytes, uint32_t(text.size()));
    bytes += "JSON" + text;
    append(bytes, uint32_t(gltf.buffer.size()));
    return bytes.append("BIN\0", 4).append(gltf.buffer);
}

} // namespace

QStringList coloredMeshExtensions() {
    return {"ply", "glb", "gltf"};
}

void writeColoredMesh(const QString& path, const Mesh& mesh, bool isDeep) {
    const QFileInfo file(path);
    const QString extension = file.suffix().toLower();
    if (extension == "ply")
        writeFileAtomically(path, isDeep ? plyFile<std::uint16_t>(mesh, "ushort")
                                         : plyFile<std::uint8_t>(mesh, "uchar"));
    else if (extension == "glb")
        writeFileAtomically(path, glbFile(Gltf(mesh, file.completeBaseName())));
    else
        writeFileAtomically(path, gltfFile(Gltf(mesh, file.completeBaseName())));
}

} // namespace coif

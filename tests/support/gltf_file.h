#pragma once

#include "core/base/math.h"
#include "core/io/disk/files.h"

#include <QDir>
#include <QImage>
#include <QUrl>
#include <QtEndian>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <nlohmann/json.hpp>

#include <cstring>

namespace coif::test {

/// Reads glTF as its specification says, with none of Coif's code for it.
class GltfFile {
public:
    explicit GltfFile(const QString& path) : m_folder(QFileInfo(path).dir()) {
        const QByteArray bytes = readFile(path);
        if (bytes.startsWith("glTF")) {
            const auto length = qsizetype(qFromLittleEndian<quint32>(bytes.constData() + 12));
            json = nlohmann::json::parse(bytes.mid(20, length).toStdString());
            m_buffer = bytes.mid(28 + length);
        } else {
            json = nlohmann::json::parse(bytes.toStdString());
            m_buffer = bytesOf(json["buffers"][0]);
        }
    }

    template <class T>
    std::vector<T> values(std::size_t accessor) const {
        const QByteArray bytes = bytesOf(json["accessors"][accessor]);
        std::vector<T> all(std::size_t(bytes.size()) / sizeof(T));
        std::memcpy(static_cast<void*>(all.data()), bytes.constData(), all.size() * sizeof(T));
        return all;
    }

    template <class T>
    std::vector<T> attribute(const char* name, std::size_t mesh = 0) const {
        return values<T>(json["meshes"][mesh]["primitives"][0]["attributes"].at(name));
    }
    std::vector<uvec3> triangles(std::size_t mesh = 0) const {
        return values<uvec3>(json["meshes"][mesh]["primitives"][0]["indices"]);
    }

    std::size_t triangleCount() const {
        std::size_t count = 0;
        for (std::size_t mesh = 0; mesh < json["meshes"].size(); ++mesh)
            count += triangles(mesh).size();
        return count;
    }

    QImage baseColor() const {
        const std::size_t texture =
            json["materials"][0]["pbrMetallicRoughness"].at("baseColorTexture")["index"];
        return QImage::fromData(
            bytesOf(json["images"][json["textures"][texture]["source"].get<std::size_t>()]));
    }

    /// From each node's space to the scene's: at rest, or at a key of the first animation.
    std::vector<mat4> nodeMatrices(std::optional<std::size_t> key = {}) const {
        nlohmann::json nodes = json["nodes"];
        for (const auto& channel : key ? json.at("animations")[0]["channels"] : nlohmann::json::array()) {
            const std::string path = channel["target"]["path"];
            const auto all = values<float>(
                json["animations"][0]["samplers"][channel["sampler"].get<std::size_t>()]["output"]);
            const std::size_t size = path == "rotation" ? 4 : 3;
            nodes[channel["target"]["node"].get<std::size_t>()][path] =
                std::vector(&all.at(*key * size), &all[*key * size] + size);
        }
        std::vector<mat4> matrices(nodes.size());
        const std::function<void(std::size_t, const mat4&)> visit = [&](std::size_t index,
                                                                        const mat4& parent) {
            const auto t = nodes[index].value("translation", std::array<float, 3>{});
            const auto r = nodes[index].value("rotation", std::array<float, 4>{0, 0, 0, 1});
            const auto s = nodes[index].value("scale", std::array<float, 3>{1, 1, 1});
            matrices[index] = glm::scale(glm::translate(parent, {t[0], t[1], t[2]}) *
                                             glm::mat4_cast(glm::quat(r[3], r[0], r[1], r[2])),
                                         {s[0], s[1], s[2]});
            for (const std::size_t child : nodes[index].value("children", std::vector<std::size_t>()))
                visit(child, matrices[index]);
        };
        for (const std::size_t root : json["scenes"][0]["nodes"])
            visit(root, mat4(1));
        return matrices;
    }

    std::vector<vec3> skinned(std::optional<std::size_t> key = {}) const {
        const std::vector<mat4> nodes = nodeMatrices(key);
        const std::vector<std::size_t> jointNodes = json.at("skins")[0]["joints"];
        const auto binds = values<mat4>(json["skins"][0]["inverseBindMatrices"]);
        const auto joints = attribute<std::array<quint16, 4>>("JOINTS_0");
        const auto weights = attribute<vec4>("WEIGHTS_0");
        std::vector<vec3> positions = attribute<vec3>("POSITION");
        for (std::size_t v = 0; v < positions.size(); ++v) {
            mat4 blend(0);
            for (int i = 0; i < 4; ++i)
                blend += weights[v][i] * (nodes[jointNodes.at(joints[v][i])] * binds[joints[v][i]]);
            positions[v] = transformPoint(blend, positions[v]);
        }
        return positions;
    }

    nlohmann::json json;

private:
    QByteArray bytesOf(const nlohmann::json& owner) const {
        if (owner.contains("uri"))
            return readFile(
                m_folder.filePath(QUrl::fromPercentEncoding(owner["uri"].get<std::string>().c_str())));
        const nlohmann::json& view = json["bufferViews"][owner["bufferView"].get<std::size_t>()];
        return m_buffer.mid(view["byteOffset"].get<qsizetype>(), view["byteLength"].get<qsizetype>());
    }

    QDir m_folder;
    QByteArray m_buffer;
};

} // namespace coif::test

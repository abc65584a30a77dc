#pragma once

#include "core/groom/animation/moment.h"
#include "core/io/disk/files.h"
#include "core/model/mesh/triangle_tree.h"
#include "tests/support/scenes.h"

/// A skinned glTF whose poses are known by formula: a tube along Y, with an elbow half way up.
namespace coif::test::arm {

inline constexpr float radius = 0.04f;
inline constexpr float elbowHeight = 0.2f;
inline constexpr int rings = 9;
inline constexpr int sides = 8;

inline vec3 boundPosition(int vertex) {
    const int ring = vertex / sides;
    const float angle = 2 * pi * float(vertex % sides) / sides;
    return {radius * std::sin(angle), 2 * elbowHeight * float(ring) / (rings - 1), radius * std::cos(angle)};
}

inline float forearmWeight(vec3 position) {
    return std::clamp((position.y - 0.1f) / 0.2f, 0.0f, 1.0f);
}

/// With the blend shape at `swell`, which doubles the radius, and the elbow bent about Z.
inline vec3 posedPosition(int vertex, float degrees, float swell = 0) {
    const vec3 position = boundPosition(vertex) * vec3(1 + swell, 1, 1 + swell);
    const float c = std::cos(glm::radians(degrees)), s = std::sin(glm::radians(degrees));
    const float above = position.y - elbowHeight;
    const vec3 bent(c * position.x - s * above, elbowHeight + s * position.x + c * above, position.z);
    return glm::mix(position, bent, forearmWeight(position));
}

/// It is saved with the elbow at `savedDegrees`. Its clips last 1 s. Bend and Snap take the elbow from 0 to
/// 90 degrees, evenly and in one step; Swell takes the shape from 0 to 1; Slide moves it by t^3 along X, as a
/// cubic; Spin turns it once about Y, bent.
inline QString write(const QString& path, float savedDegrees = 0) {
    QByteArray bytes;
    Json views, accessors;
    const auto add = [&]<class T>(const std::vector<T>& values, const char* type, int component = 5126) {
        views.push_back(
            {{"buffer", 0}, {"byteOffset", bytes.size()}, {"byteLength", values.size() * sizeof(T)}});
        bytes.append(reinterpret_cast<const char*>(values.data()), qsizetype(std::span(values).size_bytes()));
        accessors.push_back({{"bufferView", views.size() - 1},
                             {"componentType", component},
                             {"count", values.size()},
                             {"type", type}});
        return accessors.size() - 1;
    };
    std::vector<vec3> positions, swellings;
    std::vector<vec4> weights;
    std::vector<uint32_t> indices;
    for (int i = 0; i < rings * sides; ++i) {
        const vec3 position = positions.emplace_back(boundPosition(i));
        swellings.push_back(position * vec3(1, 0, 1));
        weights.emplace_back(1 - forearmWeight(position), forearmWeight(position), 0, 0);
        const auto own = uint32_t(i), next = uint32_t(i - i % sides + (i + 1) % sides);
        if (i < (rings - 1) * sides)
            indices.insert(indices.end(), {own, next, next + sides, own, next + sides, own + sides});
    }
    const auto about = [](vec3 axis, float degrees) {
        return vec4(axis * std::sin(glm::radians(degrees) / 2), std::cos(glm::radians(degrees) / 2));
    };
    const vec3 y(0, 1, 0), z(0, 0, 1);
    const std::size_t ends = add(std::vector{0.0f, 1.0f}, "SCALAR");
    const std::size_t bend = add(std::vector{about(z, 0), about(z, 90)}, "VEC4");
    const auto clip = [](const char* name, const std::vector<std::tuple<int, const char*, Json>>& channels) {
        Json animation{{"name", name}, {"channels", Json::array()}, {"samplers", Json::array()}};
        for (const auto& [node, property, sampler] : channels) {
            animation["channels"].push_back({{"sampler", animation["samplers"].size()},
                                             {"target", {{"node", node}, {"path", property}}}});
            animation["samplers"].push_back(sampler);
        }
        return animation;
    };
    const auto sampler = [](std::size_t input, std::size_t output, const char* kind = "LINEAR") {
        return Json{{"input", input}, {"output", output}, {"interpolation", kind}};
    };
    mat4 toElbow(1);
    toElbow[3].y = -elbowHeight;
    const vec4 saved = about(z, savedDegrees);
    const std::vector<vec3> cubic{vec3(0), vec3(0), vec3(0), {3, 0, 0}, {1, 0, 0}, vec3(0)};

    Json file = Json::parse(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 2]}],
        "nodes": [{"name": "Shoulder", "children": [1]}, {"name": "Elbow"}, {"name": "Arm", "mesh": 0, "skin": 0}]})");
    file["nodes"][1]["translation"] = {0, elbowHeight, 0};
    file["nodes"][1]["rotation"] = {saved.x, saved.y, saved.z, saved.w};
    Json& primitive = file["meshes"][0]["primitives"][0];
    primitive["attributes"] = {
        {"POSITION", add(positions, "VEC3")},
        {"JOINTS_0", add(std::vector(positions.size(), uint32_t(0x100)), "VEC4", 5121)},
        {"WEIGHTS_0", add(weights, "VEC4")}};
    primitive["indices"] = add(indices, "SCALAR", 5125);
    primitive["targets"][0]["POSITION"] = add(swellings, "VEC3");
    file["skins"][0] = {{"joints", {0, 1}},
                        {"inverseBindMatrices", add(std::vector{mat4(1), toElbow}, "MAT4")}};
    file["animations"] = {
        clip("Bend", {{1, "rotation", sampler(ends, bend)}}),
        clip("Snap", {{1, "rotation", sampler(ends, bend, "STEP")}}),
        clip("Swell", {{2, "weights", sampler(ends, ends)}, {1, "rotation", sampler(ends, bend)}}),
        clip("Slide", {{0, "translation", sampler(ends, add(cubic, "VEC3"), "CUBICSPLINE")}}),
        clip("Spin", {{1, "rotation", sampler(ends, bend)},
                      {0, "rotation",
                       sampler(add(std::vector{0.0f, 1.0f / 3, 2.0f / 3, 1.0f}, "SCALAR"),
                               add(std::vector{about(y, 0), about(y, 120), about(y, 240), about(y, 360)},
                                   "VEC4"))}})};
    file["accessors"] = accessors;
    file["bufferViews"] = views;
    file["buffers"][0] = {{"byteLength", bytes.size()},
                          {"uri", "data:application/octet-stream;base64," + bytes.toBase64().toStdString()}};
    writeJsonFile(path, file);
    return path;
}

} // namespace coif::test::arm

namespace coif::test {

/// The scene at the time of its timeline.
inline GrownScene momentOf(Session& session) {
    const Document document = session.document();
    return sceneAt(*session.grower().scene(document, Progress()), document.timeline.seconds);
}

inline float furthestFrom(const Mesh& mesh, std::span<const vec3> points) {
    const TriangleTree tree(mesh.positions, mesh.triangles);
    float furthest = 0;
    for (const vec3 point : points) {
        const std::optional<TrianglePoint> nearest = tree.closest(point);
        furthest = std::max(furthest, nearest ? glm::distance(nearest->position, point) : 1e9f);
    }
    return furthest;
}

} // namespace coif::test

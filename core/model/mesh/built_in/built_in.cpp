#include "core/model/mesh/built_in/built_in.h"

#include "core/model/mesh/built_in/bust.h"
#include "core/model/mesh/built_in/contour.h"
#include "core/model/mesh/built_in/wolf.h"

namespace coif {
namespace {

using clay::addVertex;

constexpr uint32_t stepsAround = 64;
constexpr int stepsPerQuarter = 16;
constexpr uint32_t stepsPerSide = 16;

/// Joins the rows of vertices from `first` on, leaving out the triangles that collapse at a pole.
void joinRows(Mesh& mesh, uint32_t first, uint32_t rowLength) {
    const auto addTriangle = [&](uint32_t a, uint32_t b, uint32_t c) {
        const auto& at = mesh.positions;
        if (at[a] != at[b] && at[b] != at[c] && at[c] != at[a])
            mesh.triangles.emplace_back(a, b, c);
    };
    for (uint32_t row = first; row + rowLength < mesh.positions.size(); row += rowLength) {
        for (uint32_t i = row; i + 1 < row + rowLength; ++i) {
            addTriangle(i, i + 1, i + rowLength + 1);
            addTriangle(i, i + rowLength + 1, i + rowLength);
        }
    }
}

void addSquare(Mesh& mesh, vec3 centre, vec3 normal, vec3 up) {
    const auto first = uint32_t(mesh.positions.size());
    const vec3 right = glm::cross(up, normal);
    for (uint32_t row = 0; row <= stepsPerSide; ++row) {
        for (uint32_t column = 0; column <= stepsPerSide; ++column) {
            const vec2 uv = vec2(column, row) / float(stepsPerSide);
            addVertex(mesh, centre + (uv.x - 0.5f) * right + (uv.y - 0.5f) * up, normal, uv);
        }
    }
    joinRows(mesh, first, stepsPerSide + 1);
}

/// A point of an outline that is revolved about Y: x is the distance from the axis.
struct OutlinePoint {
    vec2 position;
    vec2 normal;
};
using Outline = std::vector<OutlinePoint>;

/// Adds a surface of revolution. The outline runs upward; v is the distance along it, and the seam of u is at
/// the back.
void addTurned(Mesh& mesh, const Outline& outline) {
    std::vector<float> lengths{0};
    for (size_t i = 1; i < outline.size(); ++i)
        lengths.push_back(lengths.back() + glm::distance(outline[i - 1].position, outline[i].position));

    const auto first = uint32_t(mesh.positions.size());
    for (size_t row = 0; row < outline.size(); ++row) {
        for (uint32_t step = 0; step <= stepsAround; ++step) {
            const float angle = 2 * pi * float(step % stepsAround) / stepsAround;
            const auto turned = [&](vec2 v) {
                return vec3(-v.x * std::sin(angle), v.y, -v.x * std::cos(angle));
            };
            addVertex(mesh, turned(outline[row].position), turned(outline[row].normal),
                      {float(step) / stepsAround, lengths[row] / lengths.back()});
        }
    }
    joinRows(mesh, first, stepsAround + 1);
}

Outline straightOutline(vec2 from, vec2 to) {
    const vec2 along = glm::normalize(to - from);
    Outline outline;
    for (uint32_t step = 0; step <= stepsPerSide; ++step)
        outline.push_back({glm::mix(from, to, float(step) / stepsPerSide), {along.y, -along.x}});
    return outline;
}

/// A capsule 1 tall, which at a radius of 0.5 is a sphere.
Outline capsuleOutline(float radius) {
    const float shaftEnd = 0.5f - radius;
    const auto capPoint = [&](int step) {
        const float angle = 0.5f * pi * float(step) / stepsPerQuarter;
        const vec2 normal(std::abs(step) == stepsPerQuarter ? 0 : std::cos(angle), std::sin(angle));
        return OutlinePoint{radius * normal + vec2(0, step < 0 ? -shaftEnd : shaftEnd), normal};
    };
    Outline outline =
        shaftEnd > 0 ? straightOutline({radius, -shaftEnd}, {radius, shaftEnd}) : Outline{capPoint(0)};
    for (int step = 1; step <= stepsPerQuarter; ++step) {
        outline.insert(outline.begin(), capPoint(-step));
        outline.push_back(capPoint(step));
    }
    return outline;
}

void addCylinder(Mesh& mesh) {
    addTurned(mesh, straightOutline({0, -0.5f}, {0.5f, -0.5f}));
    addTurned(mesh, straightOutline({0.5f, 0.5f}, {0, 0.5f}));
    // The ends are mapped flat, as seen from outside.
    for (size_t i = 0; i < mesh.positions.size(); ++i)
        mesh.uvs[i] = 0.5f + vec2(mesh.positions[i].x, -mesh.positions[i].z * mesh.normals[i].y);
    addTurned(mesh, straightOutline({0.5f, -0.5f}, {0.5f, 0.5f}));
}

void addCube(Mesh& mesh) {
    for (const vec3 normal : {vec3(0, 0, 1), vec3(1, 0, 0), vec3(0, 0, -1), vec3(-1, 0, 0)})
        addSquare(mesh, 0.5f * normal, normal, {0, 1, 0});
    for (const float side : {1.0f, -1.0f})
        addSquare(mesh, {0, 0.5f * side, 0}, {0, side, 0}, {0, 0, -side});
}

} // namespace

Mesh makeMesh(BuiltInMesh which) {
    Mesh mesh;
    QString name;
    switch (which) {
    case BuiltInMesh::Bust:
        name = "bust";
        mesh = bust::surface();
        break;
    case BuiltInMesh::Sphere:
        name = "sphere";
        addTurned(mesh, capsuleOutline(0.5f));
        break;
    case BuiltInMesh::Cube:
        name = "cube";
        addCube(mesh);
        break;
    case BuiltInMesh::Cylinder:
        name = "cylinder";
        addCylinder(mesh);
        break;
    case BuiltInMesh::Plane:
        name = "plane";
        addSquare(mesh, vec3(0), {0, 1, 0}, {0, 0, -1});
        break;
    case BuiltInMesh::Capsule:
        name = "capsule";
        addTurned(mesh, capsuleOutline(0.25f));
        break;
    case BuiltInMesh::Wolf:
        mesh = wolf::surface();
        break;
    }
    if (mesh.parts.empty())
        mesh.parts.push_back({name, 0, uint32_t(mesh.triangles.size())});
    for (const vec3 position : mesh.positions)
        mesh.bounds.add(position);
    return mesh;
}

} // namespace coif

#pragma once

#include "core/base/math.h"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// What the readers of Alembic and USD make of a file's meshes. It is plain data with no Qt in it, since the
/// USD module fills it too. Nothing in it has been checked. Text is UTF-8, and places are in the file's world
/// space.
namespace coif::formats {

struct PolygonMaterial {
    std::string name;
    std::optional<vec3> color;
    std::string texture;
    std::string normalMap;
    mat3 uvTransform{1};
    std::string uvSet; ///< The one that the textures lie on. Empty for the first.
};

/// Values that vary over a mesh.
template <class T>
struct MeshAttribute {
    enum class Per { Mesh, Face, Point, Corner };

    std::string name;
    Per per = Per::Corner;
    std::vector<T> values;
    std::vector<int> indices; ///< Into `values`. Empty if those are in order.
};

struct PolygonShape {
    std::string name;
    std::vector<int> points; ///< Empty if there is an offset for every point.
    std::vector<vec3> offsets;
    std::vector<double> seconds;
    std::vector<float> weights; ///< One for each time.
};

struct PolygonObject {
    std::string name;
    std::vector<std::string> aliases; ///< Other names that select it, such as its ancestors'.
    std::vector<vec3> points;         ///< In the bind pose, or else in the first frame.
    std::vector<int> faceSizes;
    std::vector<int> corners;
    bool isClockwise = false;
    std::vector<int> holes; ///< The faces that are not drawn.

    MeshAttribute<vec3> normals;
    MeshAttribute<vec3> colors;
    std::vector<MeshAttribute<vec2>> uvSets;
    PolygonMaterial material;
    /// The faces that have another material.
    std::vector<std::pair<PolygonMaterial, std::vector<int>>> faceSets;

    bool isSubdivisionSurface = false;
    std::vector<int> creaseLengths;
    std::vector<int> creasePoints;
    std::vector<float> creaseSharpness; ///< One for each crease, or one for each of their edges.
    std::vector<int> sharpPoints;
    std::vector<float> pointSharpness;

    /// If the scene has joints: so many of them, with their weights, for each point or once for all.
    int influences = 0;
    std::vector<int> joints;
    std::vector<float> weights;
    std::vector<PolygonShape> shapes;

    /// The first time at which it has other faces, or another number of points.
    std::optional<double> topologyChange;
    /// If the scene is a cache: the points in one of its frames. It may throw.
    std::function<std::vector<vec3>(std::size_t frame)> pointsAt;
};

struct PolygonJoint {
    std::string name;
    int parent = -1; ///< It comes earlier.
    glm::dmat4 bind{1};
    std::vector<double> seconds;
    std::vector<glm::dmat4> poses; ///< One for each time, in its parent's space.
};

struct PolygonScene {
    std::vector<PolygonObject> objects;
    std::vector<PolygonJoint> joints;
    std::optional<double> metresPerUnit;
    bool isZUp = false;

    double startSeconds = 0;
    double endSeconds = 0;
    double framesPerSecond = 24;
    std::vector<double> cacheSeconds; ///< The times of a cache's frames. Empty if it is none.

    std::map<std::string, std::vector<char>> packedTextures; ///< The pictures that are inside the file.
    std::vector<std::string> sideFiles;
    std::vector<std::string> problems;
};

} // namespace coif::formats

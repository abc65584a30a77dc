#pragma once

#include "core/groom/curves/strands.h"

#include <functional>
#include <string>

/// Curves as scene formats hold them, for Alembic and USD alike. The USD module sees this file, so it has
/// nothing that needs linking.
namespace coif::formats {

/// What an attribute has one value for. A varying one has one for each end of a segment.
enum class Scope { Constant, Uniform, Varying, Vertex };

template <class T>
struct Attribute {
    BulkVector<T> values;              ///< Empty if the object has none.
    std::vector<std::int32_t> indices; ///< Into the values, if the attribute is indexed.
    Scope scope = Scope::Constant;
    std::string name;
};

enum class Basis { Linear, Bezier, BSpline, CatmullRom, Hermite, Power, Nurbs };

/// A pinned curve is extended so that it reaches its first and last points.
enum class Wrap { Open, Periodic, Pinned };

/// One object as it was read. Nothing in it has been checked.
struct CurveObject {
    std::string name;
    glm::dmat4 toWorld{1};
    bool isGuide = false;
    bool hasColors = false; ///< Whether or not they were read.

    std::vector<std::int32_t> pointCounts;
    BulkVector<vec3> points;
    Basis basis = Basis::Linear;
    Wrap wrap = Wrap::Open;
    /// For NURBS; each may be empty. One order per curve, the knots of all curves in turn, and one weight per
    /// point.
    std::vector<std::int32_t> orders;
    std::vector<double> knots;
    std::vector<double> pointWeights;

    Attribute<float> widths;
    Attribute<vec2> rootUvs;
    Attribute<vec3> colors;
    Attribute<std::int32_t> ids;
    Attribute<std::int32_t> groups;
    Attribute<std::int32_t> guideFlags;
    Attribute<ivec3> closestGuides; ///< Ids.
    Attribute<vec3> guideWeights;
    std::string groupName;
};

/// Fills the object's attributes from the first of their names that it has. The `groom_` names are Unreal's.
template <class Has, class Read>
void readAttributes(CurveObject& object, bool readsColors, const Has& has, const Read& read) {
    const auto readFirst = [&](auto& attribute, std::initializer_list<const char*> names) {
        for (const char* name : names) {
            if (attribute.values.empty() && has(name)) {
                attribute.name = name;
                read(name, attribute);
            }
        }
    };
    readFirst(object.widths, {"groom_width", "widths", "width"});
    readFirst(object.rootUvs, {"groom_root_uv", "st", "uv"});
    readFirst(object.ids, {"groom_id"});
    readFirst(object.groups, {"groom_group_id"});
    readFirst(object.guideFlags, {"groom_guide"});
    readFirst(object.closestGuides, {"groom_closest_guides"});
    readFirst(object.guideWeights, {"groom_guide_weights"});
    for (const char* name : {"groom_color", "displayColor", "Cd", "Cs"}) {
        object.hasColors = object.hasColors || has(name);
        if (readsColors)
            readFirst(object.colors, {name});
    }
}

struct FileSpace {
    double metresPerUnit = 1;
    double metresPerWidthUnit = 1;
    bool zUp = false;
};

/// One object to write: the strands, or the guides, of one group. What is not to be written is empty.
struct CurveRun {
    std::string name; ///< An identifier that no other run has.
    std::string groupName;
    std::int32_t group = 0;
    bool isGuide = false;
    std::size_t firstPoint = 0; ///< Among the strands, or the guides, of the set.

    std::vector<std::int32_t> pointCounts;
    std::span<const vec3> points;
    Bounds bounds;    ///< With room for the widths.
    float widest = 0; ///< In the points' unit.
    BulkVector<float> widths;
    std::span<const vec2> rootUvs;
    std::span<const vec3> colors;
    std::vector<std::int32_t> ids;
    std::vector<ivec3> closestGuides; ///< Ids.
    std::span<const vec3> guideWeights;
    std::span<const std::int32_t> clumpIds;
    std::span<const float> roughness;
    std::span<const float> occlusion;
};

struct CurveScene {
    std::vector<CurveRun> runs;
    FileSpace space;
    bool isForUnreal = false;
    int frames = 1;
    double fps = 30;
    double startSeconds = 0;
    /// Loads the next frame's points and bounds into the runs, and frees the previous frame unless it was the
    /// first. Empty if there is no animation.
    std::function<void(std::vector<CurveRun>&)> advance;
};

/// The version of Unreal's groom schema that the attributes follow.
inline constexpr std::int16_t groomVersionMajor = 1, groomVersionMinor = 5;

} // namespace coif::formats

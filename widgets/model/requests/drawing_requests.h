#pragma once

#include "core/model/fields/tie.h"
#include "widgets/model/requests/requests.h"

/// The commands behind the viewport's tools for guides, ties and areas of paint. Points are in world space.
namespace coif {

enum class MirrorFrom;

struct GuideTarget {
    GroomName groom;
    QString layer; ///< Empty for the top one.
};

/// A line or a lasso on the screen.
struct SeenLine {
    std::vector<vec3> points;
    vec3 eye{0};
    bool reachesThrough = false;
    bool mirrors = false;
};

/// What is laid on an area of a map.
struct AreaPaint {
    MapName map;
    float value = 1;
    Color color; ///< For the dye, in place of `value`.
    bool erases = false;
};

struct TieOptions {
    TieStyle style = TieStyle::Tail;
    QString section; ///< Empty for none.
    int divide = 1;

    bool operator==(const TieOptions&) const = default;
};

namespace requests {

/// Adds a guide along each line.
Request drawGuides(const GuideTarget& target, std::span<const std::vector<vec3>> lines);
Request drawClump(const GuideTarget& target, const std::vector<vec3>& line, float radius, bool mirrors);
Request deleteGuides(const GuideTarget& target, const std::vector<int>& ids);
Request lockGuides(const GroomName& groom, const std::vector<int>& ids, bool locks);
/// `guides` are those that it keeps to.
Request cutAlong(const GuideTarget& target, const SeenLine& line, float feather,
                 const std::optional<std::vector<int>>& guides);

Request createSection(const GroomName& groom, const QString& name);
Request fillLasso(const AreaPaint& paint, const SeenLine& lasso);
Request paintGradient(const AreaPaint& paint, vec3 from, vec3 to);
Request addRootLine(const GroomName& groom, const std::vector<vec3>& line, float width, bool mirrors);
Request mirrorMap(const MapName& map, MirrorFrom from);

/// With no points, the command chooses the place or the rows.
Request placeTie(const GroomName& groom, const TieOptions& options, const std::vector<vec3>& points,
                 bool mirrors);
Request moveTie(const GroomName& groom, const QString& tie, const std::vector<vec3>& points);
/// An empty name stands for the tie of the `ponytail` and `braid` fields.
Request untie(const GroomName& groom, const QString& tie);

} // namespace requests
} // namespace coif

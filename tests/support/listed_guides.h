#pragma once

#include "core/io/json/json_value.h"
#include "tests/support/strokes.h"

#include <algorithm>
#include <map>

namespace coif::test {

using GuideLine = std::vector<vec3>;
/// By id.
using ListedGuides = std::map<int, GuideLine>;

/// A square 0.2 across, whose guides are about a centimetre apart under `standing` hair.
inline const QString smallLawn = R"("mesh": "plane", "scale": 0.2)";

inline ListedGuides guidesIn(const Json& reply) {
    ListedGuides guides;
    for (const Json& guide : reply.at("guides"))
        guides[guide.at("id").get<int>()] = JsonValue(guide.at("points")).toPoints();
    return guides;
}

inline ListedGuides listedGuides(Groomed& groomed, const QString& members = {}) {
    return guidesIn(onGroom(groomed, "guide_list", members));
}

inline int guideRootedNearest(const ListedGuides& guides, vec3 point) {
    return std::ranges::min_element(guides, {},
                                    [&](const auto& guide) { return glm::distance(guide.second[0], point); })
        ->first;
}

/// The furthest that any point is from the same point of the other line.
inline float furthestApart(std::span<const vec3> a, std::span<const vec3> b) {
    float furthest = 0;
    for (std::size_t k = 0; k < a.size(); ++k)
        furthest = std::max(furthest, glm::distance(a[k], b[k]));
    return furthest;
}

/// The rising ids of the guides in both lists that moved by more than `metres`.
inline std::vector<int> movedGuides(const ListedGuides& before, const ListedGuides& after, float metres = 0) {
    std::vector<int> ids;
    for (const auto& [id, line] : before) {
        if (after.contains(id) && !(furthestApart(line, after.at(id)) <= metres))
            ids.push_back(id);
    }
    return ids;
}

inline float distanceFromLine(std::span<const vec3> line, vec3 point) {
    float least = glm::distance(line[0], point);
    for (std::size_t k = 1; k < line.size(); ++k) {
        const vec3 edge = line[k] - line[k - 1];
        const float share = glm::dot(point - line[k - 1], edge) / (glm::dot(edge, edge) + 1e-30f);
        least = std::min(least, glm::distance(point, line[k - 1] + glm::clamp(share, 0.0f, 1.0f) * edge));
    }
    return least;
}

inline QString idsMember(const QString& key, const std::vector<int>& ids) {
    return inQuotes(key) + ": " + text(Json(ids));
}

/// Runs guide_set on these guides.
inline Json setGuideLines(Groomed& groomed, const ListedGuides& guides) {
    Json list = Json::array();
    for (const auto& [id, line] : guides)
        list.push_back({{"id", id}, {"points", toJson(line)}});
    return onGroom(groomed, "guide_set", R"("guides": )" + text(list));
}

} // namespace coif::test

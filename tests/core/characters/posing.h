#pragma once

#include "core/groom/grown/deformation.h"
#include "core/io/meshes/mesh_import.h"
#include "tests/support/arm.h"

#include <QTemporaryDir>

/// What the tests of characters share.
namespace coif::test {

inline QString meshOption(const QString& path) {
    return R"("mesh": )" + inQuotes(path);
}

/// The first mesh at a time of a clip, in world space. With no name, the clip is its first.
inline Mesh meshAt(Session& session, double seconds, QString clip = {}) {
    if (clip.isEmpty())
        clip = text(run(session, "scene_info")["entities"][0]["clips"].at(0)["name"]);
    session.run("timeline_update", {{"clip", toJson(clip)}, {"time", seconds}, {"loop", false}}, {});
    const PlacedMesh placed = momentOf(session).meshes.at(0);
    return transformed(placed.deformation ? deformed(*placed.deformation) : *placed.mesh, placed.toWorld);
}

/// The furthest that any point of either list is from all those of the other.
inline float gapBetween(const std::vector<vec3>& a, const std::vector<vec3>& b) {
    float gap = 0;
    for (const auto& [from, to] : {std::pair(&a, &b), std::pair(&b, &a)}) {
        const NearestPoints search(*to);
        std::array<uint32_t, 1> found{};
        for (const vec3 point : *from)
            gap = std::max(gap, glm::distance(point, (*to)[search.nearest(point, found).front()]));
    }
    return gap;
}

inline std::vector<vec3> strandRoots(const Strands& strands) {
    std::vector<vec3> roots(strands.count());
    for (std::size_t i = 0; i < roots.size(); ++i)
        roots[i] = strands.strand(i).front();
    return roots;
}

} // namespace coif::test

#include "core/commands/reports.h"

#include "core/base/spelling.h"
#include "core/model/mesh/rig.h"

#include <nlohmann/json.hpp>

namespace coif {

Json meshCounts(const Mesh& mesh, const Placement& placement) {
    const mat4 toWorld = placement.toWorld();
    Bounds bounds;
    for (const vec3& position : mesh.positions)
        bounds.add(transformPoint(toWorld, position));
    QStringList parts = namesOf(mesh.parts);
    parts.removeDuplicates();
    return {{"vertices", mesh.positions.size()},
            {"triangles", mesh.triangles.size()},
            {"parts", toJson(parts)},
            {"bounds", toJson(bounds)}};
}

QStringList meshCountKeys() {
    return {"vertices", "triangles", "parts", "bounds"};
}

Json clipsJson(const Rig* rig) {
    Json clips = Json::array();
    for (const Clip& clip : rig ? std::span(rig->clips) : std::span<const Clip>()) {
        clips.push_back({{"name", toJson(clip.name)}, {"seconds", toJson(float(clip.seconds))}});
        if (const std::optional<double> rate = clip.framesPerSecond)
            clips.back().update(
                {{"fps", toJson(float(*rate))}, {"firstFrame", toJson(float(clip.startSeconds * *rate))}});
    }
    return clips;
}

Json groomCounts(const GrownGroom& groom) {
    return {{"strands", groom.strandCount()},
            {"guides", groom.guideCount()},
            {"points", groom.pointCount()},
            {"triangles", groom.triangleCount()},
            {"memoryBytes", groom.memoryBytes()},
            {"generateMs", measuredJson(groom.generateMs)},
            {"bounds", toJson(groom.bounds().transformed(groom.toWorld))}};
}

QStringList groomCountKeys() {
    return {"strands", "guides", "points", "triangles", "memoryBytes", "generateMs", "bounds"};
}

Json sceneTotals(Call& call) {
    const auto scene = call.session.grower().scene(call.session.document(), call.progress);
    call.warnings += scene->problems;
    const auto sum = [&](std::size_t (GrownGroom::*count)() const) {
        std::size_t total = 0;
        for (const GrownGroom& groom : scene->grooms)
            total += (groom.*count)();
        return total;
    };
    return {{"groomCount", scene->grooms.size()},
            {"strands", sum(&GrownGroom::strandCount)},
            {"guides", sum(&GrownGroom::guideCount)},
            {"points", sum(&GrownGroom::pointCount)},
            {"memoryBytes", sum(&GrownGroom::memoryBytes)}};
}

} // namespace coif

#include "core/commands/grooming/flow_report.h"

#include "core/groom/grown/geometry.h"
#include "core/groom/guides/skin_flow.h"
#include "core/storage/project/tie_json.h"

#include <nlohmann/json.hpp>

namespace coif {

Json tiesReport(const GrownGroom& groom) {
    Json list = Json::array();
    for (std::size_t i = 0; i < std::min(groom.fields.ties.size(), groom.geometry->ties.size()); ++i) {
        std::vector<vec3> points = groom.geometry->ties[i].points;
        for (vec3& point : points)
            point = transformPoint(groom.toWorld, point);
        list.push_back(toJson(groom.fields.ties[i]));
        list.back().erase("claim");
        list.back()["points"] = points.empty() ? Json() : toJson(points);
    }
    return list;
}

Json flowReport(const GrownGroom& groom) {
    Json report{{"strokes", Json::array()}, {"whorls", Json::array()}, {"crown", nullptr}};
    const std::optional<Flow>& flow = groom.geometry->generated->style->flow;
    if (!flow)
        return report;
    const auto inWorld = [&](vec3 point) { return toJson(transformPoint(groom.toWorld, point)); };
    const auto entry = [&](const SkinFlow::Spiral& whorl) {
        return Json{{"position", inWorld(whorl.centre.position)},
                    {"radius", toJson(whorl.radius)},
                    {"turn", toJson(whorl.turn)}};
    };
    for (const SkinFlow::Line& stroke : flow->skin->strokes()) {
        Json points = Json::array();
        for (const SkinFlow::Place& point : stroke.points)
            points.push_back(inWorld(point.position));
        report["strokes"].push_back({{"points", points}, {"radius", toJson(stroke.radius)}});
    }
    for (const SkinFlow::Spiral& whorl : flow->skin->whorls())
        report["whorls"].push_back(entry(whorl));
    if (flow->skin->crown())
        report["crown"] = entry(*flow->skin->crown());
    return report;
}

} // namespace coif

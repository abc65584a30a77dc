#include "widgets/model/requests/drawing_requests.h"

#include "core/brushes/mirroring.h"
#include "core/model/fields/field_table.h"
#include "widgets/model/requests/request_json.h"

#include <algorithm>

namespace coif::requests {
namespace {

Request onGuides(const char* command, const GuideTarget& target, Json arguments) {
    if (!target.layer.isEmpty())
        arguments["layer"] = toJson(target.layer);
    return onGroom(command, target.groom, std::move(arguments));
}

Request onArea(const char* command, const AreaPaint& paint, Json arguments) {
    arguments["map"] = toJson(paint.map.id.name());
    if (paint.erases)
        arguments["mode"] = eraserFor(paint.map.id).name;
    else if (paint.map.id.isDye())
        arguments["color"] = toJson(paint.color);
    else
        arguments["value"] = toJson(paint.value);
    return onGroom(command, paint.map.groom, std::move(arguments));
}

Json argumentsOf(const SeenLine& line) {
    return {{"points", toJson(line.points)},
            {"eye", toJson(line.eye)},
            {"through", line.reachesThrough},
            {"mirror", line.mirrors}};
}

} // namespace

Request drawGuides(const GuideTarget& target, std::span<const std::vector<vec3>> lines) {
    Json guides = Json::array();
    for (const std::vector<vec3>& line : lines)
        guides.push_back({{"points", toJson(line)}});
    return onGuides("guide_set", target, {{"guides", std::move(guides)}});
}

Request drawClump(const GuideTarget& target, const std::vector<vec3>& line, float radius, bool mirrors) {
    return onGuides("guide_draw", target,
                    {{"points", toJson(line)}, {"radius", toJson(radius)}, {"mirror", mirrors}});
}

Request deleteGuides(const GuideTarget& target, const std::vector<int>& ids) {
    return onGuides("guide_delete", target, {{"ids", ids}});
}

Request lockGuides(const GroomName& groom, const std::vector<int>& ids, bool locks) {
    return onGroom("guide_lock", groom, {{"ids", ids}, {"locked", locks}});
}

Request cutAlong(const GuideTarget& target, const SeenLine& line, float feather,
                 const std::optional<std::vector<int>>& guides) {
    Json arguments = argumentsOf(line);
    arguments["feather"] = toJson(feather);
    if (guides)
        arguments["guides"] = *guides;
    return onGuides("groom_cut", target, std::move(arguments));
}

Request createSection(const GroomName& groom, const QString& name) {
    return onGroom("map_create", groom, {{"name", toJson(name)}, {"section", true}});
}

Request fillLasso(const AreaPaint& paint, const SeenLine& lasso) {
    return onArea("map_lasso", paint, argumentsOf(lasso));
}

Request paintGradient(const AreaPaint& paint, vec3 from, vec3 to) {
    return onArea("map_gradient", paint, {{"points", toJson(std::vector{from, to})}});
}

Request addRootLine(const GroomName& groom, const std::vector<vec3>& line, float width, bool mirrors) {
    return onGroom("groom_root_line", groom,
                   {{"points", toJson(line)}, {"width", toJson(width)}, {"mirror", mirrors}});
}

Request mirrorMap(const MapName& map, MirrorFrom from) {
    const char* side = from == MirrorFrom::PlusX ? "+x" : from == MirrorFrom::MinusX ? "-x" : "both";
    return onGroom("map_mirror", map.groom, {{"map", toJson(map.id.name())}, {"from", side}});
}

Request placeTie(const GroomName& groom, const TieOptions& options, const std::vector<vec3>& points,
                 bool mirrors) {
    const FieldInfo& style = *std::ranges::find(tieFields(), "style", &FieldInfo::name);
    Json arguments{{"style", style.options[std::size_t(options.style)].name}, {"divide", options.divide}};
    if (!options.section.isEmpty())
        arguments["section"] = toJson(options.section);
    if (!points.empty()) {
        arguments["points"] = toJson(points);
        arguments["mirror"] = mirrors;
    }
    return onGroom("tie_create", groom, std::move(arguments));
}

Request moveTie(const GroomName& groom, const QString& tie, const std::vector<vec3>& points) {
    return onGroom("tie_update", groom, {{"name", toJson(tie)}, {"points", toJson(points)}});
}

Request untie(const GroomName& groom, const QString& tie) {
    if (tie.isEmpty())
        return onGroom("groom_update", groom, {{"fields", {{"ponytail", false}, {"braid", false}}}});
    return onGroom("tie_delete", groom, {{"name", toJson(tie)}});
}

} // namespace coif::requests

#include "core/storage/project/tie_json.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/storage/project/field_json.h"

#include <algorithm>

namespace coif {
namespace {

std::vector<vec3> readTiePoints(const JsonValue& object, std::string_view key) {
    const auto list = object.find(key);
    if (!list || list->items().empty())
        return {};
    std::vector<vec3> points = list->toPoints();
    if (points.size() > mostTiePoints ||
        std::ranges::any_of(points, [](vec3 point) { return !(glm::length(point) <= furthestTiePoint); }))
        list->refuse(Text::tr("at most %L1 points, all near the head").arg(mostTiePoints));
    return points;
}

} // namespace

Json toJson(const Tie& tie) {
    Json object{{"name", toJson(tie.name)}};
    for (const Field<Tie>& field : tieFields())
        object[std::string(field.name)] = toJson(field, field.get(tie));
    object["points"] = toJson(tie.points);
    object["claim"] = toJson(tie.claim);
    return object;
}

void readFields(const JsonValue& object, Tie& tie) {
    for (const Field<Tie>& field : tieFields()) {
        if (const auto value = object.find(field.name))
            field.set(tie, value->isNull() ? field.defaultValue() : readValue(field, *value));
    }
}

std::vector<Tie> readTies(const JsonValue& list) {
    std::vector<Tie> ties;
    for (const JsonValue& item : list.items()) {
        item.allowKeys(namesOf(tieFields()) + QStringList{"name", "points", "claim"});
        Tie& tie = ties.emplace_back(Tie{.name = item["name"].toText()});
        readFields(item, tie);
        tie.points = readTiePoints(item, "points");
        tie.claim = readTiePoints(item, "claim");
    }
    return ties;
}

} // namespace coif

#include "widgets/model/requests/animation_requests.h"

#include "core/groom/animation/moment.h"
#include "core/storage/project/field_json.h"
#include "widgets/model/requests/request_json.h"

#include <nlohmann/json.hpp>

namespace coif::requests {

Request setTime(double seconds) {
    return request("timeline_update", {{"time", seconds}});
}

Request setLoop(bool loops) {
    return request("timeline_update", {{"loop", loops}});
}

Request setTimelineLength(std::optional<double> seconds) {
    return request("timeline_update", {{"length", seconds ? Json(*seconds) : Json()}});
}

Request setClip(const QString& entity, const ClipChoice& clip) {
    Json name;
    if (const auto* move = std::get_if<TestMove>(&clip))
        name = toJson(testMoveNames().at(int(*move)));
    else if (const auto* ofFile = std::get_if<QString>(&clip))
        name = toJson(*ofFile);
    return onGroom("timeline_update", {entity}, {{"clip", std::move(name)}});
}

Request setKey(const GroomName& owner, const FieldInfo& field, const Key& key) {
    return onGroom("key_set", owner,
                   {{"field", field.name}, {"time", key.seconds}, {"value", toJson(field, key.value)}});
}

Request deleteKeys(const GroomName& owner, const FieldInfo& field, std::optional<double> seconds) {
    Json arguments{{"field", field.name}};
    if (seconds)
        arguments["time"] = *seconds;
    return onGroom("key_delete", owner, std::move(arguments));
}

Request settle(const GroomName& groom, SettlePose pose) {
    return onGroom("groom_settle", groom, {{"pose", pose == SettlePose::Current ? "current" : "drape"}});
}

} // namespace coif::requests

#pragma once

#include "widgets/model/requests/requests.h"

#include <nlohmann/json.hpp>

/// Helpers for the source files that build the JSON arguments of requests.
namespace coif::requests {

inline Request request(const char* command, Json arguments = Json::object()) {
    return {command, std::make_shared<const Json>(std::move(arguments))};
}

/// A name that is empty is left out.
inline Request onGroom(const char* command, const GroomName& groom, Json arguments = Json::object()) {
    if (!groom.entity.isEmpty())
        arguments["entity"] = toJson(groom.entity);
    if (!groom.groom.isEmpty())
        arguments["groom"] = toJson(groom.groom);
    return request(command, std::move(arguments));
}

} // namespace coif::requests

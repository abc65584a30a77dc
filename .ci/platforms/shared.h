// For portability.py: what most batches would each spend half their time on.

#include "core/commands/command.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/grown_scene.h"
#include "render/device/recorder.h"

inline std::string instantiateJson(const std::string& text) {
    coif::Json json = {{"text", coif::Json::parse(text)}, {"numbers", {1, 1.0, 1.0f}}};
    json["list"].push_back(json.at("text"));
    return json == json.front() ? text : json.dump();
}

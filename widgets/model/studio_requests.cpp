#include "widgets/model/studio_requests.h"

#include "core/fields/rigs.h"

#include <nlohmann/json.hpp>

namespace coif::requests {

Request applyRig(const LightRig& rig) {
    return {"environment_update", std::make_shared<const Json>(Json::object({{"rig", rig.name}}))};
}

Request capture(const PictureSettings& picture, const CaptureOptions& options, const QString& path) {
    const Request plain = capture(picture, options.samples, path);
    Json arguments = *plain.arguments;
    arguments["view"] = viewNames[std::size_t(options.view)];
    if (options.isTransparent)
        arguments["background"] = "transparent";
    for (const View pass : options.passes)
        arguments["passes"].push_back(viewNames[std::size_t(pass)]);
    return {plain.command, std::make_shared<const Json>(std::move(arguments))};
}

} // namespace coif::requests

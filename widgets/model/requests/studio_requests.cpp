#include "widgets/model/requests/studio_requests.h"

#include "core/model/fields/light_presets.h"
#include "widgets/model/requests/request_json.h"

#include <nlohmann/json.hpp>

namespace coif::requests {

Request applyLightPreset(const LightPreset& lightPreset) {
    return request("environment_update", {{"rig", lightPreset.name}});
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

Request record(const PictureSettings& picture, const CaptureOptions& options, const RecordOptions& motion,
               const QString& path) {
    Json arguments = *capture(picture, options, path).arguments;
    arguments["seconds"] = motion.seconds;
    arguments["fps"] = motion.fps;
    arguments["turntable"] = motion.isTurntable;
    return request("viewport_record", std::move(arguments));
}

} // namespace coif::requests

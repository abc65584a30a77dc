#pragma once

#include "core/base/math.h"

#include <optional>

namespace coif {

enum class Channel { R, G, B, A };

/// How a map's values become the colours of a file. They are data: no transfer curve applies.
struct MapEncoding {
    std::optional<Channel> channel; ///< Unset: grey, which reads as red.
    float range = 1;                ///< The value that white stands for.
    bool isDeep = false;            ///< Writes 16 bits a channel in place of 8.

    int channelToRead() const { return int(channel.value_or(Channel::R)); }

    /// The channels that do not hold the value come from `others`.
    vec4 color(float value, vec4 others = {0, 0, 0, 1}) const {
        const float level = glm::clamp(value / range, 0.0f, 1.0f);
        if (!channel)
            return {level, level, level, 1};
        others[int(*channel)] = level;
        return glm::clamp(others, 0.0f, 1.0f);
    }
};

} // namespace coif

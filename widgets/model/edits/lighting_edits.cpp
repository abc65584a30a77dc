#include "widgets/model/edits/lighting_edits.h"

#include "widgets/model/session/workspace.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace coif {

void addLamp(Workspace& workspace, LampType type, const Camera& camera) {
    constexpr float irradiance = 2;
    // The limits keep the lamp's fields within their ranges.
    const float distance = std::clamp(glm::distance(camera.eye, camera.target), 0.01f, 1000.0f);
    const float halfHeight = distance * std::tan(glm::radians(std::min(camera.fovDegrees, 90.0f)) / 2);
    workspace.editEnvironment([=](Environment& e) {
        // Left and right by turns, and lower each time, so that none hides another.
        const std::div_t place = std::div(int(e.lamps.size()), 2);
        const vec3 inView(place.rem == 0 ? 0.5f : -0.5f, -0.55f + 0.3f * float(place.quot), -0.9f);
        const vec3 offset = (halfHeight * inView) * mat3(worldToView(camera));
        e.lamps.push_back({.type = type,
                           .position = roundedToThousandths(camera.target + offset),
                           .direction = roundedToThousandths(-glm::normalize(offset)),
                           .intensity = irradiance * glm::dot(offset, offset),
                           .radius = 0.1f * halfHeight});
    });
}

vec3 roundedToThousandths(vec3 vector) {
    return glm::round(vector * 1000.0f) / 1000.0f;
}

bool isSkyFile(const QString& path) {
    return path.endsWith(".hdr", Qt::CaseInsensitive) || path.endsWith(".exr", Qt::CaseInsensitive);
}

void lightWithSky(Workspace& workspace, const QString& path) {
    workspace.editEnvironment([path](Environment& e) {
        if (e.hdri.isEmpty()) {
            e.sunIntensity = 0;
            e.skyColor = {};
            e.skyIntensity = 1;
            e.backdrop = false;
        }
        e.hdri = path;
    });
}

} // namespace coif

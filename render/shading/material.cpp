#include "render/shading/material.h"

#include <algorithm>

namespace coif {

glsl::HairMaterial materialOf(const GroomFields& fields) {
    const auto absorption = [&](Color tint) {
        return glsl::tintAbsorption(tint.rgb, fields.radialRoughness);
    };
    const vec3 dye = fields.dye.rgb;
    const float saturation = 1 - std::min({dye.r, dye.g, dye.b}) / std::max({dye.r, dye.g, dye.b, 1e-6f});
    return {.dyeAbsorption = absorption(fields.dye),
            .melanin = fields.melanin,
            .rootAbsorption = absorption(fields.rootColor),
            .redness = fields.redness,
            .tipAbsorption = absorption(fields.tipColor),
            .tipBleach = fields.tipBleach,
            .colorVariation = fields.colorVariation,
            .roughness = fields.roughness,
            .radialRoughness = fields.radialRoughness,
            .tilt = glm::radians(fields.cuticleTilt),
            .specular = fields.specular,
            .scatter = fields.scatter,
            .toning = 0.8f * glm::smoothstep(0.0f, 0.5f, saturation)};
}

glsl::HairMedium mediumOf(const GroomFields& fields) {
    const glsl::HairMaterial material = materialOf(fields);
    const vec3 absorption = glsl::dyedAbsorption(glsl::pigmentAbsorption(fields.melanin, fields.redness),
                                                 material.dyeAbsorption, material.toning);
    // A typical ray: 30° along the fibre, and well off its middle.
    const glsl::FibrePaths paths = glsl::fibrePaths({0.5f, 0.866f}, 0.6f, absorption);
    return glsl::hairMedium(glsl::fibreAlbedo(paths, glsl::azimuthalScale(fields.radialRoughness), 1));
}

} // namespace coif

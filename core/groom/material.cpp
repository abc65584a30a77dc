#include "core/groom/material.h"

#include "core/fields/groom_fields.h"

#include <algorithm>

namespace coif {

glsl::HairMaterial materialOf(const GroomFields& fields) {
    const auto absorption = [&](Color tint) {
        return glsl::tintAbsorption(tint.rgb, fields.radialRoughness);
    };
    const auto stylised = [](Color tint) { return vec4(tint.rgb, tint == Color() ? 0 : 1); };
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
            .toning = 0.8f * glm::smoothstep(0.0f, 0.5f, saturation),
            .grey = fields.grey,
            .rootColor = stylised(fields.rootColor),
            .tipColor = stylised(fields.tipColor),
            .gloss = fields.gloss,
            .highlight = fields.highlight,
            .shift = fields.shift,
            .fromSurface = fields.colorFromSurface ? 1.0f : 0.0f,
            .isStylised = fields.shading == ShadingModel::Stylised ? 1.0f : 0.0f};
}

} // namespace coif

#include "core/groom/kernel/material.h"

#include "core/model/fields/groom_fields.h"

#include <algorithm>

namespace coif {

glsl::HairMaterial materialOf(const GroomFields& fields) {
    const auto absorption = [&](Color tint) {
        return glsl::tintAbsorption(tint.rgb, fields.radialRoughness);
    };
    // Water fills the gaps between fibres, so less light is scattered back out. It also smooths the cuticle,
    // which lowers the roughness.
    const vec3 soaked = glm::mix(vec3(1), vec3(0.5f, 0.45f, 0.4f), fields.wetness);
    const auto stylised = [&](Color tint) { return vec4(tint.rgb * soaked, tint == Color() ? 0 : 1); };
    const vec3 dye = fields.dye.rgb;
    return {.dyeAbsorption = absorption({dye * soaked}),
            .melanin = fields.melanin,
            .rootAbsorption = absorption(fields.rootColor),
            .redness = fields.redness,
            .tipAbsorption = absorption(fields.tipColor),
            .tipBleach = fields.tipBleach,
            .colorVariation = fields.colorVariation,
            .roughness = fields.roughness * (1 - 0.6f * fields.wetness),
            .radialRoughness = fields.radialRoughness,
            .tilt = glm::radians(fields.cuticleTilt),
            .specular = fields.specular,
            .scatter = fields.scatter,
            .toning = glsl::toningOf(dye),
            .grey = fields.grey,
            .rootColor = stylised(fields.rootColor),
            .tipColor = stylised(fields.tipColor),
            .gloss = glm::mix(fields.gloss, 1.0f, 0.7f * fields.wetness),
            .highlight = fields.highlight,
            .shift = fields.shift,
            .fromSurface = fields.colorFromSurface ? 1.0f : 0.0f,
            .isStylised = fields.shading == ShadingModel::Stylised ? 1.0f : 0.0f};
}

} // namespace coif

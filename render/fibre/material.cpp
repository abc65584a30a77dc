#include "render/fibre/material.h"

namespace coif {

glsl::HairMedium mediumOf(const GroomFields& fields) {
    const glsl::HairMaterial material = materialOf(fields);
    const vec3 absorption = glsl::dyedAbsorption(glsl::pigmentAbsorption(fields.melanin, fields.redness),
                                                 material.dyeAbsorption, material.toning);
    return glsl::hairMedium(glsl::slanted(
        glsl::greyingAlbedo(absorption, fields.grey, glsl::azimuthalScale(fields.radialRoughness), 1)));
}

} // namespace coif

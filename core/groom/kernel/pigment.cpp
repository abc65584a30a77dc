#include "core/groom/kernel/pigment.h"

#include "core/groom/kernel/glsl.h"
#include "core/model/fields/groom_fields.h"

namespace coif {

Color hairColor(float melanin, float redness) {
    const vec3 absorption = glsl::pigmentAbsorption(melanin, redness);
    const vec3 inner = glm::exp(-glm::sqrt(absorption) * glsl::albedoExponent(GroomFields().radialRoughness));
    // Even black hair reflects this share of light from its surface, away from the highlight.
    constexpr float sheen = 0.008f;
    return {glm::mix(inner, vec3(1), sheen)};
}

} // namespace coif

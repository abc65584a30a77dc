#include "render/shadow/light_rig.h"

#include "core/groom/guides.h"
#include "render/common/sequence.h"

#include <glm/gtc/quaternion.hpp>

namespace coif {
namespace {

/// Larger than the real sun's, for the soft edge of a studio lamp.
constexpr float sunRadiusRadians = 0.03f;
/// The first layer of the opacity map is this share of the hair's size: about 2 mm on a head.
constexpr float layerShare = 1.0f / 260;

/// A uniformly random rotation (Shoemake 1992). In motion it is one fixed rotation that lines no direction up
/// with the axes, along which flat faces would graze.
mat3 skyAxes(std::optional<int> sample) {
    const int index = sample.value_or(0);
    const vec3 u =
        glm::fract(vec3(0.16f, 0.37f, 0.08f) +
                   vec3(radicalInverse(index, 5), radicalInverse(index, 7), radicalInverse(index, 11)));
    const vec2 angles = 2 * pi * vec2(u.y, u.z);
    const float a = std::sqrt(1 - u.x);
    const float b = std::sqrt(u.x);
    return glm::mat3_cast(glm::quat(a * std::sin(angles.x), a * std::cos(angles.x), b * std::sin(angles.y),
                                    b * std::cos(angles.y)));
}

vec3 sunDirection(const Environment& environment, std::optional<int> sample) {
    const vec3 centre = normalizeOr(environment.sunDirection, vec3(0, 1, 0));
    if (!sample)
        return centre;
    const vec3 x = perpendicular(centre, vec3(1, 0, 0));
    const float angle = 2.399963f * float(*sample); // The golden angle.
    const float radius = sunRadiusRadians * std::sqrt(radicalInverse(*sample, 13));
    return glm::normalize(centre + radius * (std::cos(angle) * x + std::sin(angle) * glm::cross(centre, x)));
}

glsl::LightMap mapOf(const Bounds& bounds, vec3 towardLight, AtlasLayout layout, int view) {
    const vec3 x = perpendicular(towardLight, glm::cross(vec3(0, 1, 0), towardLight));
    const vec3 y = glm::cross(towardLight, x);
    const float extent =
        1.02f * std::max({glm::dot(glm::abs(x), bounds.size()), glm::dot(glm::abs(y), bounds.size()), 1e-4f});
    const auto plane = [&](vec3 axis, float atCentre) {
        return vec4(axis, atCentre - glm::dot(axis, bounds.centre()));
    };
    const auto side = float(layout.side(view));
    return {plane(x / extent, 0.5f),
            plane(y / extent, 0.5f),
            plane(-towardLight, 0),
            layout.corner(view),
            side,
            extent / side};
}

/// A vast ground must not take all the texels from the head that stands on it.
Bounds nearHair(const Bounds& meshes, const Bounds& hair) {
    const Bounds around = hair.expanded(8 * hair.radius());
    const Bounds overlap{glm::max(meshes.min, around.min), glm::min(meshes.max, around.max)};
    return glm::all(glm::lessThanEqual(overlap.min, overlap.max)) ? overlap : meshes;
}

} // namespace

ivec2 AtlasLayout::corner(int view) const {
    return view == 0 ? ivec2(0) : ivec2(sunSide, 0) + side(view) * ivec2((view - 1) / 2, (view - 1) % 2);
}

glsl::LightData makeLightRig(const Environment& environment, const Bounds& hair, const Bounds& meshes,
                             AtlasLayout layout, std::optional<int> sample) {
    const auto texelOf = [](AtlasLayout atlas) {
        return 1.0f / vec2(atlas.size().width(), atlas.size().height());
    };
    glsl::LightData rig{.sunIrradiance = environment.sunIntensity * environment.sunColor.rgb,
                        .skyRadiance = environment.skyIntensity * environment.skyColor.rgb,
                        .hairTexel = texelOf(layout),
                        .meshTexel = texelOf(layout.forMeshes())};
    const mat3 axes = skyAxes(sample);
    for (int i = 0; i < glsl::lightViews; ++i) {
        glsl::LightView& view = rig.views[i];
        view.towardLight =
            i == 0 ? sunDirection(environment, sample) : axes[(i - 1) / 2] * (i % 2 ? 1.0f : -1.0f);
        view.layerMetres = std::max(layerShare * hair.longestSide(), 1e-5f);
        view.hair = mapOf(hair, view.towardLight, layout, i);
        view.meshes = mapOf(nearHair(meshes, hair), view.towardLight, layout.forMeshes(), i);
        view.meshes.planeDepth = vec4(-view.towardLight, glm::dot(view.towardLight, meshes.centre())) /
                                     (2.02f * meshes.radius() + 1e-4f) +
                                 vec4(0, 0, 0, 0.5f);
    }
    return rig;
}

} // namespace coif

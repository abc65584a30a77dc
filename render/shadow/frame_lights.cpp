#include "render/shadow/frame_lights.h"

#include "core/groom/guides/guides.h"
#include "render/common/sequence.h"
#include "render/sky/sky_light.h"

#include <glm/gtc/quaternion.hpp>

namespace coif {
namespace {

/// Larger than the real sun's, for the soft edge of a studio lamp.
constexpr float sunRadiusRadians = 0.03f;
/// The first layer of the opacity map is this share of the hair's size: about 2 mm on a head.
constexpr float layerShare = 1.0f / 260;
/// The steepest slope of a lamp's frustum. A wider frustum would have coarser texels than a cube map.
constexpr float steepestFrustum = 2.5f;

/// A uniformly random rotation of the sky's directions (Shoemake 1992). Interactive frames use one fixed
/// rotation that keeps the directions off the world axes, where they would graze flat faces.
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

/// A sample point of the unit disc that faces along `axis`; its centre in an interactive frame.
vec3 onDisc(vec3 axis, std::optional<int> sample) {
    const int index = sample.value_or(0);
    const vec3 x = perpendicular(axis, vec3(1, 0, 0));
    const float angle = 2.399963f * float(index); // The golden angle.
    return std::sqrt(radicalInverse(index, 13)) *
           (std::cos(angle) * x + std::sin(angle) * glm::cross(axis, x));
}

bool isOn(vec3 light) {
    return light != vec3(0);
}

glsl::LightView viewOf(const Lamp& lamp, vec3 subject, std::optional<int> sample) {
    const vec3 towardLamp = normalizeOr(lamp.position - subject, vec3(0, 1, 0));
    const float edge = 0.5f * glm::radians(lamp.angle);
    const vec2 cone(std::cos(edge), std::cos(edge * (1 - lamp.softness)) + 1e-6f);
    return {.towardLight = towardLamp,
            .light = lamp.intensity * lamp.color.rgb,
            .isLamp = 1,
            .position = lamp.position + lamp.radius * onDisc(towardLamp, sample),
            .radius = lamp.radius,
            .spotAxis = normalizeOr(lamp.direction, vec3(0, -1, 0)),
            .blur = sample.value_or(0) == 0 ? lamp.radius : 0,
            .spotCosines = lamp.type == LampType::Spot ? cone : vec2(-3, -2)};
}

/// The views of all the lights, with their shadow maps not yet placed.
std::vector<glsl::LightView> viewsOf(const Environment& environment, const SkyLight* sky, vec3 subject,
                                     std::optional<int> sample) {
    std::vector<glsl::LightView> views;
    const vec3 skyRadiance = environment.skyIntensity * environment.skyColor.rgb;
    const glm::quat skyTurn = glm::angleAxis(glm::radians(environment.hdriRotation), vec3(0, 1, 0));
    const mat3 axes = skyAxes(sample);
    for (int i = 0; i < glsl::skyViews; ++i) {
        const vec3 direction = axes[i / 2] * (i % 2 ? -1.0f : 1.0f);
        // Six lobes of cos² together cover the whole sky. Later samples rotate the directions, so the lobes
        // can be narrower.
        const float sharpness = sample.value_or(0) == 0 ? 2 : 10;
        views.push_back(
            {.towardLight = direction,
             .light = skyRadiance * (sky ? sky->radianceToward(direction * skyTurn, sharpness) : vec3(1))});
    }
    if (const vec3 light = environment.sunIntensity * environment.sunColor.rgb; isOn(light)) {
        const vec3 centre = normalizeOr(environment.sunDirection, vec3(0, 1, 0));
        views.push_back({.towardLight = glm::normalize(centre + sunRadiusRadians * onDisc(centre, sample)),
                         .light = light});
    }
    if (sky && isOn(skyRadiance)) {
        for (const SkyLight::Spot& spot : sky->spots(sample))
            views.push_back({.towardLight = skyTurn * spot.direction,
                             .light = skyRadiance * spot.irradiance,
                             .blur = spot.blur});
    }
    for (const Lamp& lamp : environment.lamps) {
        if (isOn(lamp.intensity * lamp.color.rgb))
            views.push_back(viewOf(lamp, subject, sample));
    }
    return views;
}

glsl::LightMap parallelMap(const Bounds& bounds, vec3 towardLight, AtlasLayout layout, int view) {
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

/// A frustum around the bounds or, for a lamp too close to them for that, a cube map.
glsl::LightMap lampMap(const Bounds& bounds, vec3 lamp, AtlasLayout layout, int view) {
    const vec3 z = normalizeOr(bounds.centre() - lamp, vec3(0, -1, 0));
    const vec3 x = perpendicular(z, glm::cross(vec3(0, 1, 0), z));
    const mat3 toLamp = glm::transpose(mat3(x, glm::cross(z, x), z));
    float slope = 1e-5f;
    for (int i = 0; i < 8 && !bounds.isEmpty(); ++i) {
        const vec3 corner = toLamp * (bounds.corner(i) - lamp);
        slope = std::max(slope, 1.02f * std::max(std::abs(corner.x), std::abs(corner.y)) /
                                    std::max(corner.z, 1e-9f));
    }
    const bool isCube = slope > steepestFrustum;
    slope = isCube ? 1 : slope;
    const int side = layout.side(view) / (isCube ? 3 : 1);
    const auto plane = [&](vec3 axis) { return vec4(axis, -glm::dot(axis, lamp)); };
    return {.planeX = plane(x / slope),
            .planeY = plane(glm::cross(z, x) / slope),
            .planeDepth = plane(z),
            .corner = layout.corner(view),
            .side = float(side),
            .texelMetres = 2 * slope / float(side),
            .faces = isCube ? 6.0f : 1.0f,
            .slope = slope,
            .middle = glm::distance(lamp, bounds.centre())};
}

/// Crops the meshes' bounds to the hair's surroundings, so that a vast ground does not take all the shadow
/// texels.
Bounds nearHair(const Bounds& meshes, const Bounds& hair) {
    const Bounds around = hair.expanded(8 * hair.radius());
    const Bounds overlap{glm::max(meshes.min, around.min), glm::min(meshes.max, around.max)};
    return glm::all(glm::lessThanEqual(overlap.min, overlap.max)) ? overlap : meshes;
}

} // namespace

ivec2 AtlasLayout::corner(int view) const {
    return view < glsl::skyViews ? side(view) * ivec2(view / 2, view % 2)
                                 : ivec2(sunSide * 3 / 2 + sunSide * (view - glsl::skyViews), 0);
}

ShadowSides shadowSides(int fullSide, float hairPixels, bool isProgressive) {
    // Finer texels than this would only show the grain of the thinned strands.
    constexpr float pixelsPerTexel = 5;
    // A multiple of this keeps the sky's squares a whole number of tiles wide.
    constexpr float step = 32;
    const float wanted = std::clamp(hairPixels / pixelsPerTexel, 0.5f * float(fullSide), float(fullSide));
    return {isProgressive ? fullSide : std::min(int(step * std::ceil(wanted / step)), fullSide),
            2 * fullSide};
}

FrameLights makeFrameLights(const Environment& environment, const SkyLight* sky, const Bounds& hair,
                            const Bounds& meshes, ShadowSides sides, std::optional<int> sample) {
    static_assert(glsl::mostLightViews == glsl::skyViews + 1 + glsl::mostSkySpots + mostLamps);
    const auto texelOf = [](AtlasLayout atlas) {
        return 1.0f / vec2(atlas.size().width(), atlas.size().height());
    };
    const std::vector<glsl::LightView> views =
        viewsOf(environment, sky, (hair.isEmpty() ? meshes : hair).centre(), sample);
    const int count = std::min(int(views.size()), glsl::mostLightViews);
    const AtlasLayout layout{sides.hair, count - glsl::skyViews};
    const AtlasLayout meshLayout{sides.meshes, layout.directLights};
    glsl::LightData lights{.skyRadiance = environment.skyIntensity * environment.skyColor.rgb,
                           .viewCount = count,
                           .hairTexel = texelOf(layout),
                           .meshTexel = texelOf(meshLayout)};
    const Bounds casters = nearHair(meshes, hair);
    for (int i = 0; i < count; ++i) {
        glsl::LightView& view = lights.views[i] = views[i];
        view.layerMetres = std::max(layerShare * hair.longestSide(), 1e-5f);
        if (view.isLamp > 0) {
            view.hair = lampMap(hair, view.position, layout, i);
            view.meshes = lampMap(casters, view.position, meshLayout, i);
            // Put the near plane as far out as possible, for the depth buffer's precision.
            view.meshes.near =
                std::max({0.002f * (view.meshes.middle + casters.radius()),
                          0.5f * (glm::distance(view.position, meshes.centre()) - meshes.radius()), 1e-5f});
            continue;
        }
        view.hair = parallelMap(hair, view.towardLight, layout, i);
        view.meshes = parallelMap(casters, view.towardLight, meshLayout, i);
        view.meshes.planeDepth = vec4(-view.towardLight, glm::dot(view.towardLight, meshes.centre())) /
                                     (2.02f * meshes.radius() + 1e-4f) +
                                 vec4(0, 0, 0, 0.5f);
    }
    return {lights, layout, meshLayout};
}

} // namespace coif

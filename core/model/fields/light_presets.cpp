#include "core/model/fields/light_presets.h"

#include "core/base/error.h"

#include <array>

namespace coif {
namespace {

/// A lamp whose irradiance at the origin is `irradiance`.
Lamp lampAt(LampType type, vec3 position, vec3 color, float irradiance, float radius) {
    return {.type = type,
            .position = position,
            .direction = -glm::normalize(position),
            .color = {color},
            .intensity = irradiance * glm::dot(position, position),
            .radius = radius,
            .angle = 50,
            .softness = 0.5f};
}

void studio(Environment& e) {
    e.sunIntensity = 0;
    e.skyIntensity = 0.3f;
    e.backdrop = true;
    e.lamps = {lampAt(LampType::Spot, {3.2f, 2.8f, 3.2f}, {1, 0.96f, 0.9f}, 3.6f, 0.7f),
               lampAt(LampType::Spot, {-4.2f, 1.0f, 2.8f}, {0.86f, 0.92f, 1}, 0.9f, 1.2f),
               lampAt(LampType::Spot, {1.2f, 3.0f, -4.2f}, {1, 1, 1}, 4, 0.4f)};
}

void noon(Environment& e) {
    e.sunDirection = {0.25f, 0.9f, 0.4f};
    e.sunIntensity = 4.5f;
    e.sunColor = {{1, 0.96f, 0.88f}};
    e.skyColor = {{0.52f, 0.7f, 1}};
    e.skyIntensity = 0.55f;
}

void overcast(Environment& e) {

    e.sunIntensity = 0;
    e.skyColor = {{0.94f, 0.97f, 1}};
    e.skyIntensity = 0.55f;
    // An overcast sky is brightest overhead.
    e.lamps = {lampAt(LampType::Point, {2, 9, 7}, {1, 1, 1}, 2.4f, 6)};
}

void sunsetBacklight(Environment& e) {
    e.sunDirection = {-0.55f, 0.2f, -0.8f};
    e.sunIntensity = 9;
    e.sunColor = {{1, 0.56f, 0.24f}};
    e.skyColor = {{0.72f, 0.68f, 1}};
    e.skyIntensity = 0.35f;
    e.backdrop = true;
    e.lamps = {lampAt(LampType::Point, {3, 0.5f, 5}, {1, 0.78f, 0.55f}, 1.2f, 2)};
}

void candle(Environment& e) {
    e.sunIntensity = 0;
    e.skyColor = {{0.6f, 0.7f, 1}};
    e.skyIntensity = 0.02f;
    e.lamps = {lampAt(LampType::Point, {1.2f, 0.1f, 1.4f}, {1, 0.5f, 0.17f}, 2.6f, 0.04f)};
}

void neon(Environment& e) {
    e.sunIntensity = 0;
    e.skyColor = {{0.55f, 0.45f, 1}};
    e.skyIntensity = 0.04f;
    e.lamps = {lampAt(LampType::Point, {3, 1.2f, 0.6f}, {1, 0.08f, 0.55f}, 4.5f, 0.5f),
               lampAt(LampType::Point, {-2.4f, 1.2f, 1.8f}, {0.05f, 0.65f, 1}, 3.5f, 0.5f),
               lampAt(LampType::Point, {-1, 2, -2.6f}, {0.3f, 0.35f, 1}, 5, 0.4f)};
}

constexpr std::array<LightPreset, 6> table{{
    {"studio", QT_TRANSLATE_NOOP("coif::Text", "Studio"), studio},
    {"noon", QT_TRANSLATE_NOOP("coif::Text", "Noon"), noon},
    {"overcast", QT_TRANSLATE_NOOP("coif::Text", "Overcast"), overcast},
    {"sunset_backlight", QT_TRANSLATE_NOOP("coif::Text", "Sunset backlight"), sunsetBacklight},
    {"candle", QT_TRANSLATE_NOOP("coif::Text", "Candle"), candle},
    {"neon", QT_TRANSLATE_NOOP("coif::Text", "Neon"), neon},
}};

} // namespace

QString LightPreset::label() const {
    return Text::tr(labelText);
}

std::span<const LightPreset> lightPresets() {
    return table;
}

void applyLightPreset(const LightPreset& lightPreset, const Bounds& subject, Environment& environment) {
    environment = {.windSpeed = environment.windSpeed,
                   .windDirection = environment.windDirection,
                   .gustiness = environment.gustiness,
                   .floor = environment.floor,
                   .cameras = environment.cameras};
    lightPreset.light(environment);
    // Clamping the size keeps every lamp within the ranges of its fields.
    const float size = subject.radius() > 0 ? std::clamp(subject.radius(), 0.001f, 150.0f) : 0.3f;
    for (Lamp& lamp : environment.lamps) {
        lamp.position = subject.centre() + size * lamp.position;
        lamp.radius *= size;
        lamp.intensity *= size * size;
    }
}

} // namespace coif

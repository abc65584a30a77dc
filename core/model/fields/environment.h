#pragma once

#include "core/base/color.h"

#include <QString>

#include <vector>

namespace coif {

enum class LampType { Point, Spot };

struct Lamp {
    LampType type = LampType::Point;
    vec3 position{0, 1, 0};
    vec3 direction{0, -1, 0}; ///< The way that a spot shines.
    Color color;
    float intensity = 1; ///< The irradiance at one metre.
    float radius = 0.05f;
    float angle = 45; ///< The full angle of a spot's cone.
    float softness = 0.3f;

    bool operator==(const Lamp&) const = default;
};

/// A view that is kept with the project.
struct SavedCamera {
    QString name;
    vec3 eye{0, 0, 1};
    vec3 target{0};
    float fov = 30; ///< Vertical, in degrees.

    bool operator==(const SavedCamera&) const = default;
};

/// The number is limited because each lamp has its own shadow maps.
inline constexpr int mostLamps = 8;

/// Light and weather. The field table describes each member.
struct Environment {
    float windSpeed = 0;
    vec3 windDirection{1, 0, 0}; ///< The way it blows.
    float gustiness = 0.5f;

    vec3 sunDirection{0.45f, 0.65f, 0.6f}; ///< Toward the sun.
    float sunIntensity = 3;
    Color sunColor;
    Color skyColor;
    float skyIntensity = 0.4f;
    QString hdri; ///< An absolute path.
    float hdriRotation = 0;
    std::vector<Lamp> lamps;

    bool floor = false;    ///< A ground plane at y = 0.
    bool backdrop = false; ///< Shows a dark studio wall in place of the sky. The sky still lights the scene.
    float exposure = 0;    ///< Stops.
    QString reference;     ///< An absolute path.
    float referenceOpacity = 0.5f;
    vec3 referencePosition{0, 0.3f, 0};
    float referenceHeight = 0.6f;

    std::vector<SavedCamera> cameras;

    bool operator==(const Environment&) const = default;
};

} // namespace coif

#include "core/mesh/bust/anatomy.h"
#include "core/mesh/bust/clay.h"

namespace coif::bust {
namespace {

/// Level sections of the head, 20 apart from y = -120 up: half width, front, back and squareness.
constexpr std::array<vec4, 11> sections{{
    {36, 90, -40, 2.0f}, // under the chin
    {45, 93, -40, 2.0f}, // chin
    {53, 91, -44, 2.0f},
    {58, 94, -52, 2.05f}, // mouth
    {64, 92, -68, 2.25f},
    {70, 88, -87, 2.45f}, // cheekbones
    {71, 88, -96, 2.35f}, // eyes
    {73, 95, -99, 2.35f}, // brow
    {75, 94, -98, 2.3f},
    {75, 94, -98, 2.25f},
    {75, 94, -98, 2.2f},
}};

/// The head without features: rounded sections that close in a dome above the brow.
float skull(vec3 p) {
    constexpr float widestZ = -12;
    const vec4 section = spline(sections, (p.y + 120) / 20);
    const float across = p.x / section.x;
    const float along = (p.z - widestZ) / ((p.z > widestZ ? section.y : section.z) - widestZ);
    const float up = std::max(p.y - 15, 0.0f) / 96;
    const float power = section.w;
    const float level =
        std::pow(std::pow(across, power) + std::pow(along, power) + std::pow(up, power), 1 / power);
    const vec3 share = vec3(across, up, along) * vec3(across, up, along) + 1e-3f;
    return (level - 1) * glm::dot(share, vec3(section.x, 96, 100)) / (share.x + share.y + share.z);
}

/// Positive below the line that runs from the chin along the jaw, up to the ear and back under the skull.
float underside(vec3 p) {
    const float jaw = 0.92f * (-112 + 0.42f * blend(74 - p.z, 1e3f, 1) * ease(110, 40, p.z) - p.y);
    const float ramus = 0.97f * (3 - 0.25f * (p.y + 60) - p.z);
    return blend(trim(jaw, ramus, 30), -38 - p.y, 20);
}

/// A closed eye in its socket, under the arch of the brow.
float eyeRelief(vec2 p) {
    const float across = (p.x - 32) / 16;
    float relief = -9.5f * mound(p, {27, 1}, {33, 25}) - 3.0f * mound(p, {16, 1}, {13, 15});
    relief += 1.6f * mound(p, {38, 19}, {30, 13}, -0.05f);
    relief += 8.0f * mound(p, {32.5f, 0}, {25, 18});

    const float lashLine = -5.5f + 4.0f * across * across + 1.0f * across;
    const float aboveLashes = p.y - lashLine;
    const float span = ease(1.15f, 0.6f, std::abs(across));
    relief += span * 1.3f * ease(-0.9f, 0.9f, aboveLashes) * ease(12, 0, aboveLashes);
    relief -= span * 0.7f * bell((aboveLashes + 0.7f) / 1.8f);

    const float crease = 9.0f - 6.0f * across * across;
    return relief - 0.7f * ease(1.25f, 0.3f, std::abs(across)) * bell((p.y - crease) / 3.5f);
}

/// The section of a lip, where t runs from 0 at the parting to 1 at its border; it fades into the skin.
float lipSection(float t, float fromBorder, float fade) {
    return std::sqrt(std::min(t * (2 - std::min(t, 1.0f)), 1.0f) + 0.02f) *
           ease(fade, -0.6f * fade, fromBorder);
}

float mouthRelief(vec2 p) {
    const float across = p.x / 25;
    const float parting = -64.5f - 0.9f * bell(p.x / 7) + 0.9f * across * across;
    const float above = p.y - parting;
    const float taper = std::max(1 - across * across, 0.0f);
    const float fullness = taper * ease(1.05f, 0.7f, across);

    float relief = 2.0f * mound(p, {0, -60}, {36, 26});
    if (above > 0) {
        const float height = 0.5f + 8.6f * taper - 1.7f * bell(p.x / 6.5f);
        const float rise = lipSection(above / height, 0, 1e-3f) / ease(1, -0.6f, 0);
        relief += 6.0f * fullness * rise * squared(std::max(1 - trim(above - height, 0, 2) / 17, 0.0f));
    } else {
        const float height = 0.5f + 10.5f * taper;
        relief += 5.6f * fullness * lipSection(-above / (0.6f * height), -above - height, 6);
    }
    relief -= 1.2f * ease(1.15f, 0.9f, across) * bell(above / 1.8f);
    relief -= 1.6f * mound(p, {26, -63.5f}, {8, 9});
    relief -= 1.1f * mound(p, {0, -53}, {6, 9});
    return relief - 2.5f * mound(p, {0, -81}, {24, 10});
}

/// How far the features stand forward of the plain skull.
float relief(vec2 p) {
    const float cheek =
        3.5f * mound(p, {42, -27}, {34, 28}, 0.25f) - 2.0f * mound(p, {50, -58}, {22, 28}, 0.5f);
    const float chin = 4.0f * mound(p, {0, -98}, {30, 20});
    return cheek + chin + (p.y > -30 ? eyeRelief(p) : mouthRelief(p));
}

float withNose(vec3 p, float face) {
    const float bridge = limb(p, {0, 6, 83.5f, 6}, {0, -29, 102, 6.5f});
    const float flank = limb(p, {0, -4, 77, 8}, {0, -32, 89, 12});
    const float tip = ellipsoid(p, {0, -33.5f, 104}, {8.5f, 7.5f, 8.5f});
    const float septum = limb(p, {0, -38, 105, 3.2f}, {0, -43, 94, 3.2f});
    const float wing = limb(p, {10.5f, -38, 92.5f, 6}, {5, -35.5f, 101, 5});
    face = blend(face, blend(blend(bridge, flank, 8), tip, 5), 10);
    face = blend(blend(face, septum, 4), wing, 3.5f);
    return trim(face, -limb(p, {8.2f, -44, 95.5f, 2.4f}, {5.2f, -42, 102, 1.8f}), 3);
}

} // namespace

float headDistance(vec3 p) {
    const float forward = ease(15, 55, p.z);
    const vec3 plain = forward > 0 ? p - vec3(0, 0, forward * relief(p)) : p;
    const float head = trim(skull(plain), underside(p), 20);
    return p.z > 45 && p.x < 50 && p.y > -75 && p.y < 45 ? withNose(p, head) : head;
}

} // namespace coif::bust

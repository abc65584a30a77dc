#include "core/mesh/bust/anatomy.h"
#include "core/mesh/bust/clay.h"

namespace coif::bust {
namespace {

/// Level sections of the head, 20 apart from y = -120 up: half width, front, back and squareness.
constexpr std::array<vec4, 11> sections{{
    {32, 85, -40, 2.0f}, // under the chin
    {43, 91, -40, 2.0f}, // chin
    {53, 91, -44, 2.0f},
    {59, 94, -54, 2.05f}, // mouth
    {65, 92, -69, 2.2f},
    {69, 89, -85, 2.35f}, // cheekbones
    {71, 89, -95, 2.35f}, // eyes
    {73, 94, -99, 2.35f}, // brow
    {75, 95, -98, 2.3f},
    {75, 96, -97, 2.25f},
    {75, 96, -96, 2.2f},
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
    const float jaw = 0.9f * (-108 + 0.42f * trim(76 - p.z, 0, 40) - p.y);
    const float ramus = 0.97f * (3 - 0.25f * (p.y + 60) - p.z);
    const float occiput = 0.8f * (-32 + 0.5f * std::min(p.z + 10, 0.0f) - p.y);
    return blend(trim(jaw, ramus, 36), occiput, 20);
}

/// A closed eye in its socket, under the arch of the brow.
float eyeRelief(vec2 p) {
    const float across = (p.x - 32) / 16;
    float relief = -8.5f * mound(p, {29, 1}, {32, 26}) - 3.0f * mound(p, {17, 0}, {13, 15});
    relief += 1.5f * mound(p, {40, 19}, {30, 15});
    relief += 7.2f * mound(p, {32.5f, -0.5f}, {25, 18});

    const float lashLine = -6.0f + 4.0f * across * across + 1.3f * across;
    const float aboveLashes = p.y - lashLine;
    const float span = ease(1.2f, 0.6f, std::abs(across));
    relief += span * 1.2f * ease(-1.1f, 1.1f, aboveLashes) * ease(12, 0, aboveLashes);
    relief -= span * 0.5f * bell((aboveLashes + 0.7f) / 2.2f);

    const float crease = 8.0f - 6.0f * across * across + 0.8f * across;
    return relief - 0.6f * ease(1.3f, 0.3f, std::abs(across)) * bell((p.y - crease) / 4);
}

/// The roll of a lip: 0 at the parting and 1 from t = 1 on.
float lipRoll(float t) {
    const float rest = std::max(1 - t, 0.0f);
    return 1 - rest * rest * (0.5f + 0.5f * rest);
}

float mouthRelief(vec2 p) {
    const float across = p.x / 25;
    const float parting = -63 - 0.7f * bell(p.x / 8) + 0.9f * across * across * across;
    const float above = p.y - parting;
    const float taper = std::max(1 - across * across, 0.0f);
    const float fullness = bell(across / 1.38f) * ease(1.15f, 0.7f, across);

    float relief = 2.2f * mound(p, {0, -62}, {38, 26});
    if (above > 0) {
        const float height = 1 + 7.6f * taper - 1.4f * bell(p.x / 7);
        const float skin = std::max(1 - trim(above - height, 0, 2) / 17, 0.0f);
        relief += 5.0f * fullness * lipRoll(above / (1.3f * height)) * skin * skin * skin;
    } else {
        const float height = 1.5f + 9 * taper;
        const float skin = std::max(1 - trim(-above - 0.72f * height, 0, 6) / 15, 0.0f);
        relief += 5.0f * fullness * lipRoll(-above / (0.75f * height)) * skin * skin * skin;
    }
    relief -= 0.9f * ease(1.15f, 0.85f, across) * bell(above / 2);
    relief -= 1.5f * mound(p, {25.5f, -62}, {9, 10});
    relief -= 0.9f * mound(p, {0, -52}, {6, 9});
    return relief - 1.6f * mound(p, {0, -80}, {28, 12});
}

/// How far the features stand forward of the plain skull.
float relief(vec2 p) {
    const float cheek =
        4.5f * mound(p, {39, -30}, {36, 34}, 0.25f) - 1.0f * mound(p, {50, -60}, {22, 28}, 0.5f);
    const float chin = 3.5f * mound(p, {0, -95}, {30, 20});
    return cheek + chin + (p.y > -30 ? eyeRelief(p) : mouthRelief(p));
}

float withNose(vec3 p, float face) {
    static const Tube bridge{
        {0, 14, 78, 7}, {0, 1, 82, 7}, {0, -12, 89, 7}, {0, -24, 97, 7}, {0, -33, 103, 7.5f}};
    const float flank = ellipsoid(p, {0, -31, 84}, {15, 24, 16});
    const float tip = ellipsoid(p, {0, -33.5f, 103}, {8.8f, 8, 8.5f});
    const float septum = limb(p, {0, -38.5f, 104, 3.2f}, {0, -42.5f, 94, 3.2f});
    const float wing = limb(p, {10.3f, -37.5f, 92.5f, 5.8f}, {4, -35, 101, 5});
    const float nose = trim(blend(bridge.distance(p), flank, 12), 0.9f * (-43 + 0.3f * (p.z - 94) - p.y), 6);
    face = blend(blend(face, nose, 11), tip, 3);
    face = blend(blend(face, septum, 4), wing, 4.5f);
    return trim(face, -limb(p, {7.8f, -43.6f, 96, 2.3f}, {5.2f, -42.2f, 101.5f, 1.7f}), 3.5f);
}

} // namespace

float headDistance(vec3 p) {
    const float forward = ease(15, 55, p.z);
    const vec3 plain = forward > 0 ? p - vec3(0, 0, forward * relief(p)) : p;
    const float head = trim(skull(plain), underside(p), 20);
    return p.z > 45 && p.x < 50 && p.y > -75 && p.y < 45 ? withNose(p, head) : head;
}

} // namespace coif::bust

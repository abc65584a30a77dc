#include "core/model/mesh/built_in/anatomy.h"
#include "core/model/mesh/built_in/clay.h"

namespace coif::bust {

using namespace clay;

namespace {

/// Level sections of the head, 20 apart from y = -120 up: half width, front, back and squareness.
constexpr std::array<vec4, 11> sections{{
    {28, 85, -40, 2.0f}, // under the chin
    {40, 91, -40, 2.0f}, // chin
    {51, 91, -46, 2.0f},
    {57, 94, -57, 2.05f}, // mouth
    {63, 92, -74, 2.2f},
    {69, 89, -88, 2.35f}, // cheekbones
    {71, 89, -96, 2.35f}, // eyes
    {73, 94, -98, 2.35f}, // brow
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
    const float jaw = 0.9f * (-106.5f + 0.42f * trim(76 - p.z, 0, 40) - p.y);
    const float ramus = 0.97f * (3 - 0.25f * (p.y + 60) - p.z);
    const float occiput = 0.8f * (-36 + 0.75f * p.z - p.y);
    return blend(trim(jaw, ramus, 36), occiput, 20);
}

/// A closed eye in its socket, under the arch of the brow.
float eyeRelief(vec2 p) {
    const float across = (p.x - 32.5f) / 16.5f;
    float relief = -9.3f * mound(p, {31, 0.5f}, {34, 25}, 0.14f) - 3.0f * mound(p, {17, -1}, {14, 15});
    relief += 1.5f * mound(p, {43, 21}, {28, 15});
    relief += 7.2f * mound(p, {32.5f, -0.5f}, {26, 18}, 0.08f);

    const float lashLine = -6.0f + 4.0f * across * across + 1.3f * across;
    const float aboveLashes = p.y - lashLine;
    const float span = ease(1.2f, 0.6f, std::abs(across));
    relief += span * 1.2f * ease(-1.1f, 1.1f, aboveLashes) * ease(12, 0, aboveLashes);
    relief -= span * 0.5f * bell((aboveLashes + 0.7f) / 2.2f);

    const float crease = 8.0f - 6.0f * across * across + 0.8f * across;
    return relief - 0.6f * ease(1.3f, 0.3f, std::abs(across)) * bell((p.y - crease) / 4);
}

/// The section of a lip: it rolls out of the line between the lips, is fullest at `crest`, and sinks into the
/// skin by `end`.
float lipSection(float fromParting, float crest, float end) {
    const float rest = std::max(1 - fromParting / crest, 0.0f);
    return (1 - rest * rest * (0.6f + 0.4f * rest)) *
           bell(std::max(fromParting - crest, 0.0f) / (end - crest));
}

float mouthRelief(vec2 p) {
    const float across = p.x / 24.5f;
    const float parting =
        -63 - 0.8f * bell(p.x / 8) + 0.4f * bell((p.x - 11) / 9) + 0.9f * across * across * across;
    const float above = p.y - parting;
    const float fromParting = softAbs(above, 0.8f);
    const float taper = trim(1 - across * across, 0, 0.3f);
    const float fullness = bell(across / 1.5f) * ease(1.2f, 0.65f, across);

    float relief = 2.0f * mound(p, {0, -61}, {38, 26});
    if (above > 0) {
        const float height = 1.5f + 8.0f * taper - 1.3f * bell(p.x / 7);
        const float skin = std::max(1 - trim(above - height, 0, 2.5f) / 15, 0.0f);
        relief += 4.4f * fullness * lipSection(fromParting, 0.9f * height, 40) * skin * skin * skin;
    } else {
        const float height = 2.5f + 9.3f * taper * (1.3f - 0.3f * taper);
        relief += 3.6f * fullness * lipSection(fromParting, 0.5f * height, 1.4f * height);
        relief += 1.0f * mound(p, {0, -72}, {22, 9});
    }
    relief -= 0.7f * ease(1.2f, 0.85f, across) * bell(above / 2.6f);
    relief -= 1.3f * mound(p, {25.5f, -62}, {10, 11});
    relief -= 0.7f * mound(p, {0, -52}, {6.5f, 9});
    return relief - 1.2f * mound(p, {0, -80}, {30, 13});
}

/// How far the features stand forward of the plain skull.
float relief(vec2 p) {
    const float cheek =
        5.0f * mound(p, {38, -28}, {40, 36}, 0.25f) - 1.0f * mound(p, {50, -60}, {22, 28}, 0.5f);
    const float chin = 3.5f * mound(p, {0, -93}, {28, 20});
    return cheek + chin + (p.y > -30 ? eyeRelief(p) : mouthRelief(p));
}

float withNose(vec3 p, float face) {
    static const Tube bridge{
        {0, 16, 76, 6}, {0, 2, 81.5f, 6}, {0, -11, 89.5f, 6}, {0, -23, 98, 6.2f}, {0, -33, 104, 6.4f}};
    p.x = trim(p.x, -p.x, 6) - 1;
    const float flank = ellipsoid(p, {0, -34, 87}, {12, 21, 15.5f});
    const float tip = ellipsoid(p, {0, -33.5f, 102.5f}, {7, 7.4f, 8.3f});
    const float septum = limb(p, {0, -38, 104, 3}, {0, -42, 94, 2.8f});
    const float wing = limb(p, {9.0f, -36.8f, 92.5f, 5.7f}, {3, -34, 101, 5.2f});
    const float nose =
        trim(blend(bridge.distance(p), flank, 10), 0.9f * (-42.5f + 0.3f * (p.z - 94) - p.y), 6);
    face = blend(face, blend(nose, tip, 3), glm::mix(7.0f, 19.0f, ease(-46, -15, p.y)));
    face = blend(blend(face, septum, 4), wing, 5);
    return trim(face, -limb(p, {6.6f, -43.2f, 96, 2.1f}, {4.6f, -41.8f, 101, 1.6f}), 3.5f);
}

} // namespace

float headDistance(vec3 p) {
    const float forward = ease(15, 55, p.z);
    const vec3 plain = forward > 0 ? p - vec3(0, 0, forward * relief(p)) : p;
    const float head = trim(skull(plain), underside(p), 24);
    return p.z > 45 && p.x < 50 && p.y > -75 && p.y < 55 ? withNose(p, head) : head;
}

} // namespace coif::bust

#include "core/model/mesh/built_in/anatomy.h"
#include "core/model/mesh/built_in/clay.h"

namespace coif::bust {

using namespace clay;

namespace {

/// The ear's own frame: x runs back from the canal, y up its leaning axis and z out from its plane.
vec3 toEar(vec3 p) {
    static const vec3 back = glm::normalize(vec3(0.33f, -0.2f, -1));
    static const vec3 out = glm::normalize(glm::cross(back, vec3(0.17f, 1, -0.2f)));
    static const vec3 up = glm::cross(out, back);
    const vec3 offset = p - vec3(70, -18, -1);
    return {glm::dot(offset, back), glm::dot(offset, up), glm::dot(offset, out)};
}

float auricle(vec3 e) {
    static const Tube helix{{9, 4, -4, 1.2f},    {1, 7, -1, 2},        {-3, 15, 0.5f, 2.3f},
                            {0, 26, 1.5f, 2.4f}, {11, 30, 2, 2.4f},    {22, 24, 2, 2.4f},
                            {26, 11, 2, 2.3f},   {24, -2, 1.5f, 2.1f}, {18, -11, 1, 2.1f},
                            {12, -19, 0, 2.3f},  {6, -22, -0.5f, 2}};
    static const Tube antihelix{{9, 23, -1.5f, 1.5f}, {15, 17, 0, 2.3f}, {18.5f, 8, 1, 2.4f},
                                {17, -3, 1, 2.2f},    {11, -9, 1, 2.4f}, {6, -11, 0.3f, 2.4f}};
    const float upper = ellipsoid({e.x, e.y, 0}, {11.3f, 12.5f, 0}, {13, 15, 1});
    const float lower = limb({e.x, e.y, 0}, {11, 5, 0, 13}, {7, -16, 0, 7});
    const float plate = trim(std::min(upper, lower), std::abs(e.z + 1.8f) - 1.8f, 2);
    const float lobe = ellipsoid(e, {6, -16, -0.8f}, {8, 9, 3});
    const float shell = ellipsoid(e, {8, 1.5f, -7}, {13, 16, 8});
    const float fork = limb(e, {16, 10, 0, 1.8f}, {3, 15, -1, 1.3f});
    const float body = blend(blend(plate, shell, 4), lobe, 3);
    // The rim is drawn out towards the head, so that from behind it covers the edge of the plate.
    const float rim = helix.distance(e + vec3(0, 0, 2.6f * ease(2.5f, -4, e.z)));
    return blend(blend(body, blend(antihelix.distance(e), fork, 1.5f), 2.5f), rim, 2);
}

} // namespace

float withEar(vec3 p, float skin) {
    // This ellipsoid encloses the ear with room to spare, so the ear need not be evaluated outside it.
    if (ellipsoid(p, {72, -15, -14}, {30, 48, 36}) > 0)
        return skin;
    const vec3 e = toEar(p);
    const float bowl =
        blend(ellipsoid(e, {8, 0.5f, 0}, {8, 8.5f, 8}), ellipsoid(e, {2.5f, -7, 0}, {2.6f, 5, 4}), 3);
    const float tragus = ellipsoid(e, {-1.2f, -1, -1}, {3.8f, 5, 2.5f});
    return blend(trim(blend(skin, auricle(e), 4), -bowl, 3), tragus, 4.5f);
}

} // namespace coif::bust

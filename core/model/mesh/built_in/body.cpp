#include "core/model/mesh/built_in/anatomy.h"
#include "core/model/mesh/built_in/clay.h"

namespace coif::bust {

using namespace clay;

namespace {

float neck(vec3 p) {
    const float column = limb(p, {0, -40, -11, 48}, {0, -190, -30, 46});
    const float throat = limb(p, {0, -92, 24, 18}, {0, -165, -2, 16});
    const float strapMuscle = limb(p, {40, -40, -16, 12}, {13, -182, 9, 6});
    return blend(blend(column, throat, 20), strapMuscle, 18);
}

float torso(vec3 p) {
    static const Tube collarbone{
        {17, -196, 16, 6}, {45, -194, 14, 6}, {85, -194, -4, 6}, {118, -198, -21, 6}, {140, -210, -30, 5}};
    const float ribs = ellipsoid(p, {0, -338, -26}, {146, 174, 95});
    const float breast = ellipsoid(p, {58, -345, 14}, {70, 100, 58});
    const float yoke = limb(p, {0, -228, -44, 48}, {128, -238, -35, 36});
    const float trapezius = limb(p, {0, -158, -42, 24}, {125, -210, -37, 15});
    const float arm = limb(p, {144, -245, -33, 42}, {160, -400, -33, 38});
    const float trunk = blend(blend(blend(ribs, breast, 36), yoke, 50), trapezius, 36);
    return blend(blend(trunk, arm, glm::mix(26.0f, 56.0f, ease(-205, -275, p.y))), collarbone.distance(p),
                 26);
}

} // namespace

float withBody(vec3 p, float head) {
    if (p.y > 70)
        return head;
    // Parts that cross the mirror plane at a slant would leave a crease along it.
    p.x = trim(p.x, -p.x, 30);
    const float body =
        p.y < -70 ? blend(neck(p), torso(p), glm::mix(50.0f, 20.0f, ease(-50, 20, p.z))) : neck(p);
    return blend(head, body, glm::mix(36.0f, 18.0f, ease(-40, 30, p.z)));
}

} // namespace coif::bust

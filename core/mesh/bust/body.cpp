#include "core/mesh/bust/anatomy.h"
#include "core/mesh/bust/clay.h"

namespace coif::bust {
namespace {

float neck(vec3 p) {
    const float column = limb(p, {0, -40, -10, 49}, {0, -190, -30, 46});
    const float throat = limb(p, {0, -92, 24, 18}, {0, -165, -2, 16});
    const float strapMuscle = limb(p, {40, -40, -16, 12}, {13, -182, 9, 6});
    return blend(blend(column, throat, 20), strapMuscle, 18);
}

float torso(vec3 p) {
    static const Tube collarbone{
        {16, -193, 15, 6}, {45, -191, 14, 6}, {85, -189, -5, 5.5f}, {120, -192, -22, 5}, {145, -203, -30, 4}};
    const float ribs = ellipsoid(p, {0, -335, -28}, {142, 170, 92});
    const float breast = ellipsoid(p, {62, -325, 14}, {68, 92, 58});
    const float yoke = limb(p, {0, -228, -44, 48}, {132, -236, -36, 36});
    const float trapezius = limb(p, {0, -158, -42, 24}, {125, -209, -38, 15});
    const float arm = ellipsoid(p, {157, -310, -33}, {42, 112, 46});
    const float shoulder = ellipsoid(p, {148, -240, -33}, {40, 42, 42});
    const float trunk = blend(blend(blend(ribs, breast, 36), yoke, 50), trapezius, 36);
    return blend(blend(trunk, blend(arm, shoulder, 20), 34), collarbone.distance(p), 20);
}

} // namespace

float withBody(vec3 p, float head) {
    if (p.y > 70)
        return head;
    // Parts that cross the mirror plane at a slant would leave a crease along it.
    p.x = trim(p.x, -p.x, 30);
    const float body =
        p.y < -70 ? blend(neck(p), torso(p), glm::mix(50.0f, 20.0f, ease(-50, 20, p.z))) : neck(p);
    return blend(head, body, glm::mix(42.0f, 17.0f, ease(-60, 20, p.z)));
}

} // namespace coif::bust

#include "core/mesh/bust/anatomy.h"
#include "core/mesh/bust/clay.h"

namespace coif::bust {
namespace {

float neck(vec3 p) {
    const float column = limb(p, {0, -45, -9, 48}, {0, -190, -31, 47});
    const float throat = limb(p, {0, -95, 24, 19}, {0, -165, 0, 17});
    const float strapMuscle = limb(p, {42, -45, -14, 12}, {13, -188, 15, 6});
    return blend(blend(column, throat, 16), strapMuscle, 14);
}

float torso(vec3 p) {
    const float ribs = ellipsoid(p, {0, -345, -28}, {146, 180, 98});
    const float yoke = limb(p, {0, -228, -48, 52}, {140, -240, -36, 40});
    const float trapezius = limb(p, {0, -160, -48, 27}, {135, -215, -40, 19});
    const float arm = limb(p, {146, -243, -33, 44}, {160, -370, -33, 42});
    const float collarbone = blend(limb(p, {19, -195, 17, 7}, {70, -195, 6, 6}),
                                   limb(p, {70, -195, 6, 6}, {142, -204, -24, 6}), 2);
    const float trunk = blend(blend(blend(ribs, yoke, 45), trapezius, 30), arm, 28);
    return blend(trunk, collarbone, 20);
}

} // namespace

float withBody(vec3 p, float head) {
    if (p.y > 40)
        return head;
    const float body = p.y < -60 ? blend(neck(p), torso(p), 24) : neck(p);
    return blend(head, body, glm::mix(30.0f, 13.0f, ease(-40, 10, p.z)));
}

} // namespace coif::bust

#include "core/groom/surface/symmetry.h"

#include "core/model/mesh/alignment.h"

#include <glm/matrix.hpp>

namespace coif {

mat4 reflectionAcross(float x) {
    mat4 reflection(1);
    reflection[0][0] = -1;
    reflection[3][0] = 2 * x;
    return reflection;
}

float middleOf(const Bounds& bounds) {
    return std::abs(bounds.centre().x) > 0.1f * bounds.size().x ? bounds.centre().x : 0;
}

mat4 mirrorOf(const Surface& surface, MirrorUse use) {
    // On a surface that has been turned to look along +Z, x = 0 has no meaning of its own.
    if (surface.unturned()) {
        const std::optional<HeadMarks>& head = surface.skin().head;
        return reflectionAcross(head ? surface.fromMeshPoint(facingTurn(-head->facing) * head->profile[2]).x
                                     : surface.mesh().bounds.centre().x);
    }
    if (const float facing = use == MirrorUse::FileStrands ? surface.foundFacing() : 0; facing != 0) {
        const mat3 turn = facingTurn(facing);
        Bounds turned;
        for (const vec3 position : surface.mesh().positions)
            turned.add(turn * position);
        return mat4(glm::transpose(turn)) * reflectionAcross(turned.centre().x) * mat4(turn);
    }
    const mat4 stretch(surface.stretch());
    float middle = middleOf(surface.mesh().bounds.transformed(glm::inverse(stretch)));
    if (const HeadMarks* head =
            use == MirrorUse::GrownHair && surface.skin().head ? &*surface.skin().head : nullptr;
        head && std::abs(head->profile[2].x) > 0.015f * head->radii.x)
        middle = head->profile[2].x;
    return stretch * reflectionAcross(middle) * glm::inverse(stretch);
}

} // namespace coif

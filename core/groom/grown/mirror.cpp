#include "core/groom/grown/mirror.h"

#include "core/groom/grown/geometry.h"
#include "core/model/mesh/alignment.h"

#include <glm/matrix.hpp>

namespace coif {

namespace {

mat4 reflectionAcross(float x) {
    mat4 reflection(1);
    reflection[0][0] = -1;
    reflection[3][0] = 2 * x;
    return reflection;
}

/// For a surface that has been turned to look along +Z, on which x = 0 has no meaning of its own.
mat4 mirrorOfTurned(const Surface& surface) {
    const std::optional<HeadMarks>& head = surface.skin().head;
    return reflectionAcross(head ? surface.fromMeshPoint(facingTurn(-head->facing) * head->profile[2]).x
                                 : surface.mesh().bounds.centre().x);
}

} // namespace

mat4 mirrorOf(const GroomGeometry& geometry) {
    if (geometry.surface && geometry.surface->unturned())
        return mirrorOfTurned(*geometry.surface);
    if (const float facing = geometry.source && geometry.surface ? geometry.surface->foundFacing() : 0;
        facing != 0) {
        const mat3 turn = facingTurn(facing);
        Bounds turned;
        for (const vec3 position : geometry.surface->mesh().positions)
            turned.add(turn * position);
        return mat4(glm::transpose(turn)) * reflectionAcross(turned.centre().x) * mat4(turn);
    }
    const mat4 stretch(geometry.generated->style->stretch);
    const Bounds bounds = (geometry.surface ? geometry.surface->mesh().bounds : geometry.source->bounds)
                              .transformed(glm::inverse(stretch));
    float middle = std::abs(bounds.centre().x) > 0.1f * bounds.size().x ? bounds.centre().x : 0;
    if (const HeadMarks* head =
            geometry.mask && geometry.surface->skin().head ? &*geometry.surface->skin().head : nullptr;
        head && std::abs(head->profile[2].x) > 0.015f * head->radii.x)
        middle = head->profile[2].x;
    return stretch * reflectionAcross(middle) * glm::inverse(stretch);
}

} // namespace coif

#include "core/groom/grown/mirror.h"

#include "core/groom/grown/geometry.h"

#include <glm/matrix.hpp>

namespace coif {

mat4 mirrorOf(const GroomGeometry& geometry) {
    const mat4 stretch(geometry.generated->style->stretch);
    const Bounds bounds = (geometry.surface ? geometry.surface->mesh().bounds : geometry.source->bounds)
                              .transformed(glm::inverse(stretch));
    mat4 reflection(1);
    reflection[0][0] = -1;
    reflection[3][0] = std::abs(bounds.centre().x) > 0.1f * bounds.size().x ? 2 * bounds.centre().x : 0;
    if (const HeadMarks* head =
            geometry.mask && geometry.surface->skin().head ? &*geometry.surface->skin().head : nullptr;
        head && std::abs(head->profile[2].x) > 0.015f * head->radii.x)
        reflection[3][0] = 2 * head->profile[2].x;
    return stretch * reflection * glm::inverse(stretch);
}

} // namespace coif

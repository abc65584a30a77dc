#include "core/groom/grown/mirror.h"

#include "core/groom/grown/geometry.h"
#include "core/groom/surface/symmetry.h"

#include <glm/matrix.hpp>

namespace coif {

mat4 mirrorOf(const GroomGeometry& geometry) {
    if (geometry.surface)
        return mirrorOf(*geometry.surface, geometry.source ? MirrorUse::FileStrands : MirrorUse::GrownHair);
    const mat4 stretch(geometry.generated->style->stretch);
    return stretch * reflectionAcross(middleOf(geometry.source->bounds.transformed(glm::inverse(stretch)))) *
           glm::inverse(stretch);
}

} // namespace coif

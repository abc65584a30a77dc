#include "core/groom/grown_groom.h"

#include "core/groom/geometry.h"
#include "core/groom/shape.h"

namespace coif {

std::size_t GrownGroom::strandCount() const {
    return geometry->binding->strands.size();
}

std::size_t GrownGroom::guideCount() const {
    return geometry->guides->count();
}

std::size_t GrownGroom::pointCount() const {
    return geometry->source ? geometry->source->strands.points.size() : strandCount() * (fields.segments + 1);
}

std::size_t GrownGroom::memoryBytes() const {
    const auto bytes = [](const auto& values) { return values.size() * sizeof(values[0]); };
    std::size_t total = strandCount() * (sizeof(Root) + sizeof(StrandRecord)) +
                        bytes(geometry->binding->drawOrder) + bytes(geometry->binding->clumps) +
                        bytes(geometry->guides->points) + bytes(geometry->obstacles->grid->distances);
    if (const auto& source = geometry->source)
        total +=
            bytes(source->strands.points) + bytes(source->strands.widthsMm) + bytes(source->strands.offsets);
    return total;
}

Bounds GrownGroom::bounds() const {
    if (geometry->source)
        return geometry->source->bounds;
    const StrandShape shape = strandShape(*this);
    const auto reached = std::size_t(std::ceil(shape.reach * float(shape.guidePoints - 1))) + 1;
    Bounds box;
    for (std::size_t i = 0; i < guideCount(); ++i) {
        for (const CurvePoint& point : geometry->guides->guide(i).first(reached))
            box.add(vec3(point.position));
    }
    // A curl's axis is lifted by its radius, and the wildest strands have about five times the frizz.
    const float detail = 2.4f * shape.curlRadius + shape.wave + 6 * shape.frizz + shape.skinGap +
                         (geometry->binding->clumps.empty() ? 0 : 2 * shape.lockWander * shape.clumpStrength);
    const Bounds& offsets = geometry->binding->rootOffsets;
    return box.isEmpty() ? box : Bounds{box.min + offsets.min, box.max + offsets.max}.expanded(detail);
}

} // namespace coif

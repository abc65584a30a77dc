#include "core/groom/grown/grown_groom.h"

#include "core/groom/grown/deformation.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/ringlets.h"
#include "core/groom/grown/shape.h"
#include "core/groom/grown/stack.h"

namespace coif {

mat3 GrownGroom::turn() const {
    return geometry->surface ? geometry->surface->turn() : mat3(1);
}

std::size_t GrownGroom::strandCount() const {
    return geometry->binding->strands.size();
}

std::size_t GrownGroom::guideCount() const {
    return geometry->guides->count();
}

std::size_t GrownGroom::pointCount() const {
    if (!geometry->source)
        return strandCount() * (fields.segments + 1);
    return (geometry->source->strands.points.size() - strandCount()) * piecesPerSourceSegment(*this) +
           strandCount();
}

std::size_t GrownGroom::memoryBytes() const {
    const auto bytes = [](const auto& values) { return values.size() * sizeof(values[0]); };
    std::size_t total = strandCount() * (sizeof(Root) + sizeof(StrandRecord)) +
                        bytes(geometry->binding->drawOrder) + bytes(geometry->binding->clumps) +
                        bytes(stackColumns->words) + bytes(geometry->guides->points) +
                        bytes(geometry->obstacles->grid->distances);
    if (const auto& source = geometry->source)
        total +=
            bytes(source->strands.points) + bytes(source->strands.widthsMm) + bytes(source->strands.offsets);
    return total;
}

Bounds GrownGroom::bounds() const {
    return deformation ? posedHairBounds(*deformation, restBounds(), geometry->guides->length) : restBounds();
}

Bounds GrownGroom::restBounds() const {
    const Guides& guides = *geometry->guides;
    if (geometry->source) {
        float moved = 0;
        for (std::size_t i = 0; i < guides.points.size() && geometry->guides != geometry->unsculpted; ++i)
            moved = std::max(moved, glm::distance(vec3(guides.points[i].position),
                                                  vec3(geometry->unsculpted->points[i].position)));
        return geometry->source->bounds.expanded(moved + packStack(*this).furthest);
    }

    const auto most = [&](MapKind kind, const Ramp& ramp) {
        const float painted = geometry->binding->highestScales[int(kind) - int(MapKind::Clump)];
        return painted * ramp.highest();
    };
    const StrandShape shape = strandShape(*this);
    const bool mayUncurl = !geometry->paintAndSculpt.map(MapKind::Curl).isClear() ||
                           !geometry->paintAndSculpt.map(MapKind::Wave).isClear();
    const auto reached =
        std::size_t(std::ceil((mayUncurl ? 1 : shape.reach) * float(shape.guidePoints - 1))) + 1;
    std::array<float, 4> low{};
    std::array<float, 4> high{};
    low.fill(Bounds().min.x);
    high.fill(Bounds().max.x);
    float longest = 0;
    for (std::size_t i = 0; i < guides.count(); ++i) {
        longest = std::max(longest, guides.lengthOf(i));
        for (const CurvePoint& point : guides.guide(i).first(reached)) {
            // Written so that it compiles to one SIMD instruction for all the axes, since every brush dab
            // waits for this loop.
            for (int axis = 0; axis < 4; ++axis) {
                low[axis] = std::min(low[axis], point.position[axis]);
                high[axis] = std::max(high[axis], point.position[axis]);
            }
        }
    }
    const Bounds box{{low[0], low[1], low[2]}, {high[0], high[1], high[2]}};
    // The furthest that a strand can lie from its guides. A curl counts twice, since its axis is also lifted
    // off the skin by its radius, and the frizziest strands have about five times the frizz.
    const float detail =
        packStack(*this).furthest +
        (2.4f + 2 * shape.curlVariation) * shape.curlRadius * most(MapKind::Curl, fields.curlRamp) +
        shape.wave * most(MapKind::Wave, fields.curlRamp) +
        6 * shape.frizz * most(MapKind::Frizz, fields.frizzRamp) + shape.skinGap + 3 * weaveRadiusOf(shape) +
        (shape.strays > 0 ? 1.3f * shape.strayAmount * longest * shape.reach : 0) +
        (fields.clumps > 0 ? 2 * shape.clumpWander *
                                 std::min(shape.clumpStrength * most(MapKind::Clump, fields.clumpRamp), 1.0f)
                           : 0) +
        (fields.subClumps > 0 ? shape.clumpWander : 0);
    // A baby hair may grow against its guides, and on a head is shorter than a tenth of the mesh.
    const bool hasBabyHairs = fields.hasSoftEdges() && fields.babyHairs > 0;
    const float babyHair = hasBabyHairs ? std::min(longest, 0.1f * geometry->meshSize) : 0;
    float ringletOffset = 0;
    for (const float radii : ringlets->curves)
        ringletOffset = std::max(ringletOffset, 1.42f * std::abs(radii) * shape.curlRadius);
    const Bounds& offsets = geometry->binding->rootOffsets;
    return box.isEmpty() ? box
                         : Bounds{box.min + offsets.min, box.max + offsets.max}.expanded(
                               std::max(detail + ringletOffset, babyHair));
}

} // namespace coif

#pragma once

#include "core/model/scene/document.h"

#include <memory>
#include <vector>

namespace coif {

struct Deformation;
struct GroomGeometry;
struct RingletOffsets;
struct StackColumns;
struct Surroundings;

/// A groom ready to draw or to evaluate. Copies are cheap: the geometry is shared.
struct GrownGroom {
    EntityId entity{};
    GroomId id{};
    GroomFields fields;
    mat4 toWorld{1};  ///< Rigid, from the groom's space (the one that it grew in) to the world.
    mat4 toEntity{1}; ///< Rigid, from the groom's space to its entity's, with the entity's scale applied.
    std::shared_ptr<const GroomGeometry> geometry;
    std::shared_ptr<const StackColumns> stackColumns;
    std::shared_ptr<const RingletOffsets> ringlets;
    double generateMs = 0; ///< The wall time of the latest growth that did any work.
    QStringList warnings;
    EntityId ground{}; ///< The entity that the groom grows on: its `target`, or else its own entity.
    /// Of the mesh of `ground`. Null while that mesh is at rest.
    std::shared_ptr<const Deformation> deformation;
    /// Null while the skin and the colliders lie as they did when the groom grew.
    std::shared_ptr<const Surroundings> surroundings;

    /// The rotation about Y from the space of `ground` to the groom's, in which a head looks along +Z.
    mat3 turn() const;
    std::size_t strandCount() const;
    std::size_t guideCount() const;
    std::size_t pointCount() const;
    /// As ribbons, which have two triangles a segment.
    std::size_t triangleCount() const { return 2 * (pointCount() - strandCount()); }
    std::size_t memoryBytes() const;
    /// Encloses the strands at rest, in the groom's space.
    Bounds restBounds() const;
    /// Encloses the strands on the posed skin, in the groom's space.
    Bounds bounds() const;
};

} // namespace coif

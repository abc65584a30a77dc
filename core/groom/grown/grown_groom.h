#pragma once

#include "core/model/scene/document.h"

#include <memory>
#include <vector>

namespace coif {

struct Deformation;
struct GroomGeometry;
struct Surroundings;

/// A groom ready to draw or to evaluate. Copies are cheap: the geometry is shared.
struct GrownGroom {
    EntityId entity{};
    GroomId id{};
    GroomFields fields;
    mat4 toWorld{1};  ///< Rigid, from the space that it grew in.
    mat4 toEntity{1}; ///< Rigid, from that space to its entity's with the scale applied.
    std::shared_ptr<const GroomGeometry> geometry;
    double generateMs = 0; ///< The wall time of the latest growth that did any work.
    QStringList warnings;
    EntityId ground{}; ///< The entity in whose space it grew: its `target`, or its own.
    std::shared_ptr<const Deformation> deformation;   ///< Of the ground's mesh. Null while that is at rest.
    std::shared_ptr<const Surroundings> surroundings; ///< Null while they lie as they did when it grew.

    std::size_t strandCount() const;
    std::size_t guideCount() const;
    std::size_t pointCount() const;
    /// Two a segment, as ribbons.
    std::size_t triangleCount() const { return 2 * (pointCount() - strandCount()); }
    std::size_t memoryBytes() const;
    /// Encloses the strands at rest, in the space that it grew in.
    Bounds restBounds() const;
    /// The same, where the skin has carried them.
    Bounds bounds() const;
};

} // namespace coif

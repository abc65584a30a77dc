#pragma once

#include "core/base/shared.h"
#include "core/model/mesh/skin.h"
#include "core/model/scene/coat.h"

#include <optional>
#include <vector>

namespace coif {

/// A line on the skin, of at least two points, that nearby hair lies along from the first toward the last.
struct FlowStroke {
    Shared<std::vector<SkinPoint>> points;
    float radius = 0; ///< In the mesh's own unit, as the points are.

    bool operator==(const FlowStroke&) const = default;
};

/// A point on the skin that nearby hair spirals out of.
struct Whorl {
    SkinPoint centre;
    float radius = 0; ///< In the mesh's own unit.
    float turn = 0;   ///< From -1 to 1. Seen from outside, positive is clockwise; 0 streams straight out.

    bool operator==(const Whorl&) const = default;
};

/// The flow that an artist drew. Later strokes lie over earlier ones, and whorls over strokes.
struct DrawnFlow {
    std::vector<FlowStroke> strokes;
    std::vector<Whorl> whorls;
    std::optional<Whorl> crown; ///< Replaces the whorl that a head has by itself.
    std::optional<Coat> coat;   ///< On an animal, combing backward means combing from nose to tail.

    bool isEmpty() const { return strokes.empty() && whorls.empty() && !crown && !coat; }
    /// A cache key.
    uint64_t key() const;
    bool operator==(const DrawnFlow&) const = default;
};

/// Names one stroke or whorl of a groom's flow.
struct FlowPart {
    enum class Kind { Stroke, Whorl, Crown };

    Kind kind = Kind::Stroke;
    std::size_t index = 0; ///< 0 for the crown.

    bool operator==(const FlowPart&) const = default;
};

} // namespace coif

#pragma once

#include "core/groom/guides/flow.h"
#include "core/groom/guides/guides.h"
#include "core/groom/guides/scalp_sections.h"
#include "core/groom/roots/roots.h"

#include <functional>

namespace coif {

/// The values of the painted maps for one guide.
struct GuideScales {
    float length = 1;
    float gravity = 1;
    float stiffness = 1;
};

/// A guide that is to be shaped.
struct GuideRequest {
    std::size_t index = 0;
    const Root* root = nullptr;
    GuideScales scales;
};

/// The rules that shape any guide of a groom, from its fields. No brush changes them.
struct GuideStyle {
    /// Gives guide i its shape and its pinned points.
    using Shaper =
        std::function<void(Guides& guides, std::size_t i, const Root& root, const GuideScales& scales)>;

    std::vector<Root> roots; ///< The guides' roots, before any brush adds or deletes one.
    int segments = 1;
    float length = 1; ///< Becomes Guides::length.
    ClassicBraid braid;
    Shaper shape;
    /// Used instead of `shape` if it is set, for a style that shapes several guides at once more quickly.
    std::function<void(Guides& guides, std::span<const GuideRequest> requests)> shapeTogether;

    std::shared_ptr<const Obstacles> obstacles;
    mat3 stretch{1}; ///< From the mesh's space to the groom's.
    /// Imported strands have neither `surface` nor `flow`.
    std::shared_ptr<const Surface> surface;
    std::optional<Flow> flow;
    std::shared_ptr<const ScalpSections> sections; ///< Null if the groom has no sections and no ties.

    /// The root nearest to a point, for a guide that is added there.
    std::function<Root(vec3 point)> rootNear;
    float spacing = 0; ///< The typical distance between neighbouring roots.
};

/// The typical distance between neighbours among the roots; `fallback` if there is only one.
float spacingOf(std::span<const Root> roots, float fallback);

} // namespace coif

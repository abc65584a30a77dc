#pragma once

#include "core/base/progress.h"
#include "core/export/hair/measured_strands.h"
#include "core/export/hair/strand_facts.h"
#include "core/groom/grown/grown_groom.h"
#include "core/groom/grown/pose.h"
#include "core/groom/surface/surface.h"

namespace coif {

/// An even sample of a groom's strands, and the skin under them, in the space of the cards or ribbons that
/// are made from them.
struct Hair {
    /// The elastic of a tie.
    struct Band {
        Mesh mesh;
        vec3 color{0}; ///< Linear.
    };

    QString name;
    MeasuredStrands strands;        ///< With widths. Strands of zero length are left out.
    BulkVector<vec3> colors;        ///< Linear, one a point.
    std::vector<StrandFacts> facts; ///< One a strand.
    float standsFor = 1;            ///< How many of the groom's strands there are to each of these.
    float density = 1; ///< The `density` field: the width that a strand covers, divided by its true width.
    std::vector<vec3> roots; ///< The roots of up to 200,000 strands, which is far more than the sample has.
    EntityId ground{};
    std::shared_ptr<const Surface> skin; ///< Null if it grows on no mesh.
    std::vector<Band> bands;

    /// The point of the skin that is nearest, if one is within reach.
    std::optional<TrianglePoint> onSkin(vec3 point, float reach = 1e15f) const;
    /// The skin's UV at a place; zero if there is no place.
    vec2 skinUv(const std::optional<TrianglePoint>& place) const;
    Bounds rootBounds() const;
    /// One for each of `strands`.
    std::vector<vec3> sampledRoots() const;
};

/// Samples at most `strands` strands: at rest in the entity's space with its scale applied, or with a `pose`
/// in world space. With a pose, `groom` must come from the scene at the pose's playhead.
Hair sampleHair(const Document& document, const GrownGroom& groom, const ScenePose* pose, std::size_t strands,
                const Progress& progress, float scale = 1);

} // namespace coif

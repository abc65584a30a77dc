#pragma once

#include "core/groom/roots/guide_scalp.h"
#include "core/groom/surface/surface.h"
#include "core/model/fields/groom_fields.h"
#include "core/model/paint/paint_map.h"

#include <memory>

namespace coif {

/// The product of a groom's masks over a surface: the relative density of its roots, before any paint.
class Mask {
public:
    /// If no mask field limits the hair and there are `guideRoots`, the hair is limited to the skin around
    /// those roots.
    Mask(std::shared_ptr<const Surface> surface, const GroomFields& fields,
         std::span<const vec3> guideRoots = {});

    const Surface& surface() const { return *m_surface; }

    /// The relative density at a place, from 0 to 1: without, and with, the density map.
    float weight(uvec3 triangle, vec2 barycentric) const;
    float weight(const PaintMap& paint, uint32_t triangle, vec2 barycentric) const;

    /// False only if the weight is zero all over the triangle.
    bool mayCover(const PaintMap& paint, uint32_t triangle) const;

    /// Completes "The masks leave no area, so nothing grows:".
    QString reasonForNoArea() const;

private:
    struct Cone {
        vec3 axis;
        float cosOuter;
        float cosInner;
    };

    bool coneMayCover(uvec3 triangle) const;
    bool bandMayCover(uvec3 triangle) const;
    bool channelMayCover(uvec3 triangle) const;
    bool scalpMayCover(uvec3 triangle) const;
    bool guidesMayCover(uvec3 triangle) const;

    std::shared_ptr<const Surface> m_surface;
    std::optional<Cone> m_cone;
    std::optional<vec2> m_band; ///< Lowest and highest y.
    std::optional<int> m_channel;
    const Head* m_head = nullptr;
    std::optional<GuideScalp> m_guideScalp;
};

} // namespace coif

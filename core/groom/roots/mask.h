#pragma once

#include "core/groom/roots/guide_scalp.h"
#include "core/groom/surface/surface.h"
#include "core/model/fields/groom_fields.h"
#include "core/model/paint/paint_map.h"

#include <memory>

namespace coif {

/// How the edges of a groom thin out. Lengths are in millimetres on an adult's head.
struct EdgeStyle {
    float metresPerMillimetre; ///< 0.001, but for a head of another size.
    float softness;
    float irregularity;
    float babyHairs;
};

/// The product of a groom's masks over a surface: the relative density of its roots, before any paint.
class Mask {
public:
    /// Paint up to this is a density of 1, and no more than that, but for rounding.
    static constexpr float fullDensity = 1.01f;

    /// If no mask field limits the hair and there are `guideRoots`, the hair is limited to the skin around
    /// those roots.
    Mask(std::shared_ptr<const Surface> surface, const GroomFields& fields,
         std::span<const vec3> guideRoots = {});

    const Surface& surface() const { return *m_surface; }

    /// Nothing unless the groom has soft edges, which MaskEdges then makes from the weights below.
    const std::optional<EdgeStyle>& edgeStyle() const { return m_edgeStyle; }
    /// Whether the hair is that of a scalp or a face, and not of a whole mesh such as a scalp cap.
    bool isOnHead() const { return m_head || m_face; }

    /// Whether miniaturisationAt() can be above 0.
    bool miniaturises() const { return m_thinning > 0 || m_face; }
    /// How much finer and shorter than the rest the hairs at a point are, from 0 to 1: where a scalp thins,
    /// and toward the edge of a brow or a beard.
    float miniaturisationAt(vec3 position) const;

    /// The relative density at a place: without the density map, from 0 to 1, and with it.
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

    bool isOnBarePart(uint32_t triangle) const;
    bool coneMayCover(uvec3 triangle) const;
    bool bandMayCover(uvec3 triangle) const;
    bool channelMayCover(uvec3 triangle) const;
    bool scalpMayCover(uvec3 triangle) const;
    bool faceMayCover(uvec3 triangle) const;
    bool guidesMayCover(uvec3 triangle) const;

    std::shared_ptr<const Surface> m_surface;
    std::vector<bool> m_isBare; ///< For each part; empty if none is.
    std::optional<Cone> m_cone;
    std::optional<vec2> m_band; ///< Lowest and highest y.
    std::optional<int> m_channel;
    const Head* m_head = nullptr; ///< Set for hair on the scalp.
    std::vector<float> m_scalpDepths;
    float m_thinning = 0;
    const head::Face* m_face = nullptr; ///< Set for hair on the face.
    HeadRegion m_region;
    std::optional<EdgeStyle> m_edgeStyle;
    std::optional<GuideScalp> m_guideScalp;
};

} // namespace coif

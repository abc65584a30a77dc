#pragma once

#include "core/fields/groom_fields.h"
#include "core/groom/surface.h"

#include <memory>

namespace coif {

/// The product of a groom's masks over a surface: the relative density of its roots.
class Mask {
public:
    Mask(std::shared_ptr<const Surface> surface, const GroomFields& fields);

    const Surface& surface() const { return *m_surface; }

    /// From 0 to 1.
    float weight(uvec3 triangle, vec2 barycentric) const;

    /// The triangles on which the weight is not zero everywhere, in compact patches of about equal area.
    const std::vector<std::vector<uint32_t>>& patches() const { return m_patches; }
    float patchArea() const { return m_patchArea; }
    /// The integral of the weight, estimated.
    float weightedArea() const { return m_weightedArea; }

    /// Why nothing grows, or what the user should know about where it does.
    const QStringList& warnings() const { return m_warnings; }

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
    void gatherPatches();
    QString reasonForNoArea() const;

    std::shared_ptr<const Surface> m_surface;
    std::optional<Cone> m_cone;
    std::optional<vec2> m_band; ///< Lowest and highest y.
    std::optional<int> m_channel;
    const Head* m_head = nullptr;

    std::vector<std::vector<uint32_t>> m_patches;
    float m_patchArea = 0;
    float m_weightedArea = 0;
    QStringList m_warnings;
};

} // namespace coif

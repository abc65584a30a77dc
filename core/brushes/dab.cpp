#include "core/brushes/dab.h"

namespace coif {

bool Dab::isHidden(vec3 point, const Surface* surface, float radius) const {
    if (!eye || !surface)
        return false;
    const float limit = 1 - 0.1f * radius / glm::distance(point, *eye);
    return limit > 0 && surface->tree().castRay(*eye, point - *eye, limit);
}

std::vector<Dab> dabsOf(const Stroke& stroke, const GuideBrush& brush) {
    std::vector<Dab> dabs;
    for (std::size_t i = stroke.done; i < stroke.points.size(); ++i) {
        for (const Sweep& sweep : stroke.sweepsTo(i, 0.25f * stroke.radius)) {
            const auto add = [&](const Sweep& own, std::optional<vec3> eye, bool isMirrorImage) {
                const vec3 centre = brush.drags() ? own.from.position : own.to.position;
                dabs.push_back({centre, own.to.position - own.from.position,
                                eye && glm::distance(*eye, centre) > 1e-6f ? eye : std::nullopt,
                                stroke.strength * own.to.pressure, i == 0 ? 1 : own.length() / stroke.radius,
                                isMirrorImage});
            };
            add(sweep, brush.eye, false);
            if (stroke.mirror)
                add(stroke.mirrored(sweep),
                    brush.eye ? std::optional(transformPoint(*stroke.mirror, *brush.eye)) : std::nullopt,
                    true);
        }
    }
    return dabs;
}

} // namespace coif

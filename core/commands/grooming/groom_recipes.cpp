#include "core/commands/grooming/groom_recipes.h"

#include <algorithm>
#include <cmath>

namespace coif {

void startOnScalp(Groom& groom, const Surface& surface) {
    if (!surface.head())
        return;
    GroomFields& fields = groom.fields;
    fields.autoScalp = true;
    // The default flow would hang a fringe over the eyes.
    fields.parting = 1;
    fields.direction = {0, -1, -0.35f};
    fields.directionBlend = 0.85f;
    fields.gravity = 0.9f;
}

void startToPaint(Groom& groom, const Surface& surface) {
    constexpr float bustMetres = 0.45f;
    constexpr float rootsPerSquareMetre = 1e6f;
    const float scale =
        std::clamp(std::round(surface.mesh().bounds.longestSide() / bustMetres), 1.0f, 100.0f);
    const float roots = surface.area() * rootsPerSquareMetre / (scale * scale);

    GroomFields& fields = groom.fields;
    // `strands` is the count that would cover the whole mesh, which sets the density of the painted areas.
    fields.strands = 1000 * int(std::clamp(roots / 1000, 20.0f, 500.0f));
    // Guides are spread over the whole mesh, and enough of them must fall on a brow to comb it.
    fields.guides = fields.strands / 30;
    fields.segments = 6;
    fields.length = 0.012f * scale;
    fields.lengthVariation = 0.35f;
    fields.widthRoot = 0.11f * scale;
    fields.widthTip = 0.03f * scale;
    fields.directionBlend = 0.75f;
    fields.gravity = 0.15f;
    fields.simulate = false;
    groom.paintAndSculpt.map(MapKind::Density) = {.ground = Paint::solid(0)};
}

} // namespace coif

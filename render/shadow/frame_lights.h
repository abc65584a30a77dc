#pragma once

#include "core/model/fields/environment.h"
#include "render/common/shader_types.h"

#include <QSize>

#include <optional>

namespace coif {

class SkyLight;

/// How the lights' squares are packed: the sky's six at half the side in two rows, then one for each direct
/// light.
struct AtlasLayout {
    int sunSide = 512;
    int directLights = 0;

    QSize size() const { return {sunSide * 3 / 2 + sunSide * directLights, sunSide}; }
    int side(int view) const { return view < glsl::skyViews ? sunSide / 2 : sunSide; }
    ivec2 corner(int view) const;
};

/// The texels across a direct light's square.
struct ShadowSides {
    int hair;
    int meshes;
};

/// The meshes' maps have twice `fullSide`, since their shadows have hard edges. In an interactive frame, the
/// hair's maps follow its size on screen, from `fullSide` down to half of that.
ShadowSides shadowSides(int fullSide, float hairPixels, bool isProgressive);

struct FrameLights {
    glsl::LightData data;
    AtlasLayout hair;
    AtlasLayout meshes;
};

/// The sky, the sun and the lamps, each with a shadow view of the hair and one of the meshes; a light that is
/// off has none. Each progressive `sample` takes other directions from the sky and other points from each
/// light's disc, so that their mean is the true integral. `sky` is the light of the environment's picture, or
/// null.
FrameLights makeFrameLights(const Environment& environment, const SkyLight* sky, const Bounds& hair,
                            const Bounds& meshes, ShadowSides sides, std::optional<int> sample);

} // namespace coif

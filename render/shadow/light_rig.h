#pragma once

#include "core/fields/environment.h"
#include "render/common/shader_types.h"

#include <QSize>

#include <optional>

namespace coif {

/// How the lights' squares are packed: the sun's, then the sky's six at half its side in two rows.
struct AtlasLayout {
    int sunSide = 512;

    QSize size() const { return {sunSide * 5 / 2, sunSide}; }
    int side(int view) const { return view == 0 ? sunSide : sunSide / 2; }
    ivec2 corner(int view) const;
    /// The meshes' atlas is twice as fine, since their shadows have hard edges.
    AtlasLayout forMeshes() const { return {2 * sunSide}; }
};

/// The sun and the sky as orthographic views of the hair and of the meshes. Each refinement `sample` takes
/// other directions from the sky and from the sun's disc, so that their mean is the true integral.
glsl::LightData makeLightRig(const Environment& environment, const Bounds& hair, const Bounds& meshes,
                             AtlasLayout layout, std::optional<int> sample);

} // namespace coif

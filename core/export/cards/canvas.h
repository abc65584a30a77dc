#pragma once

#include "core/base/math.h"

#include <span>
#include <vector>

namespace coif {

/// Directions are in tangent space: x to the right, and y up the picture.
struct HairTexel {
    float alpha = 0;
    vec3 color{0};       ///< Linear.
    vec2 slope{0};       ///< The normal, at z = 1.
    vec2 flow{0, -1};    ///< Toward the tip.
    float depth = 0;     ///< From 0 at the back of the hair to 1 at its front.
    float fromRoot = 0;  ///< From 0 to 1 along each strand.
    float id = 0;        ///< A random number for each strand.
    float occlusion = 1; ///< The share of the light that reaches it past the strands in front.
};

/// Strands drawn into a part of a texture, in any order. Nearer strands hide those behind.
class Canvas {
public:
    /// A point of a strand.
    struct Knot {
        vec2 place{0}; ///< In texels, from the top left corner.
        float depth = 0;
        float fromRoot = 0;
        vec3 color{0};
    };

    /// `texelMetres` is a texel's usual width and height.
    Canvas(ivec2 size, vec2 texelMetres);

    ivec2 size() const { return m_size; }
    /// One segment, `width` texels wide. One under a texel wide is drawn fainter instead.
    void draw(const Knot& from, const Knot& to, float width, float id, float opacity = 1);
    /// Top row first. Cards lose the shading that tells strands apart, so some is painted in, which keeps the
    /// mean colour. A clear texel has the values of a strand nearby, so that filtering draws no fringe; with
    /// no strand at all it has the colour `bare`.
    std::vector<HairTexel> finished(vec3 bare) const;

private:
    struct Sums {
        float clear = 1;
        float weight = 0;
        float heaviest = 0;
        HairTexel texel{.flow = vec2(0)};
    };

    ivec2 m_size;
    vec2 m_texelMetres;
    std::vector<Sums> m_sums;
};

/// Scales the colours so that their mean is `wanted`. A strip is drawn from a few strands, whose colours may
/// not be the usual ones.
void matchColor(std::span<HairTexel> texels, vec3 wanted);
/// Fills the gaps between strands with the inside of the hair, which is `inside` times as light.
void makeSolid(std::span<HairTexel> texels, float inside);
/// Skin under sparse hair is also lit through it. A cap casts no shadow, so it has that painted in, blurred
/// over `radius` texels.
void addShadowOnSkin(std::span<HairTexel> texels, ivec2 size, int radius);

/// How much of a change in light shows in hair of this colour, from 0 to 1. In pale hair, multiple scattering
/// evens it out.
float contrastOf(vec3 color);

} // namespace coif

#pragma once

#include "core/groom/guides/flow.h"
#include "core/groom/guides/guides.h"

namespace coif {

/// The guides' spread inside a tie: see CurvePoint::position.
inline constexpr float tiedSpread = 0.12f;

/// Where one lock of hair is gathered, and how.
struct TieSite {
    vec3 position;
    vec3 axis;              ///< The way that the hair leaves. Unit length.
    std::vector<vec3> path; ///< From `position` on. Empty if the hair only hangs.
    float scalpRadius;      ///< Every size is in proportion to this.
    float thickness;        ///< 1 for all the hair of a head.
    float slack;

    float tieRadius() const { return 0.17f * scalpRadius * thickness; }
    /// Slack hairs reach the tie at different lengths, which blurs it, so it is drawn tighter.
    float cinchedRadius() const { return tieRadius() * (1 - 0.45f * slack); }
    float bandLength() const { return 0.22f * scalpRadius * std::min(thickness, 1.0f); }
};

/// Gathered hair from its tie on: a centre line, and the disc around it that the guides fill.
struct Bundle {
    static constexpr int steps = 128;

    struct Ring {
        vec3 centre;
        vec4 turn; ///< A quaternion: how the disc has turned since the tie.
        float radius;
        float spread;
    };
    std::vector<Ring> rings;
    std::vector<vec4> frames; ///< Of woven hair: one for each ring.
    float step = 0;           ///< Between the rings of any bundle but a bun.
    float heldMetres = 0;     ///< So much of it never moves.

    /// `slot` is a place in the unit disc about the site's axis. The w is the spread.
    vec4 point(std::size_t index, vec3 slot) const {
        const Ring& ring = rings[index];
        return {ring.centre + glsl::rotated(ring.turn, slot) * ring.radius, ring.spread};
    }
};

/// Follows the site's path and then hangs, for `metres` in all. It opens out to `fullRadius`, and loses the
/// share `tipTaper` of that toward its tip, which also lifts it.
Bundle hangingBundle(const TieSite& site, const Flow& flow, glsl::ObstacleKernel obstacles, float metres,
                     float fullRadius, float tipTaper);
Bundle tailOf(const TieSite& site, const Flow& flow, glsl::ObstacleKernel obstacles);
/// A twisted rope that rises from the tie and winds down round itself.
Bundle bunOf(const TieSite& site, glsl::ObstacleKernel obstacles);

/// The course of a weave along its lock, as the w of the guides' points.
struct WeaveProfile {
    Weave weave;
    float size = 1; ///< As a share of the weave's.
    float metres = 0;
    float knotMetres = 0;    ///< The hair closes in for this long before the weave starts.
    float feedingMetres = 0; ///< The weave thickens for this long, as hair joins it.
    float tuftSpread = 0.3f;

    float tuftMetres() const;
    float at(float along) const;
};

/// Makes a bundle the centre line of a weave, whose flat side faces away from the skin where it lies on it.
void weaveBundle(Bundle& bundle, const WeaveProfile& profile, vec3 across, glsl::ObstacleKernel obstacles);

} // namespace coif

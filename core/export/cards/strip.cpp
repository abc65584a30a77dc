#include "core/export/cards/strip.h"

#include "core/export/cards/tubes.h"
#include "core/groom/kernel/kernel.h"

#include <algorithm>

namespace coif {
namespace {

/// A thinner strand would not survive the alpha test, so fewer and wider ones are drawn.
constexpr float strandTexels = 1.6f;

struct LayerLook {
    float gain; ///< Multiplies the strands' cover, since a flat card must hide as much as a round clump does.
    float leastCover;
    float mostCover; ///< An outer card with no gaps between its strands would look like a strap.
    float rootFade;  ///< The share of the card over which its strands start.
};

/// Indexed by CardLayer.
constexpr std::array<LayerLook, 4> layerLooks{{{2.0f, 0.0f, 5.0f, 0.1f},
                                               {1.7f, 0.0f, 2.0f, 0.07f},
                                               {0.35f, 0.15f, 1.0f, 0.3f},
                                               {0.7f, 0.12f, 1.0f, 0.06f}}};

/// More strands are drawn than the clump has members, so a member is used several times, each further time
/// with a random offset.
class CardPainter {
public:
    CardPainter(const CardClump& clump, Canvas& canvas, int gutter)
        : m_clump(clump), m_look(layerLooks[std::size_t(clump.layer)]), m_canvas(canvas),
          m_gutter(float(gutter)), m_inner(canvas.size() - 2 * gutter) {}

    void drawAll() const {
        const float cover = m_clump.meanCover();
        const float wanted = std::clamp(m_look.gain * cover, m_look.leastCover, m_look.mostCover);
        const float count = std::ceil(std::clamp(wanted * m_inner.x / (strandTexels * m_clump.axes->takeUp),
                                                 1.0f, std::max(2 * m_clump.strandCount, 1.0f)));
        for (uint32_t i = 0; i < uint32_t(count); ++i)
            draw(i, m_clump.axes->real.density * m_clump.strandCount / count,
                 std::max(m_look.gain, wanted / cover));
    }

private:
    void draw(uint32_t number, float widening, float gain) const {
        const Hair& real = m_clump.axes->real;
        const Strands& strands = real.strands.strands();
        const auto [strand, start] = m_clump.members[number % m_clump.members.size()];
        const std::span<const float> metres = m_clump.axes->lines.strands.metres(strand);
        const vec4 own = glsl::unitFloats(glsl::hashBits(m_clump.seed + 2 * number));
        const vec4 wander = glsl::unitFloats(glsl::hashBits(m_clump.seed + 2 * number + 1));
        // The hairs of a tuft are spread out, or they would merge into a few thick spikes.
        const float jitter = m_clump.isTuft                    ? 1
                             : number < m_clump.members.size() ? 0
                                                               : 1 / std::sqrt(float(m_clump.members.size()));
        // Strands start and end at random places, or the card's ends would cut them off in a straight line.
        const float end = (start + metres.back()) / m_clump.length;
        const float first = std::min(std::max(start, 0.0f) / m_clump.length + m_look.rootFade * own.y, 0.7f);
        const float shortening = end > 1 ? 0.15f * own.z * own.z : 0.06f * jitter * own.z;
        const float last = first + (std::min(end, 1.0f) - first) * (1 - shortening);

        std::optional<Canvas::Knot> before;
        const int steps = 1 + 24 / int(metres.size());
        for (std::size_t step = 0; step <= steps * (metres.size() - 1); ++step) {
            const std::size_t k = std::min(step / steps, metres.size() - 2), at = strands.offsets[strand] + k;
            const float fraction = float(step - k * steps) / float(steps);
            const float share = (start + glm::mix(metres[k], metres[k + 1], fraction)) / m_clump.length;
            if (share < first || share > last)
                continue;
            const CardClump::Station station = m_clump.stationAt(share);
            const vec3 offset =
                glm::mix(strands.points[at], strands.points[at + 1], fraction) - station.centre;
            const float aside =
                1.2f * (wander.x - 0.5f) + 0.25f * std::sin(2 * pi * (wander.y + share * (0.5f + wander.z)));
            float across = glm::dot(offset, station.side) / station.halfWidth + jitter * aside;
            // Strands that stray beyond the card's edge are bent back within it.
            across /= std::pow(1 + std::pow(across * across, 3.0f), 1.0f / 6);
            const float depth =
                glm::dot(offset, station.facing()) / (station.depth + 0.05f * station.halfWidth) +
                jitter * 4 * (wander.w - 0.5f);
            const float along = (share - first) / (last - first + 1e-9f);
            // The roots of fur are spread over the skin, so the bands of its hairs do not line up.
            const vec3 color =
                m_clump.isTuft
                    ? glm::mix(station.color,
                               real.strands.valueAt(real.colors, strand,
                                                    real.strands.length(strand) * glm::fract(along + own.w)),
                               0.7f)
                    : glm::mix(real.colors[at], real.colors[at + 1], fraction);
            const Canvas::Knot knot{m_gutter + m_inner * vec2(0.5f + 0.48f * across, share),
                                    0.5f + 0.17f * depth, along, color};
            if (before) {
                const vec2 texelMetres = vec2(2 * station.halfWidth, m_clump.length) / m_inner;
                const vec2 way = knot.place - before->place;
                const float texels = 1e-3f * widening *
                                     std::min(gain, m_look.mostCover / (station.cover + 1e-6f)) *
                                     strands.widthsMm[at] * glm::length(way * texelMetres) /
                                     (glm::length(way) * texelMetres.x * texelMetres.y + 1e-20f);
                const float taper = std::min({0.3f + 30 * along, 14 * (1 - along) + 0.3f, 1.0f});
                m_canvas.draw(
                    *before, knot,
                    taper * std::clamp(texels, 0.8f * strandTexels, std::max(0.3f * m_inner.x, strandTexels)),
                    own.x);
            }
            before = knot;
        }
    }

    const CardClump& m_clump;
    const LayerLook& m_look;
    Canvas& m_canvas;
    float m_gutter;
    vec2 m_inner;
};

/// The angle about the tube runs from right to left.
void drawTube(const CardClump& tube, Canvas& canvas, int gutter) {
    const Hair& real = tube.axes->real;
    const vec2 inner(canvas.size() - 2 * gutter);
    const TubePlaces places(tube);
    const float width = glm::clamp(8 * inner.x / float(tube.members.size()), strandTexels,
                                   std::max(0.06f * inner.x, strandTexels));
    for (const CardClump::Member& member : tube.members) {
        const float id = glsl::unitFloat(glsl::hashBits(member.strand));
        const std::span<const float> metres = real.strands.metres(member.strand);
        std::optional<Canvas::Knot> before;
        const float step = std::min(0.5f * tube.metresAt(1), 0.1f * tube.meanWidth());
        for (int k = 0; member.start + float(k) * step < metres.back() && k < 4000; ++k) {
            const float along = member.start + float(k) * step;
            const TubePlaces::Place place = places.of(real.strands.pointAt(member.strand, along));
            const float usual = tube.stationAt(place.share).halfWidth;
            const Canvas::Knot knot{float(gutter) + inner * vec2(1 - place.turns, place.share),
                                    1.1f * place.radius / usual - 0.35f, along / metres.back(),
                                    real.strands.valueAt(real.colors, member.strand, along)};
            if (before) {
                before->place.x += inner.x * std::round((knot.place.x - before->place.x) / inner.x);
                for (const float shift : {-inner.x, 0.0f, inner.x}) {
                    Canvas::Knot from = *before, to = knot;
                    from.place.x += shift;
                    to.place.x += shift;
                    canvas.draw(from, to, width, id);
                }
            }
            before = knot;
        }
    }
}

} // namespace

void drawStrip(const CardClump& clump, Canvas& canvas, int gutter) {
    if (clump.layer == CardLayer::Tubes)
        drawTube(clump, canvas, gutter);
    else
        CardPainter(clump, canvas, gutter).drawAll();
}

} // namespace coif

#include "core/export/cards/strip.h"

#include "core/groom/kernel/glsl.h"

#include <algorithm>

namespace coif {
namespace {

/// A thinner strand would not survive the alpha test, so fewer and wider ones are drawn.
constexpr float strandTexels = 1.5f;

struct LayerLook {
    float gain; ///< Multiplies the strands' cover, since a flat card must hide as much as a round clump does.
    float leastCover;
    float tone;
    float rootFade; ///< The share of the card over which its strands start, which softens a hairline.
};
constexpr std::array<LayerLook, 3> layerLooks{
    {{2.0f, 0.0f, -0.3f, 0.1f}, {1.4f, 0.0f, 0.0f, 0.06f}, {0.7f, 0.2f, 0.2f, 0.06f}}};
constexpr float mostCover = 5;

/// One strand, at each of the clump's stations.
struct Stroke {
    struct Knot {
        float across = 0; ///< From -1 at the card's left edge to 1 at its right.
        float depth = 0;  ///< In the clump's standard deviations.
        float width = 0;  ///< As a share of the card's.
        vec3 color{0};
    };

    std::vector<Knot> knots;
    float first = 0; ///< Where it starts and ends, from 0 to 1 along the card.
    float last = 1;
    float meanDepth = 0;
    float id = 0;
    float tone = 0; ///< Cards lose the shading that tells strands apart, so some of it is painted in.
};

/// More strands are drawn than the clump has members, so a member is used several times, each further time
/// with a random offset.
Stroke strokeOf(const CardClump& clump, std::size_t number, float widthScale) {
    const Hair& hair = *clump.hair;
    const auto [strand, start] = clump.members[number % clump.members.size()];
    const vec4 own = glsl::unitFloats(glsl::hashBits(clump.seed + uint32_t(2 * number)));
    const vec4 wander = glsl::unitFloats(glsl::hashBits(clump.seed + uint32_t(2 * number + 1)));
    const float jitter = number < clump.members.size() ? 0 : 1 / std::sqrt(float(clump.members.size()));
    const float length = hair.strands.length(strand);

    Stroke stroke{.id = own.x,
                  .tone = 1.1f * (glsl::unitFloat(glsl::hashBits(strand)) - 0.5f) + 0.6f * (own.w - 0.5f)};
    // Strands start and end at random places, or the card's ends would cut them off in a straight line.
    stroke.first =
        std::min(start / clump.length + layerLooks[std::size_t(clump.layer)].rootFade * own.y, 0.7f);
    const float shortening = start + length > clump.length ? 0.3f * own.z * own.z : 0.3f * jitter * own.z;
    stroke.last =
        stroke.first + (std::min((start + length) / clump.length, 1.0f) - stroke.first) * (1 - shortening);
    for (std::size_t k = 0; k < clump.stations.size(); ++k) {
        const CardClump::Station& station = clump.stations[k];
        const float share = clump.metresAt(k) / clump.length;
        const float metres = clump.metresAt(k) - start;
        const vec3 offset = hair.strands.pointAt(strand, metres) - station.centre;
        const float aside =
            1.2f * (wander.x - 0.5f) + 0.25f * std::sin(2 * pi * (wander.y + share * (0.5f + wander.z)));
        const float across = glm::dot(offset, station.side) / station.halfWidth + jitter * aside;
        const float depth = glm::dot(offset, station.facing()) / (station.depth + 0.05f * station.halfWidth) +
                            jitter * 4 * (wander.w - 0.5f);
        const float width = 1e-3f * hair.strands.valueAt(hair.strands.strands().widthsMm, strand, metres);
        // Strands that stray beyond the card's edge are bent back within it.
        stroke.knots.push_back({across / std::pow(1 + std::pow(across * across, 3.0f), 1.0f / 6), depth,
                                width * widthScale / (2 * station.halfWidth),
                                hair.strands.valueAt(hair.colors, strand, metres)});
        stroke.meanDepth += depth / float(clump.stations.size());
    }
    return stroke;
}

/// The strokes to draw, sorted from back to front.
std::vector<Stroke> strokesOf(const CardClump& clump, float texelsAcross) {
    const LayerLook& look = layerLooks[std::size_t(clump.layer)];
    float cover = 1e-9f;
    for (const CardClump::Station& station : clump.stations)
        cover += station.cover / float(clump.stations.size());
    const float wanted = std::clamp(look.gain * cover, look.leastCover, mostCover);
    const float count =
        std::ceil(std::clamp(wanted * texelsAcross / strandTexels, 1.0f, 2 * clump.strandCount));

    std::vector<Stroke> strokes(static_cast<std::size_t>(count));
    for (std::size_t i = 0; i < strokes.size(); ++i)
        strokes[i] = strokeOf(clump, i, clump.hair->density * clump.strandCount / count * wanted / cover);
    std::ranges::stable_sort(strokes, {}, &Stroke::meanDepth);
    return strokes;
}

/// Lightens a colour by about `stops`, or by less in pale hair, where multiple scattering evens out the
/// shading.
vec3 toned(vec3 color, float stops) {
    return color * std::exp2(stops * (1 - 0.85f * std::sqrt(std::max({color.r, color.g, color.b}))));
}

/// Lays `value` over a texel. Until the strip is finished, its values are premultiplied.
void cover(StripTexel& texel, const StripTexel& value) {
    // Ids are not blended, since a blend of two would read as a third strand's id.
    if (value.alpha >= 0.5f * texel.alpha)
        texel.id = value.id;
    texel.color = glm::mix(texel.color, value.color, value.alpha);
    texel.slope = glm::mix(texel.slope, value.slope, value.alpha);
    texel.flow = glm::mix(texel.flow, value.flow, value.alpha);
    texel.depth = glm::mix(texel.depth, value.depth, value.alpha);
    texel.fromRoot = glm::mix(texel.fromRoot, value.fromRoot, value.alpha);
    texel.alpha = glm::mix(texel.alpha, 1.0f, value.alpha);
}

void drawStroke(const CardClump& clump, const Stroke& stroke, ivec2 size, int gutter,
                std::vector<StripTexel>& texels) {
    const vec2 inner(size - 2 * gutter);
    const auto steps = float(clump.stations.size() - 1);
    for (int row = int(stroke.first * inner.y); float(row) + 0.5f < stroke.last * inner.y; ++row) {
        const float share = (float(row) + 0.5f) / inner.y;
        const auto k = std::min(std::size_t(share * steps), clump.stations.size() - 2);
        const float fraction = share * steps - float(k);
        const Stroke::Knot& from = stroke.knots[k];
        const Stroke::Knot& to = stroke.knots[k + 1];

        StripTexel value{.id = stroke.id};
        value.fromRoot = glm::clamp((share - stroke.first) / (stroke.last - stroke.first), 0.0f, 1.0f);
        value.depth = glm::clamp(0.5f + 0.2f * glm::mix(from.depth, to.depth, fraction), 0.0f, 1.0f);
        // Strands at the back of a clump lie in the shade of those before them.
        value.color =
            toned(glm::mix(from.color, to.color, fraction),
                  stroke.tone + 1.4f * (value.depth - 0.65f) + layerLooks[std::size_t(clump.layer)].tone);
        value.flow =
            glm::normalize(vec2((to.across - from.across) * clump.stations[k].halfWidth, -clump.metresAt(1)));
        const float rise =
            glm::clamp((to.depth - from.depth) * clump.stations[k].depth / clump.metresAt(1), -0.5f, 0.5f);

        const float lean = 0.5f * (to.across - from.across) * inner.x * steps / inner.y;
        const float taper = std::min({0.3f + 30 * value.fromRoot, 8 * (1 - value.fromRoot) + 0.15f, 1.0f});
        const float width = std::max(glm::mix(from.width, to.width, fraction) * inner.x, 0.7f * strandTexels);
        const float half = std::min(0.5f * width * taper * std::sqrt(1 + lean * lean), 0.25f * inner.x);
        const float middle =
            0.5f * inner.x + (0.5f * inner.x - half) * glm::mix(from.across, to.across, fraction);
        for (int x = std::max(int(middle - half), 0); float(x) < std::min(middle + half, inner.x); ++x) {
            const float left = std::max(float(x), middle - half);
            const float right = std::min(float(x + 1), middle + half);
            value.alpha = std::max(right - left, 0.0f);
            // The normals make each strand round, and tilt each a little at random, so that strands catch the
            // light one by one.
            const float around = 0.5f * (0.5f * (left + right) - middle) / half + 0.5f * (stroke.id - 0.5f);
            value.slope = around * vec2(-value.flow.y, value.flow.x) - rise * value.flow;
            cover(texels[std::size_t(row + gutter) * size.x + x + gutter], value);
        }
    }
}

/// Gives each of `count` elements that is not `isSet` the value of the nearest element that is. Returns false
/// if none is set.
template <class IsSet, class Copy>
bool fillFromNearest(int count, const IsSet& isSet, const Copy& copy) {
    int previous = -1;
    for (int next = 0; next <= count; ++next) {
        if (next < count && !isSet(next))
            continue;
        if (previous < 0 && next == count)
            return false;
        for (int i = previous + 1; i < next; ++i)
            copy(previous < 0 || (next < count && next - i < i - previous) ? next : previous, i);
        if (next < count)
            previous = next;
    }
    return true;
}

void pad(std::vector<StripTexel>& texels, ivec2 size) {
    const auto at = [&](int x, int y) -> StripTexel& { return texels[std::size_t(y) * size.x + x]; };
    const auto copy = [](const StripTexel& from, StripTexel& to) {
        to = from;
        to.alpha = 0;
    };
    std::vector<bool> hasStrands(size.y);
    for (int y = 0; y < size.y; ++y) {
        hasStrands[y] = fillFromNearest(
            size.x, [&](int x) { return at(x, y).alpha > 0; },
            [&](int from, int to) { copy(at(from, y), at(to, y)); });
    }
    fillFromNearest(
        size.y, [&](int y) { return bool(hasStrands[y]); },
        [&](int from, int to) {
            for (int x = 0; x < size.x; ++x)
                copy(at(x, from), at(x, to));
        });
}

} // namespace

std::vector<StripTexel> drawStrip(const CardClump& clump, ivec2 size, int gutter) {
    std::vector<StripTexel> texels(std::size_t(size.x) * size.y);
    for (const Stroke& stroke : strokesOf(clump, float(size.x - 2 * gutter)))
        drawStroke(clump, stroke, size, gutter, texels);
    for (StripTexel& texel : texels) {
        if (texel.alpha < 0.002f) {
            texel = {};
            continue;
        }
        texel.color /= texel.alpha;
        texel.slope /= texel.alpha;
        texel.depth /= texel.alpha;
        texel.fromRoot /= texel.alpha;
    }
    pad(texels, size);
    return texels;
}

} // namespace coif

#include "core/export/cards/card_clump.h"

#include "core/groom/guides/guides.h"

#include <algorithm>
#include <complex>

namespace coif {
namespace {

constexpr std::size_t mostMembers = 64;

struct LayerStyle {
    float begin;   ///< The share of its strands that are rooted before the card. The cap shows those roots.
    float longest; ///< The most of their usual length that it follows.
    float reach;   ///< The share of its strands that end within the card.
    float deviations; ///< Half the card's width, in standard deviations of its strands.
    float lift;       ///< How far the card lies outward of the strands' middle, in standard deviations.
    float roll;       ///< The most radians by which a card that hangs free turns from facing out.
    float gap;        ///< Its least height above the skin, as a share of its length.
    vec2 halfWidths;  ///< The least and the greatest half width, as shares of the card's length.
};

/// Indexed by CardLayer. The outer layers roll, because cards that all faced straight out would be edge-on,
/// and vanish, exactly at the silhouette.
constexpr std::array<LayerStyle, 4> layerStyles{
    {{0.55f, 9, 0.15f, 1.7f, -0.7f, 0.0f, 0.004f, {0.004f, 1e3f}},
     {0.25f, 9, 0.97f, 2.1f, 0.3f, 0.6f, 0.006f, {0.004f, 1e3f}},
     {0.1f, 0.2f, 0.7f, 2.0f, 0.6f, 0.3f, 0.02f, {0.03f, 0.15f}},
     {0.03f, 9, 1.0f, 2.0f, 0.5f, 1.4f, 0.007f, {0.008f, 0.014f}}}};

/// The members' points at each station; nothing where a strand has not begun, or has ended.
using Sections = std::vector<std::vector<std::optional<vec3>>>;

/// Sets where each member starts along the card, and the card's length. Roots that lie upstream of the others
/// start earlier.
void alignMembers(CardClump& clump, const LayerStyle& style) {
    const MeasuredStrands& strands = clump.axes->lines.strands;
    std::vector<float> values;
    values.reserve(clump.members.size());
    for (const CardClump::Member& member : clump.members)
        values.push_back(strands.length(member.strand));
    const float longest = style.longest * quantile(values, 0.5f);
    const float usual = std::min(quantile(values, 0.5f), longest);

    constexpr int steps = 6;
    const auto pointOf = [&](const CardClump::Member& member, int step) {
        return strands.pointAt(member.strand, 0.6f * usual * float(step) / steps);
    };
    std::array<vec3, steps + 1> mean{};
    for (int step = 0; step <= steps; ++step) {
        for (const CardClump::Member& member : clump.members)
            mean[step] += pointOf(member, step) / float(clump.members.size());
    }
    for (std::size_t m = 0; m < clump.members.size(); ++m) {
        float ahead = 0;
        for (int step = 1; step < steps; ++step) {
            ahead += glm::dot(pointOf(clump.members[m], step) - mean[step],
                              normalizeOr(mean[step + 1] - mean[step - 1], vec3(0)));
        }
        values[m] = clump.members[m].start = std::clamp(ahead / (steps - 1), -0.4f * usual, 0.4f * usual);
    }
    const float first = quantile(values, style.begin);
    for (std::size_t m = 0; m < clump.members.size(); ++m) {
        clump.members[m].start -= first;
        values[m] = clump.members[m].start + strands.length(clump.members[m].strand);
    }
    clump.length = std::max(std::min(quantile(values, style.reach), longest), 0.2f * usual + 1e-7f);
}

Sections sectionsOf(const CardClump& clump) {
    const MeasuredStrands& strands = clump.axes->lines.strands;
    const float slack = 0.5f * clump.metresAt(1);
    Sections sections(clump.stations.size(), std::vector<std::optional<vec3>>(clump.members.size()));
    for (std::size_t k = 0; k < sections.size(); ++k) {
        for (std::size_t m = 0; m < clump.members.size(); ++m) {
            const auto [strand, start] = clump.members[m];
            const float metres = clump.metresAt(k) - start;
            if (metres >= -slack && metres <= strands.length(strand) + slack)
                sections[k][m] = strands.pointAt(strand, metres);
        }
    }
    return sections;
}

float countOf(const std::vector<std::optional<vec3>>& section) {
    return float(std::ranges::count_if(section, [](const auto& point) { return point.has_value(); }));
}

/// The card's centre line is the mean of the strands. Toward the ends, where the mean would jump as strands
/// drop out, the line follows their mean step instead.
void traceCentre(CardClump& clump, const Sections& sections) {
    const auto meanOf = [&](std::size_t k) {
        vec3 sum(0);
        for (const std::optional<vec3>& point : sections[k])
            sum += point.value_or(vec3(0));
        return sum / std::max(countOf(sections[k]), 1.0f);
    };
    const auto step = [&](std::size_t from, std::size_t to) {
        vec4 sum(0);
        for (std::size_t m = 0; m < clump.members.size(); ++m) {
            if (sections[from][m] && sections[to][m])
                sum += vec4(*sections[to][m] - *sections[from][m], 1);
        }
        const float share = countOf(sections[to]) / float(clump.members.size());
        clump.stations[to].centre = glm::mix(clump.stations[from].centre + vec3(sum) / std::max(sum.w, 1.0f),
                                             meanOf(to), share * share);
    };
    const auto fullest = std::size_t(std::ranges::max_element(sections, {}, countOf) - sections.begin());
    clump.stations[fullest].centre = meanOf(fullest);
    for (std::size_t k = fullest; k + 1 < sections.size(); ++k)
        step(k, k + 1);
    for (std::size_t k = fullest; k > 0; --k)
        step(k, k - 1);

    vec3 along(0, -1, 0);
    vec3 side(1, 0, 0);
    for (std::size_t k = 0; k < sections.size(); ++k) {
        const vec3 chord = clump.stations[std::min(k + 1, sections.size() - 1)].centre -
                           clump.stations[k > 0 ? k - 1 : 0].centre;
        clump.stations[k].along = along = normalizeOr(chord, along);
        clump.stations[k].side = side = perpendicular(along, side);
    }
}

/// Rolls each section of the card to face outward, or to lie along its strands where they form a flat band,
/// as in a ringlet. The preferred directions are summed as complex numbers with doubled angles, in which a
/// card and its reverse are the same.
void orient(CardClump& clump, const Sections& sections, const Outward& outward, const LayerStyle& style,
            bool isCrosswise) {
    using Turn = std::complex<float>;
    const vec4 random = glsl::unitFloats(clump.seed);
    std::vector<Turn> preferences(sections.size());
    std::vector<float> rollShares(sections.size());
    for (std::size_t k = 0; k < sections.size(); ++k) {
        CardClump::Station& station = clump.stations[k];
        const auto flat = [&](vec3 v) {
            return Turn(glm::dot(v, station.side), glm::dot(v, station.facing()));
        };
        Turn band = 0;
        float spread = 1e-20f;
        for (const std::optional<vec3>& point : sections[k]) {
            const Turn offset = point ? flat(*point - station.centre) : 0;
            band += offset * offset;
            spread += std::norm(offset);
        }
        band /= spread;
        const float count = countOf(sections[k]);
        const auto [direction, height] = outward.at(station.centre);
        station.outward = direction;
        station.height = height;
        preferences[k] = -flat(direction) * flat(direction) +
                         2 * count / (count + 8) * std::abs(band) * band +
                         std::polar(0.05f, 2 * pi * random.x);
        const float radius = std::sqrt(spread / std::max(count, 1.0f));
        rollShares[k] = std::min({height / (3 * radius + 1e-9f), 4 * clump.metresAt(k) / clump.length, 1.0f});
    }
    smoothBinomially(preferences, 1 + sections.size() / 12);
    smoothBinomially(rollShares, sections.size() / 2);

    std::vector<float> angles(sections.size(), 0.5f * std::arg(preferences[0]));
    for (std::size_t k = 1; k < angles.size(); ++k)
        angles[k] = angles[k - 1] + 0.5f * std::arg(preferences[k] * std::conj(preferences[k - 1]));
    smoothBinomially(angles, 1 + sections.size() / 12);

    float facesOut = 0;
    for (std::size_t k = 0; k < angles.size(); ++k) {
        CardClump::Station& station = clump.stations[k];
        station.freedom = rollShares[k];
        const float angle =
            angles[k] + ((2 * random.y - 1) * style.roll + (isCrosswise ? 0.5f * pi : 0)) * rollShares[k];
        station.side = std::cos(angle) * station.side + std::sin(angle) * station.facing();
        facesOut += glm::dot(station.facing(), station.outward);
    }
    for (CardClump::Station& station : clump.stations)
        station.side *= facesOut < 0 ? -1.0f : 1.0f;
}

/// The half width that a card needs to hold a strand of that width, up to about the size of the groom. Wider
/// cards would hide no more of the skin, and would all cross each other, which makes every search among them
/// slow.
float halfWidthForStrand(const CardClump& clump, float strandWidth) {
    Bounds roots;
    for (const uint32_t root : evenIndices(clump.axes->lines.roots.size(), 64))
        roots.add(clump.axes->lines.roots[root]);
    return std::min(2 * strandWidth, std::max(roots.radius(), 0.25f * clump.length));
}

void measure(CardClump& clump, const Sections& sections, const LayerStyle& style) {
    const Hair& hair = clump.axes->lines;
    // Sums are smoothed, not means, so that a section with few strands takes its values mostly from its
    // neighbours.
    std::vector<vec3> moments(sections.size(), vec3(0));
    std::vector<vec4> colors(sections.size(), vec4(0));
    float widest = 0;
    for (std::size_t k = 0; k < sections.size(); ++k) {
        CardClump::Station& station = clump.stations[k];
        for (std::size_t m = 0; m < clump.members.size(); ++m) {
            if (!sections[k][m])
                continue;
            const auto [strand, start] = clump.members[m];
            const vec3 offset = *sections[k][m] - station.centre;
            const vec2 flat(glm::dot(offset, station.side), glm::dot(offset, station.facing()));
            const float metres = clump.metresAt(k) - start;
            const float width = 1e-3f * hair.strands.valueAt(hair.strands.strands().widthsMm, strand, metres);
            moments[k] += vec3(flat * flat + 0.5f * clump.axes->curlRadius * clump.axes->curlRadius, 1);
            colors[k] += vec4(hair.strands.valueAt(hair.colors, strand, metres), 1);
            station.cover += width * hair.density * clump.strandCount / float(clump.members.size());
            widest = std::max(widest, width * hair.density / clump.axes->takeUp);
        }
    }
    smoothBinomially(moments, 1 + sections.size() / 6);
    smoothBinomially(colors, 1);
    float least = std::max(style.halfWidths.x * clump.length, halfWidthForStrand(clump, widest));
    for (std::size_t k = 0; k < sections.size(); ++k) {
        const vec2 deviations = glm::sqrt(vec2(moments[k]) / std::max(moments[k].z, 1e-6f));
        clump.stations[k].halfWidth =
            std::min(style.deviations * deviations.x, style.halfWidths.y * clump.length);
        clump.stations[k].depth = deviations.y;
        clump.stations[k].color = vec3(colors[k]) / std::max(colors[k].w, 1e-6f);
        // A quad that tapers more than this would shear its texture visibly.
        least = std::max(least, 0.3f * clump.stations[k].halfWidth);
    }
    for (CardClump::Station& station : clump.stations) {
        station.halfWidth = std::max(station.halfWidth, least);
        station.cover /= 2 * station.halfWidth;
    }
}

void placeEdges(CardClump& clump, const LayerStyle& style) {
    // Cards that were all lifted to one height would z-fight.
    const float gap = style.gap * clump.length * (0.7f + 0.6f * glsl::unitFloats(clump.seed).z);
    for (std::size_t k = 0; k < clump.stations.size(); ++k) {
        CardClump::Station& station = clump.stations[k];
        const float begun = std::min(0.1f + 8 * clump.metresAt(k) / clump.length, 1.0f);
        const float reach = station.halfWidth + 2 * station.depth;
        station.gap = gap * begun;
        vec3 middle = station.centre + station.outward * (style.lift * station.depth * begun);
        middle += liftOverSkin(clump.axes->lines, middle, station.gap, reach);
        for (const int edge : {0, 1}) {
            const vec3 point = middle + station.side * (edge ? -station.halfWidth : station.halfWidth);
            station.edges[edge] = point + liftOverSkin(clump.axes->lines, point, station.gap, reach);
        }
    }
}

} // namespace

float CardClump::meanWidth() const {
    float sum = 0;
    for (const Station& station : stations)
        sum += 2 * station.halfWidth;
    return sum / float(stations.size());
}

float CardClump::meanCover() const {
    float cover = 1e-9f;
    for (const Station& station : stations)
        cover += station.cover / float(stations.size());
    return cover;
}

CardClump::Station CardClump::stationAt(float share) const {
    const float place = glm::clamp(share, 0.0f, 1.0f) * float(stations.size() - 1);
    const std::size_t k = std::min(std::size_t(place), stations.size() - 2);
    Station station = stations[k];
    const auto blend = [&](auto member) {
        station.*member = glm::mix(station.*member, stations[k + 1].*member, place - float(k));
    };
    for (const auto member : {&Station::centre, &Station::along, &Station::side, &Station::color})
        blend(member);
    blend(&Station::halfWidth);
    blend(&Station::depth);
    blend(&Station::cover);
    return station;
}

vec3 liftOverSkin(const Hair& hair, vec3 point, float gap, float reach) {
    const std::optional<TrianglePoint> near = hair.onSkin(point, reach + gap);
    if (!near)
        return vec3(0);
    const vec3 normal = hair.skin->normalAt(near->triangle, near->barycentric);
    return normal * std::max(gap - glm::dot(point - near->position, normal), 0.0f);
}

CardClump fitClump(const Axes& axes, const Outward& outward, std::span<const uint32_t> strands,
                   CardLayer layer, bool isCrosswise) {
    const Hair& hair = axes.lines;
    const LayerStyle& style = layerStyles.at(std::size_t(layer));
    CardClump clump{.axes = &axes,
                    .layer = layer,
                    .strandCount = float(strands.size()) * hair.standsFor,
                    .seed = glsl::hashBits(5 * strands[0] + uint32_t(layer)),
                    .strand = strands[strands.size() / 2]};
    for (const uint32_t index : evenIndices(strands.size(), mostMembers))
        clump.members.push_back({strands[index]});
    const std::size_t points = hair.strands.strands().strand(strands[0]).size();
    clump.stations.resize(std::clamp<std::size_t>(points + points / 3, 6, axes.curlRadius > 0 ? 32 : 96));

    alignMembers(clump, style);
    const Sections sections = sectionsOf(clump);
    traceCentre(clump, sections);
    orient(clump, sections, outward, style, isCrosswise);
    measure(clump, sections, style);
    placeEdges(clump, style);
    return clump;
}

} // namespace coif

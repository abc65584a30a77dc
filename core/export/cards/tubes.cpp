#include "core/export/cards/tubes.h"

#include "core/base/parallel.h"
#include "core/groom/curves/strand_set.h"
#include "core/groom/guides/guides.h"
#include "core/groom/kernel/kernel.h"

#include <algorithm>
#include <map>

namespace coif {
namespace {

constexpr std::size_t ropeStations = 96, bundleStations = 256;
constexpr std::size_t sectors = std::tuple_size_v<decltype(CardClump::Station::radii)>;

std::vector<vec3> centresOf(const CardClump& tube) {
    std::vector<vec3> centres(tube.stations.size());
    std::ranges::transform(tube.stations, centres.begin(), &CardClump::Station::centre);
    return centres;
}

/// Spaces the stations evenly along a line, and gives them frames that do not twist.
void layAlong(CardClump& tube, std::span<const vec3> line) {
    Strands one{.offsets = {0, uint32_t(line.size())}, .points = {line.begin(), line.end()}};
    const MeasuredStrands measured(std::move(one));
    tube.length = std::max(measured.length(0), 1e-6f);
    vec3 side(1, 0, 0);
    for (std::size_t k = 0; k < tube.stations.size(); ++k) {
        CardClump::Station& station = tube.stations[k];
        station.centre = measured.pointAt(0, tube.metresAt(k));
        station.along = normalizeOr(measured.pointAt(0, tube.metresAt(k + 1)) -
                                        measured.pointAt(0, tube.metresAt(k) - tube.metresAt(1)),
                                    {0, -1, 0});
        station.side = side = perpendicular(station.along, side);
    }
}

/// Calls visit(station, place, point, strand, metres) for points all along the tube's members.
template <class Visit>
void forTubePoints(const CardClump& tube, const Visit& visit) {
    const MeasuredStrands& strands = tube.axes->real.strands;
    const TubePlaces places(tube);
    for (const uint32_t m : evenIndices(tube.members.size(), 96)) {
        const auto [strand, start] = tube.members[m];
        const float step = 0.7f * tube.metresAt(1);
        for (int k = 0; start + float(k) * step < strands.length(strand) && k < 1000; ++k) {
            const vec3 point = strands.pointAt(strand, start + float(k) * step);
            const TubePlaces::Place place = places.of(point);
            visit(std::size_t(std::lround(place.share * float(tube.stations.size() - 1))), place, point,
                  strand, start + float(k) * step);
        }
    }
}

/// Moves the centre line into the middle of the strands, and smooths it so many times.
void recentre(CardClump& tube, std::size_t smoothing) {
    const std::size_t tubeStations = tube.stations.size();
    std::vector<vec4> pulls(tubeStations, vec4(0));
    forTubePoints(tube, [&](std::size_t k, TubePlaces::Place, vec3 point, uint32_t, float) {
        const vec3 offset = point - tube.stations[k].centre;
        pulls[k] += vec4(offset - glm::dot(offset, tube.stations[k].along) * tube.stations[k].along, 1);
    });
    std::vector<vec3> line = centresOf(tube);
    for (std::size_t k = 0; k < tubeStations; ++k)
        line[k] += vec3(pulls[k]) / std::max(pulls[k].w, 1.0f);
    smoothBinomially(line, smoothing, true);
    layAlong(tube, line);
}

/// The skin follows the lobes of a plait: its radius in each sector is that of the outer strands there.
void measureTube(CardClump& tube) {
    const std::size_t tubeStations = tube.stations.size();
    const Hair& real = tube.axes->real;
    std::vector<std::array<vec2, sectors>> powers(tubeStations, std::array<vec2, sectors>{});
    std::vector<vec4> colors(tubeStations, vec4(0));
    std::vector<vec2> spreads(tubeStations, vec2(0));
    forTubePoints(tube, [&](std::size_t k, TubePlaces::Place place, vec3, uint32_t strand, float metres) {
        powers[k][std::size_t(std::lround(place.turns * sectors)) % sectors] +=
            vec2(place.radius * place.radius, 1);
        spreads[k] += vec2(place.radius * place.radius, 1);
        colors[k] += vec4(real.strands.valueAt(real.colors, strand, metres), 1);
    });
    smoothBinomially(colors, 4);
    smoothBinomially(spreads, 4);
    // A bundle is smooth, so any lobe that it shows is chance.
    for (std::size_t s = 0; tube.isBundle && s < sectors; ++s) {
        std::vector<vec2> along(tubeStations);
        std::ranges::transform(powers, along.begin(), [s](const auto& each) { return each[s]; });
        smoothBinomially(along, 8);
        for (std::size_t k = 0; k < tubeStations; ++k)
            powers[k][s] = along[k];
    }
    for (std::size_t k = 0; k < tubeStations; ++k) {
        CardClump::Station& station = tube.stations[k];
        // The mean square radius of points that fill a disc is half of the disc's.
        const float squared = spreads[k].x / std::max(spreads[k].y, 1e-6f);
        station.halfWidth = std::max(std::sqrt(2 * squared), 1e-4f * tube.length);
        for (std::size_t s = 0; s < sectors; ++s) {
            const vec2 sum = powers[k][s] + 3.0f * vec2(0.6f * squared, 1);
            station.radii[s] = glm::clamp(std::sqrt(2.6f * sum.x / sum.y), 0.6f * station.halfWidth,
                                          1.4f * station.halfWidth);
        }
        // Bundles are pressed against each other, and round ones would leave gaps.
        for (float& radius : station.radii)
            radius *= tube.isBundle ? 1.15f : 1;
        station.color = vec3(colors[k]) / std::max(colors[k].w, 1e-6f);
        station.cover = 10;
        station.edges = {onTube(station, 0), onTube(station, 0.5f)};
    }
}

CardClump fitTube(const Axes& axes, Tubes kind, std::span<const uint32_t> strands) {
    const Hair& real = axes.real;
    const std::size_t tubeStations = kind == Tubes::Ropes ? ropeStations : bundleStations;
    CardClump tube{.axes = &axes,
                   .layer = CardLayer::Tubes,
                   .isBundle = kind == Tubes::Bundles,
                   .strandCount = float(strands.size()) * real.standsFor,
                   .stations = std::vector<CardClump::Station>(tubeStations),
                   .seed = glsl::hashBits(strands[0])};
    for (const uint32_t i : evenIndices(strands.size(), 600))
        tube.members.push_back({strands[i], real.facts[strands[i]].wovenFrom.value_or(0)});
    const auto wovenLength = [&](const CardClump::Member& member) {
        return real.strands.length(member.strand) - member.start;
    };
    const vec3 first = real.strands.pointAt(tube.members[0].strand, tube.members[0].start);
    std::ranges::stable_sort(tube.members, std::greater(), [&](const CardClump::Member& member) {
        return 0.2f * wovenLength(member) +
               glm::distance(first, real.strands.strands().strand(member.strand).back());
    });
    // The very longest may be a stray.
    const CardClump::Member& model = tube.members[tube.members.size() / 30];
    tube.strand = model.strand;
    std::vector<vec3> line(tubeStations);
    for (std::size_t k = 0; k < tubeStations; ++k)
        line[k] = real.strands.pointAt(model.strand,
                                       model.start + wovenLength(model) * float(k) / float(tubeStations - 1));
    smoothBinomially(line, kind == Tubes::Ropes ? 40 : 2, true);
    layAlong(tube, line);
    for (int round = 0; round < 3; ++round)
        recentre(tube, 3);
    measureTube(tube);
    // A thick rope's line would swing from lobe to lobe, and crumple its skin.
    if (const float stationsWide = tube.meanWidth() / tube.metresAt(1);
        kind == Tubes::Ropes && stationsWide > 4) {
        recentre(tube, std::size_t(0.5f * std::min(stationsWide * stationsWide, 400.0f)));
        measureTube(tube);
    }
    return tube;
}

} // namespace

TubePlaces::TubePlaces(const CardClump& tube) : m_tube(tube), m_centres(centresOf(tube)) {}

TubePlaces::Place TubePlaces::of(vec3 point) const {
    const uint32_t k = m_centres.nearest(point);
    const CardClump::Station& station = m_tube.stations[k];
    const vec3 offset = point - station.centre;
    const vec2 flat(glm::dot(offset, station.side), glm::dot(offset, station.facing()));
    return {glm::clamp((m_tube.metresAt(k) + glm::dot(offset, station.along)) / m_tube.length, 0.0f, 1.0f),
            glm::fract(std::atan2(flat.y, flat.x) / (2 * pi)), glm::length(flat)};
}

vec3 onTube(const CardClump::Station& station, float turns) {
    const float sector = glm::fract(turns) * sectors;
    const float radius = glm::mix(station.radii[std::size_t(sector) % sectors],
                                  station.radii[(std::size_t(sector) + 1) % sectors], glm::fract(sector));
    return station.centre +
           radius * (std::cos(2 * pi * turns) * station.side + std::sin(2 * pi * turns) * station.facing());
}

std::vector<CardClump> tubesOf(const Axes& axes, Tubes kind, const Progress& progress) {
    const Hair& real = axes.real;
    std::map<std::pair<uint32_t, int>, std::vector<uint32_t>> ofSections;
    for (uint32_t i = 0; i < real.facts.size(); ++i) {
        if (real.facts[i].wovenFrom.value_or(real.strands.length(i)) < 0.98f * real.strands.length(i))
            ofSections[{real.facts[i].section, kind == Tubes::Bundles ? real.facts[i].bundle : 0}].push_back(
                i);
    }
    std::vector<std::vector<uint32_t>> ropes;
    for (auto& [section, strands] : ofSections) {
        if (strands.size() >= 3)
            ropes.push_back(std::move(strands));
    }
    std::ranges::stable_sort(ropes, std::greater(),
                             [](const std::vector<uint32_t>& rope) { return rope.size(); });
    std::vector<CardClump> tubes(ropes.size());
    parallelFor(ropes.size(), [&](std::size_t i) {
        progress.throwIfCancelled();
        tubes[i] = fitTube(axes, kind, ropes[i]);
    });
    return tubes;
}

} // namespace coif

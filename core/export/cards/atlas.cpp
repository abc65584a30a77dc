#include "core/export/cards/atlas.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/export/cards/strip.h"
#include "core/export/hair/clustering.h"
#include "core/groom/kernel/glsl.h"

#include <QRect>

#include <algorithm>

namespace coif {
namespace {

constexpr std::size_t mostStrips = 48;

float logAspectOf(const CardClump& clump) {
    return std::log(clump.length / clump.meanWidth());
}

vec3 encoded(vec3 linear) {
    return {linearToSrgb(linear.r), linearToSrgb(linear.g), linearToSrgb(linear.b)};
}

/// The features by which clumps are grouped to share a strip. The weights rank what is worst to get wrong:
/// the layer, then the colour.
Features looksOf(const CardClump& clump) {
    Features features{};
    auto* next = features.data();
    *next++ = 4.0f * float(clump.layer);
    *next++ = (clump.layer == CardLayer::Tubes ? 4 : 0.5f) * logAspectOf(clump);
    *next++ = std::log(clump.axes->takeUp) * 4;
    for (const float share : {0.05f, 0.3f, 0.55f, 0.8f, 0.92f}) {
        const CardClump::Station& station =
            clump.stations[std::lround(share * float(clump.stations.size() - 1))];
        *next++ = 1 - std::exp(-station.cover);
        for (int channel = 0; channel < 3; ++channel)
            *next++ = 2 * encoded(station.color)[channel];
    }
    return features;
}

/// How much a card twists and changes its width. A kink would be drawn into the strip and then show on every
/// card that shares the strip, so modelOf() avoids such clumps.
float kinksOf(const CardClump& clump) {
    float kinks = 0;
    for (std::size_t k = 1; k < clump.stations.size(); ++k) {
        const CardClump::Station& before = clump.stations[k - 1];
        kinks += std::abs(glm::dot(clump.stations[k].side, before.facing())) +
                 std::abs(std::log(clump.stations[k].halfWidth / before.halfWidth));
    }
    return kinks;
}

const CardClump& modelOf(const Cluster& group, std::span<const Features> looks,
                         std::span<const CardClump* const> clumps) {
    return *clumps[std::ranges::min(group.members, {}, [&](uint32_t i) {
        return std::sqrt(squaredDistance(looks[i], group.mean)) + 0.12f * kinksOf(*clumps[i]);
    })];
}

/// What is to be drawn in one patch.
struct Drawing {
    vec2 metres{0};
    vec2 wish{0};  ///< Its texels, but for a factor that all share.
    vec3 color{0}; ///< Of its hair, on average.
    bool isCutOut = false;
    std::optional<float> inside; ///< Set if it is opaque: see makeSolid().
    std::function<void(Canvas&, int gutter)> draw;
    AtlasPlace* place = nullptr;
};

/// Scales the wishes of some drawings so that together they ask for this share of the atlas.
void allot(std::span<Drawing> drawings, float share) {
    float area = 1e-30f;
    for (const Drawing& drawing : drawings)
        area += drawing.wish.x * drawing.wish.y;
    for (Drawing& drawing : drawings)
        drawing.wish *= std::sqrt(share / area);
}

/// `usedArea` is that of all the cards that share the strip.
Drawing drawingOf(BakedAtlas::Strip& strip, float usedArea) {
    const CardClump& clump = *strip.model;
    const bool isTube = clump.layer == CardLayer::Tubes;
    const vec2 metres((isTube ? pi : 1) * clump.meanWidth(), clump.length);
    // Straight strands need more texels across them than along them.
    const float stretch = isTube || clump.axes->curlRadius > 0
                              ? 1.15f
                              : std::clamp(std::sqrt(0.4f * metres.y / metres.x), 1.0f, 2.8f);
    const float detail = (clump.layer == CardLayer::Base ? 0.6f
                          : isTube                       ? 2.5f
                                                         : 1) *
                         std::pow(usedArea + metres.x * metres.y, 0.2f) / std::sqrt(metres.x * metres.y);
    vec4 color(0, 0, 0, 1e-9f);
    for (const CardClump::Station& station : clump.stations)
        color += (1 - std::exp(-station.cover)) * vec4(station.color, 1);
    return {metres,
            detail * metres * vec2(stretch, 1 / stretch),
            vec3(color) / color.w,
            !isTube,
            isTube ? std::optional(0.25f) : std::nullopt,
            std::bind_front(drawStrip, std::cref(clump)),
            &strip.place};
}

void addDrawings(std::vector<Drawing>& drawings, const Shell& shell, std::vector<AtlasPlace>& places) {
    vec4 color(0, 0, 0, 1e-9f);
    for (const std::vector<Shell::Mark>& marks : shell.marks) {
        for (const Shell::Mark& mark : marks)
            color += vec4(mark.knots[0].color, 1);
    }
    places.resize(shell.charts.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        const vec2 size = shell.charts[i].size;
        const std::optional<float> inside =
            shell.kind == HairMesh::Kind::Cap ? std::nullopt : std::optional(shell.plainColor ? 1 : 0.75f);
        drawings.push_back({size, shell.marks[i].empty() ? vec2(0) : size,
                            shell.plainColor.value_or(vec3(color) / color.w), false, inside,
                            [&shell, i](Canvas& canvas, int gutter) { shell.draw(i, canvas, gutter); },
                            &places[i]});
    }
}

/// Lays the drawings on shelves, the tallest first. Empty if they do not fit at this scale.
std::vector<QRect> shelved(std::span<const Drawing> drawings, float scale, int side, int gutter) {
    std::vector<QRect> rectangles;
    for (const Drawing& drawing : drawings) {
        const ivec2 size = glm::min(ivec2(scale * drawing.wish) + 2 + 2 * gutter, side);
        rectangles.emplace_back(0, 0, size.x, size.y);
    }
    std::vector<uint32_t> order = evenIndices(drawings.size(), drawings.size());
    std::ranges::stable_sort(order, std::greater(), [&](uint32_t i) { return rectangles[i].height(); });
    // Each takes the first free rectangle that holds it. What is left of that lies beside it and under it.
    std::vector<QRect> free{{0, 0, side, side}};
    for (const uint32_t i : order) {
        QRect& own = rectangles[i];
        const auto room = std::ranges::find_if(free, [&](const QRect& each) {
            return each.width() >= own.width() && each.height() >= own.height();
        });
        if (room == free.end())
            return {};
        own.moveTo(room->topLeft());
        const QRect beside(own.right() + 1, own.top(), room->width() - own.width(), own.height());
        room->setTop(own.bottom() + 1);
        free.insert(room, beside);
    }
    return rectangles;
}

std::vector<QRect> packed(std::span<const Drawing> drawings, int side, int gutter) {
    std::vector<QRect> best = shelved(drawings, 0, side, gutter);
    if (best.empty())
        throw Error(Text::tr("The atlas is too small for so many parts. Raise atlasSize."));
    // A larger scale may fit where a smaller one does not, so this is no bisection.
    for (int percent = 130; percent > 0; --percent) {
        if (std::vector<QRect> tried = shelved(drawings, 0.01f * float(percent * side), side, gutter);
            !tried.empty())
            return tried;
    }
    return best;
}

/// The pixels of an image that several threads fill, which scanLine() does not allow.
struct Pixels {
    uchar* bits = nullptr;
    qsizetype rowBytes = 0;
    int channels = 0;

    void set(int x, int y, vec4 value) const {
        for (int c = 0; c < channels; ++c)
            bits[y * rowBytes + x * channels + c] =
                uchar(std::lround(255 * glm::clamp(value[c], 0.0f, 1.0f)));
    }
};

/// Indexed by AtlasMap.
std::array<vec4, atlasMapNames.size()> valuesOf(const HairTexel& texel, float headroom) {
    const vec3 flow = normalizeOr(vec3(texel.flow, 0), {0, -1, 0});
    // glTF's anisotropy is the way that a highlight spreads, which is across the strands. It is the same as
    // its opposite, so it keeps to one half of the circle, in which it can be filtered.
    const vec2 across = vec2(-flow.y, flow.x) * (flow.y > 0 ? -1.0f : 1.0f);
    return {vec4(encoded(headroom * texel.color), texel.alpha),
            vec4(texel.alpha),
            vec4(0.5f + 0.5f * glm::normalize(vec3(texel.slope, 1)), 1),
            vec4(0.5f + 0.5f * flow, 1),
            vec4(texel.depth),
            vec4(texel.fromRoot),
            vec4(texel.id),
            vec4(texel.occlusion),
            vec4(0.5f + 0.5f * across, std::min(glm::length(texel.flow), 1.0f), 1)};
}

void drawAll(Atlas& atlas, std::span<const Drawing> drawings, int side, const Progress& progress) {
    constexpr std::array formats{
        QImage::Format_RGBA8888,   QImage::Format_Grayscale8, QImage::Format_RGB888,
        QImage::Format_RGB888,     QImage::Format_Grayscale8, QImage::Format_Grayscale8,
        QImage::Format_Grayscale8, QImage::Format_Grayscale8, QImage::Format_RGB888};
    const auto unused = valuesOf({.color = drawings[0].color}, 1);
    std::array<Pixels, formats.size()> pixels;
    for (std::size_t map = 0; map < formats.size(); ++map) {
        QImage& image = atlas.maps[map] = QImage(side, side, formats[map]);
        if (image.isNull())
            throw std::bad_alloc();
        const vec4 value = glm::clamp(unused[map], 0.0f, 1.0f);
        image.fill(QColor::fromRgbF(value.r, value.g, value.b, AtlasMap(map) == AtlasMap::Color ? 0 : 1));
        pixels[map] = {image.bits(), image.bytesPerLine(), image.depth() / 8};
    }
    // Clear texels around a strip keep a mipmap from mixing it with its neighbour.
    const int gutter = std::max(side / 512, 1);
    const std::vector<QRect> cells = packed(drawings, side, gutter);
    for (std::size_t i = 0; i < cells.size(); ++i)
        atlas.patches.push_back({cells[i], drawings[i].isCutOut});
    parallelFor(drawings.size(), [&](std::size_t i) {
        progress.throwIfCancelled();
        const Drawing& drawing = drawings[i];
        const ivec2 corner(cells[i].x(), cells[i].y()), size(cells[i].width(), cells[i].height());
        const float headroom = std::clamp(
            0.6f / (std::max({drawing.color.r, drawing.color.g, drawing.color.b}) + 1e-6f), 1.0f, 1.35f);
        *drawing.place = {vec2(corner.x + gutter, side - corner.y - size.y + gutter) / float(side),
                          vec2(corner.x + size.x - gutter, side - corner.y - gutter) / float(side), headroom};
        Canvas canvas(size, drawing.metres / vec2(size - 2 * gutter));
        drawing.draw(canvas, gutter);
        std::vector<HairTexel> texels = canvas.finished(drawing.color);
        if (drawing.isCutOut)
            matchColor(texels, drawing.color);
        else if (drawing.inside)
            makeSolid(texels, *drawing.inside);
        else
            addShadowOnSkin(texels, size, std::max(side / 400, 1));
        for (int k = 0; const HairTexel& texel : texels) {
            const auto values = valuesOf(texel, headroom);
            for (std::size_t map = 0; map < values.size(); ++map)
                pixels[map].set(corner.x + k % size.x, corner.y + k / size.x, values[map]);
            ++k;
        }
    });
}

void chooseStrips(BakedAtlas& baked, std::span<const CardClump* const> clumps, const Progress& progress) {
    std::vector<Features> looks(clumps.size());
    std::ranges::transform(clumps, looks.begin(), [](const CardClump* clump) { return looksOf(*clump); });
    std::vector<uint32_t> kinds(clumps.size());
    std::ranges::transform(clumps, kinds.begin(), [](const CardClump* clump) { return clump->stripKind(); });
    std::vector<Features> ofStrips;
    for (const Cluster& group : clustersOf(looks, mostStrips, progress, {.regions = kinds}))
        ofStrips.push_back(
            looksOf(*baked.strips.emplace_back(BakedAtlas::Strip{&modelOf(group, looks, clumps)}).model));
    baked.stripsOfClumps.resize(clumps.size());
    parallelFor(clumps.size(), [&](std::size_t i) {
        const auto unlikeness = [&](uint32_t strip) { return squaredDistance(looks[i], ofStrips[strip]); };
        std::vector<uint32_t> order = evenIndices(ofStrips.size(), ofStrips.size());
        std::erase_if(order, [&](uint32_t strip) {
            return baked.strips[strip].model->stripKind() != clumps[i]->stripKind();
        });
        std::ranges::stable_sort(order, {}, unlikeness);
        for (std::size_t k = 0; uint32_t& strip : baked.stripsOfClumps[i]) {
            strip = k < order.size() && unlikeness(order[k]) < 2 * unlikeness(order[0]) + 0.05f ? order[k]
                                                                                                : order[0];
            ++k;
        }
    });
}

} // namespace

BakedAtlas bakeAtlas(std::span<const CardClump* const> clumps, std::span<const Shell> shells, int side,
                     const Progress& progress) {
    BakedAtlas baked{.charts = std::vector<std::vector<AtlasPlace>>(shells.size())};
    chooseStrips(baked, clumps, progress);
    std::vector<Drawing> drawings;
    std::vector<float> usedAreas(baked.strips.size());
    for (std::size_t i = 0; i < clumps.size(); ++i)
        usedAreas[baked.stripsOfClumps[i][0]] += clumps[i]->length * clumps[i]->meanWidth();
    drawings.reserve(usedAreas.size());
    for (std::size_t i = 0; i < usedAreas.size(); ++i)
        drawings.push_back(drawingOf(baked.strips[i], usedAreas[i]));
    allot(drawings, 0.6f);
    for (const auto& [kind, share] : {std::pair(HairMesh::Kind::Cap, 0.35f),
                                      {HairMesh::Kind::Helmet, 0.05f},
                                      {HairMesh::Kind::Band, 0.0f}}) {
        const std::size_t first = drawings.size();
        for (std::size_t i = 0; i < shells.size(); ++i) {
            if (shells[i].kind == kind)
                addDrawings(drawings, shells[i], baked.charts[i]);
        }
        allot(std::span(drawings).subspan(first), share);
    }
    drawAll(baked.atlas, drawings, side, progress);
    return baked;
}

} // namespace coif

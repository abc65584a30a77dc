#include "core/export/cards/atlas.h"

#include "core/base/parallel.h"
#include "core/export/cards/clustering.h"
#include "core/export/cards/strip.h"
#include "core/groom/kernel/glsl.h"

#include <QRect>

#include <algorithm>

namespace coif {
namespace {

constexpr int stripCount = 32;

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
    *next++ = 0.5f * logAspectOf(clump);
    for (const float share : {0.05f, 0.3f, 0.55f, 0.8f, 0.92f}) {
        const CardClump::Station& station =
            clump.stations[std::lround(share * float(clump.stations.size() - 1))];
        *next++ = 1 - std::exp(-station.cover);
        for (int channel = 0; channel < 3; ++channel)
            *next++ = 3 * encoded(station.color)[channel];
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

struct Grid {
    int side = 0;
    int columns = 0;

    QRect cell(int index) const {
        const QSize size(side / columns, side / (stripCount / columns));
        const int column = index % columns;
        const int row = index / columns;
        // The last column and row take the texels that are left over if the side does not divide evenly.
        const QPoint corner(column * size.width(), row * size.height());
        return {corner, QSize(column + 1 < columns ? size.width() : side - corner.x(),
                              index + columns < stripCount ? size.height() : side - corner.y())};
    }
    /// Clear texels around a strip, so that a mipmap does not mix it with its neighbour.
    int gutter() const { return std::max(side / 512, 1); }
};

/// Cells that have about the cards' shape, but more texels across the strands than along them.
Grid gridFor(std::span<const CardClump* const> clumps, int side) {
    std::vector<float> aspects(clumps.size());
    std::ranges::transform(clumps, aspects.begin(),
                           [](const CardClump* clump) { return logAspectOf(*clump); });
    const float wanted = 0.5f * std::exp(quantile(std::move(aspects), 0.5f));
    return {side, wanted < 1 ? 4 : wanted < 4 ? 8 : 16};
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
std::array<vec4, atlasMapNames.size()> valuesOf(const StripTexel& texel) {
    return {vec4(encoded(texel.color), texel.alpha),
            vec4(texel.alpha),
            vec4(0.5f + 0.5f * glm::normalize(vec3(texel.slope, 1)), 1),
            vec4(0.5f + 0.5f * normalizeOr(vec3(texel.flow, 0), {0, -1, 0}), 1),
            vec4(texel.depth),
            vec4(texel.fromRoot),
            vec4(texel.id)};
}

} // namespace

BakedAtlas bakeAtlas(std::span<const CardClump* const> clumps, int side, const Progress& progress) {
    std::vector<Features> looks(clumps.size());
    std::ranges::transform(clumps, looks.begin(), [](const CardClump* clump) { return looksOf(*clump); });
    const std::vector<Cluster> groups = clustersOf(looks, stripCount, progress);
    const Grid grid = gridFor(clumps, side);

    BakedAtlas baked{.places = std::vector<AtlasPlace>(clumps.size())};
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const int gutter = grid.gutter();
        const QRect inner = grid.cell(int(group)).adjusted(gutter, gutter, -gutter, -gutter);
        const vec4 uvs =
            vec4(inner.x() + inner.width(), inner.x(), side - inner.y(), side - inner.y() - inner.height()) /
            float(side);
        for (const uint32_t clump : groups[group].members) {
            // Half of the cards mirror their strip, which hides that strips repeat.
            const bool isMirrored = glsl::unitFloats(clumps[clump]->seed).w < 0.5f;
            baked.places[clump] = {uvs[isMirrored ? 1 : 0], uvs[isMirrored ? 0 : 1], uvs.z, uvs.w};
        }
    }

    constexpr std::array formats{
        QImage::Format_RGBA8888,   QImage::Format_Grayscale8, QImage::Format_RGB888,    QImage::Format_RGB888,
        QImage::Format_Grayscale8, QImage::Format_Grayscale8, QImage::Format_Grayscale8};
    std::array<Pixels, formats.size()> pixels;
    for (std::size_t map = 0; map < formats.size(); ++map) {
        QImage& image = baked.atlas.maps[map] = QImage(side, side, formats[map]);
        if (image.isNull())
            throw std::bad_alloc();
        pixels[map] = {image.bits(), image.bytesPerLine(), image.depth() / 8};
    }
    parallelFor(stripCount, [&](std::size_t index) {
        progress.throwIfCancelled();
        const QRect cell = grid.cell(int(index));
        const CardClump& clump = modelOf(groups[index % groups.size()], looks, clumps);
        const std::vector<StripTexel> texels = drawStrip(clump, {cell.width(), cell.height()}, grid.gutter());
        for (int y = 0; y < cell.height(); ++y) {
            for (int x = 0; x < cell.width(); ++x) {
                const auto values = valuesOf(texels[std::size_t(y) * cell.width() + x]);
                for (std::size_t map = 0; map < values.size(); ++map)
                    pixels[map].set(cell.x() + x, cell.y() + y, values[map]);
            }
        }
    });
    return baked;
}

} // namespace coif

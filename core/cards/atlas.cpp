#include "core/cards/atlas.h"

#include "core/base/parallel.h"
#include "core/cards/clustering.h"
#include "core/cards/strip.h"
#include "core/groom/shared/glsl.h"

#include <QRect>

#include <algorithm>

namespace coif {
namespace {

constexpr int stripCount = 32;

float logAspectOf(const Lock& lock) {
    return std::log(lock.length / lock.meanWidth());
}

vec3 encoded(vec3 linear) {
    return {linearToSrgb(linear.r), linearToSrgb(linear.g), linearToSrgb(linear.b)};
}

/// The weights say what is worst to get wrong: the layer, then the colour.
Features looksOf(const Lock& lock) {
    Features features{};
    auto* next = features.data();
    *next++ = 4.0f * float(lock.layer);
    *next++ = 0.5f * logAspectOf(lock);
    for (const float share : {0.05f, 0.3f, 0.55f, 0.8f, 0.92f}) {
        const Lock::Station& station = lock.stations[std::lround(share * float(lock.stations.size() - 1))];
        *next++ = 1 - std::exp(-station.cover);
        for (int channel = 0; channel < 3; ++channel)
            *next++ = 3 * encoded(station.color)[channel];
    }
    return features;
}

/// A twist or a waist would be drawn into the strip, and then show on every card that shares it.
float kinksOf(const Lock& lock) {
    float kinks = 0;
    for (std::size_t k = 1; k < lock.stations.size(); ++k) {
        const Lock::Station& before = lock.stations[k - 1];
        kinks += std::abs(glm::dot(lock.stations[k].side, before.facing())) +
                 std::abs(std::log(lock.stations[k].halfWidth / before.halfWidth));
    }
    return kinks;
}

const Lock& modelOf(const Cluster& group, std::span<const Features> looks,
                    std::span<const Lock* const> locks) {
    return *locks[std::ranges::min(group.members, {}, [&](uint32_t i) {
        return std::sqrt(squaredDistance(looks[i], group.mean)) + 0.12f * kinksOf(*locks[i]);
    })];
}

struct Grid {
    int side = 0;
    int columns = 0;

    QRect cell(int index) const {
        const QSize size(side / columns, side / (stripCount / columns));
        const int column = index % columns;
        const int row = index / columns;
        // The last ones take what a side that is no power of two leaves over.
        const QPoint corner(column * size.width(), row * size.height());
        return {corner, QSize(column + 1 < columns ? size.width() : side - corner.x(),
                              index + columns < stripCount ? size.height() : side - corner.y())};
    }
    /// Clear texels around a strip, so that a mipmap does not mix it with its neighbour.
    int gutter() const { return std::max(side / 512, 1); }
};

/// Cells that have about the cards' shape, but more texels across the strands than along them.
Grid gridFor(std::span<const Lock* const> locks, int side) {
    std::vector<float> aspects(locks.size());
    std::ranges::transform(locks, aspects.begin(), [](const Lock* lock) { return logAspectOf(*lock); });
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

BakedAtlas bakeAtlas(std::span<const Lock* const> locks, int side, const Progress& progress) {
    std::vector<Features> looks(locks.size());
    std::ranges::transform(locks, looks.begin(), [](const Lock* lock) { return looksOf(*lock); });
    const std::vector<Cluster> groups = clustersOf(looks, stripCount, progress);
    const Grid grid = gridFor(locks, side);

    BakedAtlas baked{.places = std::vector<AtlasPlace>(locks.size())};
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const int gutter = grid.gutter();
        const QRect inner = grid.cell(int(group)).adjusted(gutter, gutter, -gutter, -gutter);
        const vec4 uvs =
            vec4(inner.x() + inner.width(), inner.x(), side - inner.y(), side - inner.y() - inner.height()) /
            float(side);
        for (const uint32_t lock : groups[group].members) {
            // Half are mirrored, which hides that they repeat.
            const bool isMirrored = glsl::unitFloats(locks[lock]->seed).w < 0.5f;
            baked.places[lock] = {uvs[isMirrored ? 1 : 0], uvs[isMirrored ? 0 : 1], uvs.z, uvs.w};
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
        const Lock& lock = modelOf(groups[index % groups.size()], looks, locks);
        const std::vector<StripTexel> texels = drawStrip(lock, {cell.width(), cell.height()}, grid.gutter());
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

#include "core/export/cards/engine_textures.h"

#include "core/base/color.h"

#include <algorithm>

namespace coif {
namespace {

/// One channel of a map, or a constant.
struct Channel {
    const QImage* map = nullptr;
    int index = 0;
    bool isInverted = false;
    float constant = 0;

    uchar at(int x, int y) const {
        if (!map)
            return uchar(std::lround(255 * constant));
        const uchar value = map->constScanLine(y)[x * map->depth() / 8 + index];
        return isInverted ? 255 - value : value;
    }
};

QImage pictureOf(QSize size, std::initializer_list<Channel> channels) {
    QImage picture(size, channels.size() == 4 ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
    if (picture.isNull())
        throw std::bad_alloc();
    for (int y = 0; y < size.height(); ++y) {
        uchar* out = picture.scanLine(y);
        for (int x = 0; x < size.width(); ++x) {
            for (const Channel& channel : channels)
                *out++ = channel.at(x, y);
        }
    }
    return picture;
}

/// Colour is averaged as light, and by alpha.
QImage halved(const QImage& from) {
    std::array<float, 256> linear{};
    for (std::size_t i = 0; i < linear.size(); ++i)
        linear[i] = srgbToLinear(float(i) / 255);
    QImage to(std::max(from.width() / 2, 1), std::max(from.height() / 2, 1), from.format());
    for (int y = 0; y < to.height(); ++y) {
        uchar* out = to.scanLine(y);
        for (int x = 0; x < to.width(); ++x) {
            vec4 sum(0);
            for (int k = 0; k < 4; ++k) {
                const uchar* in = from.constScanLine(std::min(2 * y + k / 2, from.height() - 1)) +
                                  4 * std::ptrdiff_t(std::min(2 * x + k % 2, from.width() - 1));
                sum += (float(in[3]) + 1) * vec4(linear[in[0]], linear[in[1]], linear[in[2]], 1);
            }
            for (int c = 0; c < 3; ++c)
                *out++ = uchar(std::lround(255 * linearToSrgb(sum[c] / sum.w)));
            *out++ = uchar(std::lround(sum.w / 4 - 1));
        }
    }
    return to;
}

std::vector<float> alphasIn(const QImage& picture, const QRect& area) {
    std::vector<float> alphas;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            alphas.push_back(float(picture.constScanLine(y)[4 * x + 3]) / 255);
    }
    return alphas;
}

/// The value that leaves about the share `clear` of the alphas below it. It lies between two that differ, so
/// that rounding cannot move either across it.
float thresholdOf(std::vector<float> alphas, float clear) {
    const auto wanted = std::lround(clear * float(alphas.size())) + 1;
    alphas.insert(alphas.end(), {-0.02f, 1.02f});
    std::ranges::sort(alphas);
    const auto [first, last] = std::ranges::equal_range(alphas, alphas[std::size_t(wanted)]);
    const auto above = wanted - (first - alphas.begin()) <= last - alphas.begin() - wanted ? first : last;
    return 0.5f * (above[-1] + *above);
}

} // namespace

QStringList texturePackingNames() {
    return {"none", "unreal", "unity", "godot"};
}

std::vector<std::pair<QString, QImage>> packedTextures(const Atlas& atlas, TexturePacking packing,
                                                       float roughness) {
    using enum AtlasMap;
    const QSize size = atlas[Color].size();
    const auto of = [&](AtlasMap map, int index = 0, bool isInverted = false) {
        return Channel{&atlas[map], index, isInverted};
    };
    const Channel none, rough{.constant = roughness};
    const auto strands = [&] {
        return std::pair(QString("strands"), pictureOf(size, {of(Root), of(Id), of(Depth), of(Alpha)}));
    };
    switch (packing) {
    case TexturePacking::Unreal:
        return {{"orm", pictureOf(size, {of(Occlusion), rough, none})},
                {"normal_dx", pictureOf(size, {of(Normal), of(Normal, 1, true), of(Normal, 2)})},
                strands()};
    case TexturePacking::Unity:
        return {{"mask", pictureOf(size, {none, of(Occlusion), none, {.constant = 1 - roughness}})},
                strands()};
    case TexturePacking::Godot:
        return {{"orm", pictureOf(size, {of(Occlusion), rough, none})}, strands()};
    case TexturePacking::None:
        break;
    }
    return {};
}

std::vector<QImage> coverageMipmaps(const Atlas& atlas) {
    std::vector<QImage> levels{atlas[AtlasMap::Color]};
    while (levels.back().width() > 1)
        levels.push_back(halved(levels.back()));
    for (const auto& [texels, isCutOut] : atlas.patches) {
        if (!isCutOut)
            continue;
        const std::vector<float> full = alphasIn(levels[0], texels);
        const float clear =
            float(std::ranges::count_if(full, [](float alpha) { return alpha <= cardAlphaCutoff; })) /
            float(full.size());
        for (QImage& level : std::span(levels).subspan(1)) {
            const auto scaled = [&](int place) {
                return int(std::lround(double(place) * level.width() / levels[0].width()));
            };
            const QRect area(QPoint(scaled(texels.left()), scaled(texels.top())),
                             QPoint(scaled(texels.right() + 1) - 1, scaled(texels.bottom() + 1) - 1));
            if (area.isEmpty())
                break;
            const float gain = cardAlphaCutoff / std::max(thresholdOf(alphasIn(level, area), clear), 0.02f);
            for (int y = area.top(); y <= area.bottom(); ++y) {
                for (int x = area.left(); x <= area.right(); ++x) {
                    uchar& alpha = level.scanLine(y)[4 * x + 3];
                    alpha = uchar(std::min(std::lround(gain * float(alpha)), 255L));
                }
            }
        }
    }
    return levels;
}

} // namespace coif

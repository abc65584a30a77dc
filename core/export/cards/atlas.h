#pragma once

#include "core/export/cards/card_clump.h"

#include <QImage>

namespace coif {

enum class AtlasMap { Color, Alpha, Normal, Flow, Depth, Root, Id };

/// The maps' names in file names, indexed by AtlasMap.
inline constexpr std::array<const char*, 7> atlasMapNames{"color", "alpha", "normal", "flow",
                                                          "depth", "root",  "id"};

/// Cards are drawn where the alpha is above this. It is under a half, since mipmaps thin sparse strands.
inline constexpr float cardAlphaCutoff = 0.35f;

/// The textures that all cards share: a grid of strips, each of one clump's strands with the roots at the
/// top.
struct Atlas {
    std::array<QImage, atlasMapNames.size()> maps;

    const QImage& operator[](AtlasMap map) const { return maps[std::size_t(map)]; }
};

/// The UVs of a card's corners.
struct AtlasPlace {
    float right = 0;
    float left = 0;
    float root = 0;
    float tip = 0;
};

struct BakedAtlas {
    Atlas atlas;
    std::vector<AtlasPlace> places; ///< One for each clump.
};

/// Groups the clumps by layer, shape, density and colour, and draws the most typical one of each group.
BakedAtlas bakeAtlas(std::span<const CardClump* const> clumps, int side, const Progress& progress);

} // namespace coif

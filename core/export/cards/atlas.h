#pragma once

#include "core/export/cards/card_clump.h"
#include "core/export/cards/shell.h"

#include <QImage>

namespace coif {

enum class AtlasMap { Color, Alpha, Normal, Flow, Depth, Root, Id, Occlusion, Anisotropy };
/// The maps' names in file names, indexed by AtlasMap.
inline constexpr std::array<const char*, 9> atlasMapNames{"color", "alpha", "normal",    "flow",      "depth",
                                                          "root",  "id",    "occlusion", "anisotropy"};

/// Cards are drawn where the alpha is above this.
inline constexpr float cardAlphaCutoff = 0.4f;

/// The textures that all cards, tubes, caps and helmets share.
struct Atlas {
    /// One strip or chart, with its gutter.
    struct Patch {
        QRect texels;
        bool isCutOut = false; ///< Its alpha is tested against the cutoff.
    };

    std::array<QImage, atlasMapNames.size()> maps;
    std::vector<Patch> patches;

    const QImage& operator[](AtlasMap map) const { return maps[std::size_t(map)]; }
};

/// Where a strip or a chart lies.
struct AtlasPlace {
    vec2 low{0}; ///< The UVs of its corners, inside the gutter.
    vec2 high{0};
    /// How much lighter it is than its hair, so that vertex colours, which only darken, can shade it both
    /// ways.
    float headroom = 1;

    vec2 uvAt(vec2 share) const { return glm::mix(low, high, share); }
};

struct BakedAtlas {
    struct Strip {
        const CardClump* model = nullptr; ///< The clump that was drawn in it.
        AtlasPlace place;
    };

    Atlas atlas;
    std::vector<Strip> strips;
    /// For each clump, the strips that are most like it, the best first. Any of them would do.
    std::vector<std::array<uint32_t, 3>> stripsOfClumps;
    std::vector<std::vector<AtlasPlace>> charts; ///< For each shell.
};

/// Groups the clumps by layer, shape, density and colour, and draws the most typical one of each group as a
/// strip. The shells' charts lie among those.
BakedAtlas bakeAtlas(std::span<const CardClump* const> clumps, std::span<const Shell> shells, int side,
                     const Progress& progress);

} // namespace coif

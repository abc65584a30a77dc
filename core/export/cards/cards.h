#pragma once

#include "core/export/cards/atlas.h"
#include "core/export/hair/hair_mesh.h"

namespace coif {

struct CardSettings {
    static constexpr int fewestTriangles = 100;
    static constexpr int mostTriangles = 1'000'000;
    /// The last level, at which hair with bulk is a solid helmet.
    static constexpr int helmetLevel = 3;
    static constexpr int mostLevels = helmetLevel + 1;

    int triangles = 20'000; ///< Of the finest level, for all the grooms. Each further level has half as many.
    int levels = mostLevels;
    int atlasSide = 2048;
    bool hasCap = true;

    /// How many of a groom's strands it takes to shape its cards.
    std::size_t strandsToSample() const { return std::size_t(std::max(2 * triangles, 60'000)); }
};

struct Cards {
    std::vector<std::vector<HairMesh>>
        levels; ///< The finest first. Each has a mesh a groom, and then the caps.
    Atlas atlas;
};

/// Each groom must have strands. The result is the same on any number of cores.
Cards cardsOf(std::span<const Hair> grooms, const CardSettings& settings, const Progress& progress);

} // namespace coif

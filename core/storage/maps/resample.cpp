#include "core/storage/maps/resample.h"

#include "core/base/error.h"

#include <algorithm>
#include <atomic>
#include <cmath>

namespace coif {

namespace {

constexpr std::size_t mostSplitBytes = std::size_t(32) << 20;

/// The level to use as the map's ground value. Most of a mask has one value, and triangles that have the
/// ground value are not stored.
float medianLevel(const MapSource& source, const Mesh& mesh) {
    std::vector<float> levels;
    for (std::size_t i = 0; i < mesh.triangles.size(); i += mesh.triangles.size() / 1000 + 1)
        levels.push_back(source.level(uint32_t(i), {mesh.positions[mesh.triangles[i].x], vec2(0), {}}));
    std::ranges::sort(levels);
    return levels[levels.size() / 2];
}

std::size_t splitBytes(const PaintMap& map) {
    std::size_t bytes = 0;
    for (const uint32_t triangle : map.faces.indices())
        bytes += map.faces.find(triangle)->splits.size() * sizeof(PaintSplit);
    return bytes;
}

/// Subdivides until no piece is coarser than `allowed`. Returns nothing if that exceeds the limit on pieces
/// or on memory. The outcome does not depend on the order in which threads work.
std::optional<PaintMap> attempt(const MapSource& source, const Surface& surface, float range, float allowed,
                                const Progress& progress) {
    std::atomic<std::size_t> pieces = 0;
    const auto repaintOf = [&](uint32_t triangle) -> std::optional<Repaint> {
        if (pieces > source.mostPieces())
            return std::nullopt;
        const auto finest = [&, triangle](const MapSource::Piece& piece) {
            progress.throwIfCancelled();
            const bool splits = source.coarseness(triangle, piece) > allowed &&
                                pieces.fetch_add(2, std::memory_order_relaxed) <= source.mostPieces();
            return splits ? 0.0f : std::numeric_limits<float>::infinity();
        };
        const auto paint = [&, triangle](const PaintVertex& vertex) {
            return Paint::solid(range * source.level(triangle, vertex));
        };
        return Repaint{finest, paint, std::max(1, int(std::lround(source.noise() * range * Paint::one)))};
    };
    const PaintMap blank{.ground = Paint::solid(range * medianLevel(source, surface.mesh()))};
    PaintMap map = repaintAll(surface, blank, repaintOf, progress);
    if (pieces > source.mostPieces() || splitBytes(map) > mostSplitBytes)
        return std::nullopt;
    return map;
}

} // namespace

PaintMap resample(const MapSource& source, const Surface& surface, float range, QStringList& warnings,
                  const Progress& progress) {
    for (int halvings = 0;; ++halvings) {
        progress.report(Text::tr("Importing the map"), 1 - 1 / float(halvings + 2));
        const float allowed = std::ldexp(1.0f, halvings);
        std::optional<PaintMap> map = attempt(source, surface, range, allowed, progress);
        if (!map)
            continue;
        if (halvings > 0)
            warnings.append(Text::tr("The file has more detail than a map can hold, and was read at 1/%1 of "
                                     "its resolution.")
                                .arg(allowed));
        return *std::move(map);
    }
}

} // namespace coif

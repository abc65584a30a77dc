#pragma once

#include "core/groom/surface/face_painter.h"
#include "core/groom/surface/surface.h"

#include <QStringList>

namespace coif {

/// Values from a file, laid over a Surface. Any thread may ask for them.
class MapSource {
public:
    using Piece = std::array<PaintVertex, 3>;

    virtual ~MapSource() = default;

    /// From 0 for black to 1 for white.
    virtual float level(uint32_t triangle, const PaintVertex& place) const = 0;

    /// How many times longer the piece is than the source's detail under it; 0 where the source is flat.
    virtual float coarseness(uint32_t triangle, const Piece& piece) const = 0;

    /// The largest difference of levels that counts as noise.
    virtual float noise() const = 0;

    /// How many pieces coarseness() can evaluate in a few seconds.
    virtual std::size_t mostPieces() const = 0;
};

/// Opaque paint of the source's levels times `range`, as fine as the source or as a bound on memory allows.
PaintMap resample(const MapSource& source, const Surface& surface, float range, QStringList& warnings,
                  const Progress& progress);

} // namespace coif

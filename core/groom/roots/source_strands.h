#pragma once

#include "core/base/lazy.h"
#include "core/groom/curves/strand_set.h"
#include "core/groom/roots/roots.h"

#include <QStringList>

namespace coif {

struct GroomFields;

/// Strands from a file, with what binding needs of them.
struct SourceStrands {
    std::shared_ptr<const StrandSet> set; ///< In the space that the groom lives in.
    const Strands& strands;               ///< Those of the set.
    RootSet roots;                        ///< These roots lie on no triangle.
    Bounds bounds;
    uint32_t mostPoints = 2; ///< The number of points in the strand that has the most.
    QStringList warnings;
    std::shared_ptr<const Lazy<std::vector<TrianglePoint>>> places =
        std::make_shared<Lazy<std::vector<TrianglePoint>>>(); ///< The result of placesOn().

    /// The point of the skin that is closest to each strand's root, where maps and textures are read for that
    /// strand. `surface` is the one that the strands were put on.
    std::span<const TrianglePoint> placesOn(const Surface& surface) const;
    /// Looks up the curve of a root's index. The strands are numbered first, and the guides follow.
    std::pair<const Curves&, std::size_t> curveAt(std::size_t index) const;
};

/// Puts a file's strands on `surface`, which may be null, with their roots first. `stretch` is the entity's
/// scale. Unless importScale or importZUp is set by hand, the unit and the axis are those that put the roots
/// on the skin. The set is shared, not copied, if it stays as it is.
SourceStrands adoptStrands(std::shared_ptr<const StrandSet> file, const GroomFields& fields,
                           const mat3& stretch, const Surface* surface);

/// Strands that are already in the space that the groom lives in, but for importMirror.
SourceStrands placedStrands(std::shared_ptr<const StrandSet> set, const GroomFields& fields,
                            const Surface* surface, QStringList warnings);

/// Whether the groom's importScale and importZUp apply as they are, even if they leave the roots off the
/// skin.
bool isPlacedByHand(const GroomFields& fields);

/// How far along its strand each point is, from 0 to 1, in the 16 bits that the GPU keeps.
void arcFractions(std::span<const vec3> strand, std::vector<float>& fractions);

} // namespace coif

#pragma once

#include "core/groom/curves/strand_set.h"
#include "core/groom/roots/roots.h"

namespace coif {

struct GroomFields;

/// Strands from a file, with what binding needs of them.
struct SourceStrands {
    std::shared_ptr<const StrandSet> set; ///< In the space that the groom lives in.
    const Strands& strands;               ///< Those of the set.
    RootSet roots;                        ///< On no triangle.
    Bounds bounds;
    uint32_t mostPoints = 2; ///< Of any one strand.

    /// The index of a root counts the strands, and then the guides.
    std::pair<const Curves&, std::size_t> curveAt(std::size_t index) const;
};

/// `stretch` is the entity's scale, which strands from a file share with the mesh that they were made for.
/// The set is shared, not copied, if the fields leave it as it is.
SourceStrands adoptStrands(std::shared_ptr<const StrandSet> file, const GroomFields& fields,
                           const mat3& stretch);

/// How far along its strand each point is, from 0 to 1, in the 16 bits that the GPU keeps.
void arcFractions(std::span<const vec3> strand, std::vector<float>& fractions);

} // namespace coif

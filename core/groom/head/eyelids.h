#pragma once

#include "core/base/math.h"

#include <functional>
#include <optional>
#include <vector>

namespace coif::head {

/// The line along which a row of lashes grows.
struct Eyelid {
    enum class Kind { Upper, Lower, Closed };

    Kind kind = Kind::Upper;
    float side = 1;           ///< 1 for the eye at +X, and -1 for the other.
    std::vector<vec3> points; ///< From the nose outward. There are at least two.
};

/// What a ray from the front meets.
struct FaceHit {
    vec3 position;
    bool isSkin; ///< And not an eyeball.
};

/// Finds the rims of open eyes, or the creases of closed ones. `hitAt` takes millimetres on the average face,
/// and `millimetre` is one of those in the mesh's unit.
std::vector<Eyelid> findEyelids(const std::function<std::optional<FaceHit>(vec2 place)>& hitAt,
                                float millimetre);

} // namespace coif::head

#pragma once

#include "core/base/color.h"
#include "core/base/progress.h"
#include "core/groom/curves/strand_set.h"
#include "core/groom/grown/grown_groom.h"

#include <optional>

namespace coif {

struct ScenePose;

/// What to work out of a groom. The points always are.
struct CurveWishes {
    bool strands = true;
    bool guides = false;
    bool uvs = false;
    bool colors = false;
    /// The guides will be drawn as hair, so those on skin that was painted bald are left out.
    bool areGuidesHair = false;
};

struct NamedGroom {
    GrownGroom grown;
    QString name;
    std::optional<Color> meshColor; ///< Of the mesh that it grows on, if that has been given one.
};

/// The grooms as one set, as wide as they are drawn, each of them a group. One that came from a file with
/// groups keeps them, renumbered to follow on. With no pose they are at rest in their entity's space, and
/// otherwise in world space.
StrandSet curvesOf(std::span<const NamedGroom> grooms, const ScenePose* pose, CurveWishes wishes,
                   const Progress& progress);

/// The roots of the groom's strands in that set, or of its guides if no strands are wished for. They are at
/// rest, in the space that it grew in.
std::vector<vec3> restRootsOf(const GrownGroom& groom, CurveWishes wishes);

} // namespace coif

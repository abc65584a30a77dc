#pragma once

#include "core/base/color.h"
#include "core/base/progress.h"
#include "core/groom/curves/strand_set.h"
#include "core/groom/grown/grown_groom.h"

#include <optional>

namespace coif {

struct ScenePose;

/// Which curves and attributes of a groom to compute. Points are always computed.
struct CurveRequest {
    bool strands = true;
    bool guides = false;
    bool uvs = false;
    bool colors = false;
    bool clumps = false;
    bool shading = false; ///< Roughness and occlusion.
    /// The guides will be drawn as hair, so those on skin that was painted bald are left out.
    bool areGuidesHair = false;
};

struct NamedGroom {
    GrownGroom grown;
    QString name;
    std::optional<Color> meshColor; ///< The colour of the mesh that the groom grows on, if one is set.
};

/// The grooms as one set, with the widths that they are drawn with. Each groom is one group, unless it came
/// from a file with groups: those are kept, and renumbered to follow the earlier ones. With no pose the
/// curves are at rest in their entity's space, and otherwise in world space.
StrandSet curvesOf(std::span<const NamedGroom> grooms, const ScenePose* pose, CurveRequest wishes,
                   const Progress& progress);

/// The roots of the strands that curvesOf() returns for the groom, or of its guides if no strands are
/// requested. They are at rest, in the space that the groom grew in.
std::vector<vec3> restRootsOf(const GrownGroom& groom, CurveRequest wishes);

} // namespace coif

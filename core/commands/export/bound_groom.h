#pragma once

#include "core/commands/command.h"

#include <optional>

namespace coif {

/// The mesh with its rest pose set to the bind pose.
MeshSource inBindPose(MeshSource source);

/// For a groom that grew on a character's saved pose: the same hair, carried by the skin to the bind pose.
/// Evaluate it with an empty ScenePose, which gives points in the entity's space. Nothing if the groom is on
/// the bind pose already.
std::optional<GrownGroom> carriedToBindPose(const GrownGroom& groom, const Document& document, Call& call);

} // namespace coif

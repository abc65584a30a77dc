#pragma once

#include "core/commands/command.h"

/// What replies say of loaded meshes and grown grooms. Bounds are in world space.
namespace coif {

Json meshCounts(const Mesh& mesh, const Placement& placement);
QStringList meshCountKeys();

/// The clips of a file: name and seconds.
Json clipsJson(const Rig* rig);

Json groomCounts(const GrownGroom& groom);
QStringList groomCountKeys();

/// {groomCount, strands, guides, points, memoryBytes} of the whole scene, which it grows.
Json sceneTotals(Call& call);

} // namespace coif

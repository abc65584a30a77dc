#pragma once

#include "core/commands/command.h"
#include "core/groom/strands.h"

/// What replies say of loaded meshes and grown grooms. Bounds are in world space.
namespace coif {

Json meshCounts(const Mesh& mesh, const Placement& placement);
QStringList meshCountKeys();

Json groomCounts(const GrownGroom& groom);
QStringList groomCountKeys();

/// {path, strands, points, bytes} of a file that was just written.
Json writtenCounts(const QString& path, const Strands& strands);

/// {groomCount, strands, guides, points, memoryBytes} of the whole scene, which it grows.
Json sceneTotals(Call& call);

} // namespace coif

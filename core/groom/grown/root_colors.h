#pragma once

#include "core/groom/grown/grown_groom.h"
#include "core/groom/kernel/material.h"

#include <optional>
#include <vector>

/// The colours that strands take from outside the groom's fields: from the mesh, from painted dye, and from
/// their strand file. They replace the pigment, as the `surface` of colorOfStrand().
namespace coif {

struct SourceStrands;

/// Whether the groom shows strands from a file that has colours, and colorFromFile is on.
bool showsFileColors(const GrownGroom& groom);

/// The material of the groom's fields, without the colour that its file's colours replace.
glsl::HairMaterial materialOf(const GrownGroom& groom);

/// For each slot of the binding, the colour at its strand's root, as sRGB bytes with red lowest. Alpha is the
/// share by which it replaces the strand's own. It is the painted dye, and with colorFromSurface it lies over
/// the colour of the mesh: that of the texture, else of the vertices, else `meshColor`, else of the material.
/// The list is empty if the groom has neither.
std::vector<uint32_t> rootColors(const GrownGroom& groom, std::optional<Color> meshColor);

/// Whether rootColors() is sure to be the same for both, given the same colour of the mesh.
bool haveSameRootColors(const GrownGroom& a, const GrownGroom& b);

/// The linear colour that the file gives a strand at u, which runs evenly through the file's points from 0 at
/// the root to 1 at the tip.
vec3 fileColorAt(const SourceStrands& source, std::size_t strand, float u);

} // namespace coif

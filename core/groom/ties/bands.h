#pragma once

#include "core/groom/ties/bundle.h"
#include "core/model/mesh/mesh.h"

namespace coif {

/// Adds the coils of an elastic band, around the start of a bundle.
void addBand(Mesh& mesh, const TieSite& site, const Bundle& bundle);

} // namespace coif

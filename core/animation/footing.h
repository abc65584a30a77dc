#pragma once

#include "core/animation/deformation.h"
#include "core/groom/shared/glsl.h"

namespace coif {
namespace glsl {
#include "core/groom/shared/footing.glsl"
}

using glsl::Footing;

struct GroomGeometry;
struct Guides;

std::vector<GuideRoot> restRootsOf(const Guides& guides);

/// Where a groom's roots stand on its mesh. The geometry must have a surface.
std::vector<Footing> guideFootings(const GroomGeometry& geometry, const Deformation& deformation);
std::vector<Footing> clumpFootings(const GroomGeometry& geometry, const Deformation& deformation);
/// One a slot of the binding.
std::vector<Footing> strandFootings(const GroomGeometry& geometry, const Deformation& deformation);

/// A deformed mesh on the CPU, as the GPU has it.
class PosedSkin {
public:
    explicit PosedSkin(const Deformation& deformation);

    GuideRoot rootOn(const Footing& footing) const;

private:
    std::vector<glsl::SkinPlace> m_vertices;
    mat3 m_stretch;
};

} // namespace coif

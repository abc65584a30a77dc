#pragma once

#include "core/groom/grown/deformation.h"
#include "core/groom/kernel/glsl.h"

namespace coif {
namespace glsl {
#include "core/groom/kernel/skin_binding.glsl"
}

using glsl::SkinBinding;

struct GroomGeometry;
struct Guides;

std::vector<GuideRoot> restRootsOf(const Guides& guides);

/// The skin bindings of the roots of a groom's guides, clumps and strands. The geometry must have a surface.
std::vector<SkinBinding> guideSkinBindings(const GroomGeometry& geometry, const Deformation& deformation);
std::vector<SkinBinding> clumpSkinBindings(const GroomGeometry& geometry, const Deformation& deformation);
/// Indexed by the strand's slot (see Binding::chunkSlots).
std::vector<SkinBinding> strandSkinBindings(const GroomGeometry& geometry, const Deformation& deformation);

/// A deformed mesh on the CPU, as the GPU has it.
class PosedSkin {
public:
    explicit PosedSkin(const Deformation& deformation);

    GuideRoot rootOn(const SkinBinding& skinBinding) const;

private:
    std::vector<glsl::SkinPlace> m_vertices;
    mat3 m_stretch;
};

} // namespace coif

#pragma once

#include "render/animation/skinned_mesh.h"
#include "render/grooms/gpu_groom.h"

#include <map>
#include <set>

namespace coif {

/// A scene's meshes on the GPU, skinned for one time of the timeline, and the hair roots attached to them.
class Skinning {
public:
    /// Uploads and skins the meshes of `moment`, and moves the guide roots of its `grooms` with the skin.
    void pose(Recorder& recorder, const GrownScene& moment, const std::map<GroomId, GpuGroom>& grooms);
    /// Attaches the roots of strands and clumps to the posed skin. Call it once the grooms' obstacles have
    /// been placed for the same time.
    void attachStrands(Recorder& recorder, const std::map<GroomId, GpuGroom>& grooms,
                       const std::set<GroomId>& leftOut);

    /// The entity's posed mesh, in the mesh's own space.
    const GpuMesh& meshOf(EntityId entity) const { return *m_ofEntity.at(entity); }

private:
    /// One groom's skin bindings: where the roots of its guides, clumps and strands lie on the mesh.
    struct GroomSkinBindings {
        std::shared_ptr<const GroomGeometry> geometry;
        Owned<QRhiBuffer> guides;
        Owned<QRhiBuffer> clumps;
        Owned<QRhiBuffer> strands;
        bool isAttached = false;
    };

    void poseMeshes(Recorder& recorder, const GrownScene& moment);
    Bindings posedSkinInputs(Recorder& recorder, const GrownGroom& groom, QRhiBuffer& skinBindings,
                             std::size_t count) const;

    std::map<std::shared_ptr<const Mesh>, GpuMesh> m_atRest;
    std::map<EntityId, SkinnedMesh> m_skinned;
    std::map<EntityId, const GpuMesh*> m_ofEntity;
    std::map<GroomId, GroomSkinBindings> m_skinBindingBuffers;
};

} // namespace coif

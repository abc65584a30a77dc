#pragma once

#include "render/animation/skinned_mesh.h"
#include "render/grooms/gpu_groom.h"

#include <map>
#include <set>

namespace coif {

/// The meshes of a scene on the GPU, bent as one moment has them, and the roots that ride on them.
class Skinning {
public:
    /// Uploads and bends the meshes, and moves the guides' roots of `grooms`, which are those of the moment.
    void pose(Recorder& recorder, const GrownScene& moment, const std::map<GroomId, GpuGroom>& grooms);
    /// Puts the roots of strands and clumps on the skin. The grooms have the moment's obstacles by now.
    void attachStrands(Recorder& recorder, const std::map<GroomId, GpuGroom>& grooms,
                       const std::set<GroomId>& leftOut);

    /// In its own space.
    const GpuMesh& meshOf(EntityId entity) const { return *m_ofEntity.at(entity); }

private:
    /// One groom's footings.
    struct Rider {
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
    std::map<GroomId, Rider> m_riders;
};

} // namespace coif

#pragma once

#include "core/groom/grown/deformation.h"
#include "render/meshes/gpu_mesh.h"

namespace coif {

/// One entity's copy of a mesh, which a rig bends.
class SkinnedMesh {
public:
    SkinnedMesh(Recorder& recorder, const GpuMesh& rest, const Deformation& deformation);

    /// Whether it was made for that mesh and rig.
    bool suits(const Deformation& deformation) const;
    void pose(Recorder& recorder, const Deformation& deformation);

    const GpuMesh& mesh() const { return m_mesh; }
    /// A quaternion a vertex: how its bones have turned.
    QRhiBuffer& turns() const { return *m_turns; }

private:
    Deformation m_posed;
    GpuMesh m_mesh;
    Owned<QRhiBuffer> m_bound;
    Owned<QRhiBuffer> m_offsets;
    Owned<QRhiBuffer> m_turns;
};

} // namespace coif

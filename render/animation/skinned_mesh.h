#pragma once

#include "core/groom/grown/deformation.h"
#include "render/meshes/gpu_mesh.h"

namespace coif {

/// One entity's copy of a mesh, deformed on the GPU by its skeleton and blend shapes, or by a cache.
class SkinnedMesh {
public:
    SkinnedMesh(Recorder& recorder, const GpuMesh& rest, const Deformation& deformation);

    /// Whether this copy was made for the mesh and the skeleton of `deformation`.
    bool suits(const Deformation& deformation) const;
    void pose(Recorder& recorder, const Deformation& deformation);

    const GpuMesh& mesh() const { return m_mesh; }
    /// One quaternion per vertex: the rotation that its bones apply.
    QRhiBuffer& turns() const { return *m_turns; }

private:
    Deformation m_posed;
    GpuMesh m_mesh;
    Owned<QRhiBuffer> m_bound;
    Owned<QRhiBuffer> m_offsets;
    Owned<QRhiBuffer> m_turns;
};

} // namespace coif

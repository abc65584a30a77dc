#pragma once

#include "core/groom/grown_scene.h"
#include "render/device/recorder.h"

namespace coif {

class GpuMesh {
public:
    GpuMesh(Recorder& recorder, const Mesh& mesh);

    /// The first so many of position, normal and UV.
    static QRhiVertexInputLayout inputLayout(int attributes);

    /// For compute. A vertex starts with its position.
    static constexpr uint32_t vertexFloats = 8;
    QRhiBuffer& vertices() const { return *m_vertices; }
    QRhiBuffer& indices() const { return *m_indices; }

    /// Unlike its address, never that of another mesh.
    quint64 serial() const { return m_vertices->globalResourceId(); }
    uint32_t triangleCount() const { return m_triangleCount; }
    /// Null if the part has none.
    QRhiTexture* texture(std::size_t part) const { return m_textures[part].get(); }

    void draw(QRhiCommandBuffer& commands, uint32_t firstTriangle, uint32_t triangles) const;

private:
    uint32_t m_triangleCount;
    Owned<QRhiBuffer> m_vertices;
    Owned<QRhiBuffer> m_indices;
    std::vector<std::shared_ptr<QRhiTexture>> m_textures;
};

struct DrawnMesh {
    const PlacedMesh& placed;
    const GpuMesh& mesh;
};

} // namespace coif

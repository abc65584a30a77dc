#pragma once

#include "core/groom/grown/grown_scene.h"
#include "render/device/recorder.h"

namespace coif {

class GpuMesh {
public:
    GpuMesh(Recorder& recorder, const Mesh& mesh);
    /// Has its own vertex buffer, and shares the indices and textures of `twin`.
    GpuMesh(Recorder& recorder, const Mesh& mesh, const GpuMesh& twin);

    /// A layout with the first `attributes` of position, normal, UV and colour.
    static QRhiVertexInputLayout inputLayout(int attributes);

    /// The vertex stride, for compute shaders. A vertex starts with its position.
    static constexpr uint32_t vertexFloats = 9;
    QRhiBuffer& vertices() const { return *m_vertices; }
    QRhiBuffer& indices() const { return *m_indices; }

    /// A cache key that is unique to this mesh in this pose. The object's address is not, since it may be
    /// reused.
    std::array<quint64, 2> serial() const { return {m_vertices->globalResourceId(), m_moves}; }
    void noteMoved() { ++m_moves; }
    uint32_t triangleCount() const { return m_triangleCount; }
    /// Null if the part has none.
    QRhiTexture* texture(std::size_t part) const { return m_textures[2 * part].get(); }
    QRhiTexture* normalMap(std::size_t part) const { return m_textures[2 * part + 1].get(); }

private:
    uint32_t m_triangleCount;
    Owned<QRhiBuffer> m_vertices;
    std::shared_ptr<QRhiBuffer> m_indices;
    quint64 m_moves = 0;
    std::vector<std::shared_ptr<QRhiTexture>> m_textures;
};

/// A simplified index buffer that uses the full mesh's vertices.
struct CoarseTriangles {
    Owned<QRhiBuffer> indices;
    std::vector<uint32_t> partStarts; ///< The first triangle of each part, and then how many there are.
};

struct DrawnMesh {
    const PlacedMesh& placed;
    const GpuMesh& mesh;
    const CoarseTriangles* coarse = nullptr;

    /// Draws one of the mesh's parts, or all that are not hidden. `vertices` takes the place of its own.
    void draw(QRhiCommandBuffer& commands, std::optional<std::size_t> part = {},
              QRhiBuffer* vertices = nullptr) const;
};

} // namespace coif

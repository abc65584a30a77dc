#include "render/meshes/gpu_mesh.h"

#include <glm/packing.hpp>

namespace coif {
namespace {

struct Vertex {
    vec3 position;
    vec3 normal;
    vec2 uv;
    uint32_t color; ///< Four linear bytes. Only hair cards are drawn with it.
};

static_assert(sizeof(Vertex) == GpuMesh::vertexFloats * sizeof(float));

/// For a texture, or for each of its UDIM tiles.
constexpr int largestTextureSide = 4096;

std::shared_ptr<QRhiTexture> uploadTexture(Recorder& recorder, const QImage& source,
                                           const TexturePlacement& placement) {
    const ivec2 largest = largestTextureSide * placement.tiles;
    const QImage image = source
                             .scaled(source.size().boundedTo({largest.x, largest.y}), Qt::IgnoreAspectRatio,
                                     Qt::SmoothTransformation)
                             .convertToFormat(source.format());
    Owned<QRhiTexture> texture = recorder.device().texture(
        QRhiTexture::RGBA8, image.size(), QRhiTexture::MipMapped | QRhiTexture::UsedWithGenerateMips);
    recorder.updates().uploadTexture(texture.get(), image);
    recorder.updates().generateMips(texture.get());
    return texture;
}

Owned<QRhiBuffer> uploadVertices(Recorder& recorder, const Mesh& mesh) {
    std::vector<Vertex> vertices(mesh.positions.size());
    for (std::size_t i = 0; i < vertices.size(); ++i)
        vertices[i] = {mesh.positions[i], mesh.normals[i], mesh.uvsOfTextures()[i],
                       mesh.colors.empty() ? ~0u : glm::packUnorm4x8(mesh.colors[i])};
    return recorder.bufferOf(vertices, QRhiBuffer::VertexBuffer | QRhiBuffer::StorageBuffer);
}

} // namespace

GpuMesh::GpuMesh(Recorder& recorder, const Mesh& mesh, const GpuMesh& twin)
    : m_triangleCount(twin.m_triangleCount), m_vertices(uploadVertices(recorder, mesh)),
      m_indices(twin.m_indices), m_textures(twin.m_textures) {}

GpuMesh::GpuMesh(Recorder& recorder, const Mesh& mesh)
    : m_triangleCount(uint32_t(mesh.triangles.size())), m_vertices(uploadVertices(recorder, mesh)),
      m_indices(recorder.bufferOf(mesh.triangles, QRhiBuffer::IndexBuffer | QRhiBuffer::StorageBuffer)) {
    std::map<qint64, std::shared_ptr<QRhiTexture>> uploaded;
    const auto add = [&](const QImage& image, const TexturePlacement& placement) {
        std::shared_ptr<QRhiTexture>& texture = uploaded[image.cacheKey()];
        if (!texture && !image.isNull())
            texture = uploadTexture(recorder, image, placement);
        m_textures.push_back(texture);
    };
    for (const MeshPart& part : mesh.parts) {
        add(part.texture, part.placement);
        add(part.normalMap, part.normalPlacement);
    }
}

QRhiVertexInputLayout GpuMesh::inputLayout(int attributes) {
    const std::array<QRhiVertexInputAttribute, 4> all{
        {{0, 0, QRhiVertexInputAttribute::Float3, offsetof(Vertex, position)},
         {0, 1, QRhiVertexInputAttribute::Float3, offsetof(Vertex, normal)},
         {0, 2, QRhiVertexInputAttribute::Float2, offsetof(Vertex, uv)},
         {0, 3, QRhiVertexInputAttribute::UNormByte4, offsetof(Vertex, color)}}};
    QRhiVertexInputLayout layout;
    layout.setBindings({{sizeof(Vertex)}});
    layout.setAttributes(all.begin(), all.begin() + attributes);
    return layout;
}

void DrawnMesh::draw(QRhiCommandBuffer& commands, std::optional<std::size_t> part,
                     QRhiBuffer* vertices) const {
    if (const QStringList& hidden = placed.component.hiddenParts; !part && !hidden.isEmpty()) {
        for (std::size_t i = 0; i < placed.mesh->parts.size(); ++i) {
            if (!placed.mesh->parts[i].isAmong(hidden))
                draw(commands, i, vertices);
        }
        return;
    }
    uint32_t first = 0;
    uint32_t count = coarse ? coarse->partStarts.back() : mesh.triangleCount();
    if (part) {
        first = coarse ? coarse->partStarts[*part] : placed.mesh->parts[*part].firstTriangle;
        count = coarse ? coarse->partStarts[*part + 1] - first : placed.mesh->parts[*part].triangleCount;
    }
    const QRhiCommandBuffer::VertexInput input(vertices ? vertices : &mesh.vertices(), 0);
    commands.setVertexInput(0, 1, &input, coarse ? coarse->indices.get() : &mesh.indices(), 0,
                            QRhiCommandBuffer::IndexUInt32);
    commands.drawIndexed(3 * count, 1, 3 * first);
}

} // namespace coif

#include "render/resolve/mesh_travel.h"

#include <algorithm>

namespace coif {
namespace glsl {
#include "render/resolve/travel_types.glsl"
}

QRhiTexture* MeshTravel::draw(Recorder& recorder, const FrameView& view, std::span<const DrawnMesh> meshes,
                              const Stage& stage) {
    using namespace glsl;
    Device& device = recorder.device();
    std::erase_if(m_pasts, [&](const auto& entry) {
        return std::ranges::none_of(meshes, [&](const DrawnMesh& drawn) {
            return drawn.placed.entity == entry.first && drawn.placed.mesh == entry.second.mesh;
        });
    });
    std::vector<const DrawnMesh*> moved;
    for (const DrawnMesh& drawn : meshes) {
        const Past& past = m_pasts
                               .try_emplace(drawn.placed.entity, Past{drawn.placed.mesh, drawn.placed.toWorld,
                                                                      drawn.mesh.serial()})
                               .first->second;
        if (past.toWorld != drawn.placed.toWorld || past.serial != drawn.mesh.serial())
            moved.push_back(&drawn);
    }
    if (moved.empty())
        return nullptr;

    recorder.sideBySide(moved, [&](const DrawnMesh* drawn) {
        Past& past = m_pasts.at(drawn->placed.entity);
        const std::size_t count = past.mesh->positions.size();
        const TravelJob job{drawn->placed.toWorld, past.toWorld, uint32_t(count), GpuMesh::vertexFloats,
                            past.vertices != nullptr};
        device.fit(past.vertices, 2 * count * sizeof(vec4),
                   QRhiBuffer::StorageBuffer | QRhiBuffer::VertexBuffer);
        recorder.dispatchThreads("resolve/travel.comp",
                                 {bind::uniforms(jobSlot, recorder.uniforms(job)),
                                  bind::read(own0Slot, drawn->mesh.vertices()),
                                  bind::write(own1Slot, *past.vertices)},
                                 count);
        past.toWorld = drawn->placed.toWorld;
        past.serial = drawn->mesh.serial();
    });

    if (device.fit(m_travel, QRhiTexture::RGBA16F, view.size(), QRhiTexture::RenderTarget))
        m_target = device.renderTarget({m_travel.get()});
    PipelineSpec spec{.vertex = "resolve/travel.vert", .fragment = "resolve/travel.frag"};
    spec.inputs.setBindings({{2 * sizeof(vec4)}});
    spec.inputs.setAttributes({{0, 0, QRhiVertexInputAttribute::Float3, 0},
                               {0, 1, QRhiVertexInputAttribute::Float3, sizeof(vec4)}});
    QRhiCommandBuffer& commands = recorder.beginDrawing(*m_target.target);
    recorder.usePipeline(spec, {bind::uniforms(frameSlot, view.uniforms, bind::graphics),
                                bind::sampled(own0Slot, stage.depth(), device.sampler(Sampling::Nearest),
                                              bind::Binding::FragmentStage)});
    for (const DrawnMesh* drawn : moved)
        drawn->draw(commands, {}, m_pasts.at(drawn->placed.entity).vertices.get());
    recorder.endDrawing();
    return m_travel.get();
}

} // namespace coif

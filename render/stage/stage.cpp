#include "render/stage/stage.h"

#include "core/groom/grown/card_meshes.h"
#include "core/groom/grown/skin_look.h"
#include "core/groom/kernel/material.h"
#include "render/fibre/material.h"

#include <glm/matrix.hpp>

namespace coif {
namespace glsl {
#include "render/stage/types.glsl"
} // namespace glsl

namespace {

/// Shadows and cards on the stage do not know their grooms, so all take the look of the largest.
GroomFields largestGroomOf(const GrownScene& scene, bool hasCards) {
    const auto largest = std::ranges::max_element(scene.grooms, {}, [&](const GrownGroom& groom) {
        return hasCards || (groom.fields.visible && groom.fields.castShadows) ? groom.pointCount() : 0;
    });
    return largest == scene.grooms.end() ? GroomFields() : largest->fields;
}

} // namespace

void Stage::fitTargets(Recorder& recorder, const FrameView& view) {
    Device& device = recorder.device();
    if (device.fit(m_noTexture, QRhiTexture::RGBA8, {1, 1}, {})) {
        QImage white(1, 1, QImage::Format_RGBA8888);
        white.fill(Qt::white);
        recorder.updates().uploadTexture(m_noTexture.get(), white);
    }
    if (m_radiance && m_radiance->pixelSize() == view.size())
        return;
    m_colors = device.texture(QRhiTexture::RGBA8, view.size(), QRhiTexture::RenderTarget);
    m_normals = device.texture(QRhiTexture::RGBA16F, view.size(), QRhiTexture::RenderTarget);
    m_depthBuffer = device.texture(QRhiTexture::D32F, view.size(), QRhiTexture::RenderTarget);
    QRhiTextureRenderTargetDescription description;
    description.setColorAttachments({{m_colors.get()}, {m_normals.get()}});
    description.setDepthTexture(m_depthBuffer.get());
    // Colours and normals are used only where a mesh was drawn, so they need no clearing.
    m_target =
        device.renderTarget(description, device.canDiscard() ? QRhiTextureRenderTarget::PreserveColorContents
                                                             : QRhiTextureRenderTarget::Flags());
    m_tileDepths = device.buffer(view.tileCount() * sizeof(float));
    m_depth = device.texture(QRhiTexture::R32F, view.size(), QRhiTexture::UsedWithLoadStore);
    m_radiance = device.texture(QRhiTexture::RGBA16F, view.size(), QRhiTexture::UsedWithLoadStore);
}

void Stage::drawSurfaces(Recorder& recorder, const FrameView& view, std::span<const DrawnMesh> meshes) {
    struct Draw {
        const DrawnMesh& mesh;
        std::size_t part;
        QRhiTexture& texture;
        QRhiTexture& normalMap;
        Uniforms job;
    };
    std::vector<Draw> draws;
    for (const DrawnMesh& drawn : meshes) {
        const PlacedMesh& placed = drawn.placed;
        const mat3 normalToWorld = glm::transpose(glm::inverse(mat3(placed.toWorld)));
        for (std::size_t i = 0; i < placed.mesh->parts.size(); ++i) {
            const MeshPart& part = placed.mesh->parts[i];
            if (part.isAmong(placed.component.hiddenParts))
                continue;
            const PartLook look = lookOf(placed, part);
            QRhiTexture* normalMap = drawn.mesh.normalMap(i);
            const mat3 uvRows = glm::transpose(part.placement.toImage()),
                       normalRows = glm::transpose(part.normalPlacement.toImage());
            const glsl::MeshJob job{placed.toWorld,
                                    normalToWorld,
                                    linearToSrgb(look.color.rgb),
                                    look.isWet ? 1.0f : 0.0f,
                                    vec4(uvRows[0], 0),
                                    vec4(uvRows[1], 0),
                                    normalRows[0],
                                    normalMap ? 1.0f : 0.0f,
                                    normalRows[1],
                                    0,
                                    float(placed.cards && placed.cards->isBlended),
                                    float(placed.cards && placed.cards->isWireframe)};
            draws.push_back({drawn, i, look.isTextured ? *drawn.mesh.texture(i) : *m_noTexture,
                             normalMap ? *normalMap : *m_noTexture, recorder.uniforms(job)});
        }
    }

    const PipelineSpec solid{.vertex = "stage/mesh.vert",
                             .fragment = "stage/mesh.frag",
                             .inputs = GpuMesh::inputLayout(3),
                             .depthTest = QRhiGraphicsPipeline::Greater,
                             .colorTargets = 2};
    PipelineSpec cutOut = solid;
    cutOut.inputs = GpuMesh::inputLayout(4);
    cutOut.vertex = "stage/cut_out.vert";
    cutOut.fragment = "stage/cut_out.frag";
    QRhiSampler* sampler = recorder.device().sampler(Sampling::MipmappedRepeat);
    recorder.discard(*m_colors);
    recorder.discard(*m_normals);
    QRhiCommandBuffer& commands = recorder.beginDrawing(*m_target.target);
    for (const Draw& draw : draws) {
        recorder.usePipeline(
            draw.mesh.placed.mesh->parts[draw.part].isCutOut ? cutOut : solid,
            {bind::uniforms(glsl::frameSlot, view.uniforms, bind::graphics),
             bind::uniforms(glsl::jobSlot, draw.job, bind::graphics),
             bind::sampled(glsl::own0Slot, draw.texture, sampler, bind::Binding::FragmentStage),
             bind::sampled(glsl::own1Slot, draw.normalMap, sampler, bind::Binding::FragmentStage)});
        draw.mesh.draw(commands, draw.part);
    }
    recorder.endDrawing();
}

void Stage::draw(Recorder& recorder, const FrameView& view, const GrownScene& scene,
                 const Bounds& sceneBounds, std::span<const DrawnMesh> meshes, const Bindings& shadows,
                 QRhiTexture* sky) {
    using namespace glsl;
    fitTargets(recorder, view);
    drawSurfaces(recorder, view, meshes);

    const bool hasCards =
        std::ranges::any_of(meshes, [](const DrawnMesh& drawn) { return bool(drawn.placed.cards); });
    const GroomFields largest = largestGroomOf(scene, hasCards);
    const HairMedium medium = mediumOf(largest);
    const HairMaterial material = materialOf(largest);
    const StageJob job{medium.extinction,
                       float(scene.environment.floor),
                       medium.reflectance,
                       float(scene.environment.backdrop),
                       sceneBounds.centre(),
                       std::max(sceneBounds.radius() + std::abs(sceneBounds.centre().y), 0.1f),
                       sky ? float(sky->pixelSize().height()) : 0,
                       scene.environment.hdriRotation / 360,
                       {},
                       material.roughness,
                       material.radialRoughness,
                       material.tilt,
                       material.specular,
                       {},
                       material.scatter};
    QRhiSampler* nearest = recorder.device().sampler(Sampling::Nearest);
    recorder.dispatchPixels(
        hasCards ? ShaderName("stage/light_cards.comp") : ShaderName("stage/light.comp"),
        shadows +
            Bindings{
                bind::uniforms(frameSlot, view.uniforms), bind::uniforms(jobSlot, recorder.uniforms(job)),
                bind::sampled(own0Slot, *m_colors, nearest), bind::sampled(own1Slot, *m_normals, nearest),
                bind::sampled(own6Slot, *m_depthBuffer, nearest), bind::write(own2Slot, *m_radiance),
                bind::write(own3Slot, *m_depth), bind::write(own4Slot, *m_tileDepths),
                bind::sampled(own5Slot, sky ? *sky : *m_noTexture,
                              recorder.device().sampler(Sampling::MipmappedRepeat))},
        view.size());
}

} // namespace coif

#include "render/shadow/shadow_maps.h"

#include "render/frame/strand_runs.h"

#include <glm/matrix.hpp>

namespace coif {
namespace glsl {
#include "render/shadow/types.glsl"
}

namespace {

/// Fewer strands than this would cast a shadow of separate ropes.
constexpr float fewestStrands = 2500;
/// In an interactive frame, this share of the drawn strands casts the shadows of all.
constexpr float movingShare = 0.3f;
/// The maps cannot resolve more strands. With more, a flyaway would also be the front of nearly every texel,
/// and the fine layers behind it would hold only air. A progressive render takes others for each sample.
constexpr float mostStrands = 30'000;
/// The sky's maps have a quarter of the texels, and six of them are averaged.
constexpr float skyStrandShare = 0.25f;

/// The same projection as onMap() in lights.glsl.
mat4 worldToClip(const glsl::LightMap& map, int face, float clipYSign) {
    const vec4 one(0, 0, 0, 1);
    if (map.faces == 0) {
        return glm::transpose(
            mat4(2.0f * map.planeX - one, clipYSign * (2.0f * map.planeY - one), map.planeDepth, one));
    }
    const std::array planes{map.planeX, map.planeY, map.planeDepth};
    const int turn = face / 2;
    const vec4 depth = planes[(turn + 2) % 3] * (face % 2 ? -1.0f : 1.0f);
    return glm::transpose(
        mat4(planes[turn], clipYSign * planes[(turn + 1) % 3], depth - map.near * one, depth));
}

} // namespace

void ShadowMaps::drawMeshes(Recorder& recorder, const glsl::LightData& lights, AtlasLayout layout,
                            std::span<const DrawnMesh> meshes) {
    Device& device = recorder.device();
    const QSize size = layout.size();
    if (device.fit(m_meshDepth, QRhiTexture::D32F, size, QRhiTexture::RenderTarget)) {
        QRhiTextureRenderTargetDescription description;
        description.setDepthTexture(m_meshDepth.get());
        m_meshTarget = device.renderTarget(description);
    }

    struct Job {
        mat4 meshToClip;
        vec4 uvToImageU; ///< Only a cut-out's shader reads this and the next.
        vec4 uvToImageV;
    };
    struct Draw {
        const DrawnMesh& mesh;
        QRhiTexture* cutOut;
        vec2 corner;
        float side;
        Uniforms job;
    };
    std::vector<Draw> draws;
    for (const DrawnMesh& drawn : meshes) {
        if (!drawn.placed.component.castShadows)
            continue;
        const std::vector<MeshPart>& parts = drawn.placed.mesh->parts;
        QRhiTexture* cutOut = parts.size() == 1 && parts[0].isCutOut ? drawn.mesh.texture(0) : nullptr;
        const mat3 uvRows = cutOut ? glm::transpose(parts[0].placement.toImage()) : mat3(1);
        for (const glsl::LightView& view : std::span(lights.views, lights.viewCount)) {
            const glsl::LightMap& map = view.meshes;
            for (int face = 0; face < std::max(int(map.faces), 1); ++face) {
                const ivec2 cell(face / 2, face % 2);
                const Job job{worldToClip(map, face, device.clipYSign()) * drawn.placed.toWorld,
                              vec4(uvRows[0], 0), vec4(uvRows[1], 0)};
                draws.push_back(
                    {drawn, cutOut, map.corner + map.side * vec2(cell), map.side, recorder.uniforms(job)});
            }
        }
    }

    const PipelineSpec spec{.vertex = "shadow/mesh.vert",
                            .fragment = "shadow/mesh.frag",
                            .inputs = GpuMesh::inputLayout(1),
                            .depthTest = QRhiGraphicsPipeline::Less,
                            .colorTargets = 0};
    PipelineSpec cutOutSpec = spec;
    cutOutSpec.vertex = "shadow/cut_out.vert";
    cutOutSpec.fragment = "shadow/cut_out.frag";
    cutOutSpec.inputs = GpuMesh::inputLayout(3);
    QRhiSampler* sampler = device.sampler(Sampling::MipmappedRepeat);
    QRhiCommandBuffer& commands = recorder.beginDrawing(*m_meshTarget.target, 1);
    for (const Draw& draw : draws) {
        Bindings bindings{bind::uniforms(glsl::jobSlot, draw.job, bind::graphics)};
        if (draw.cutOut)
            bindings.push_back(
                bind::sampled(glsl::own0Slot, *draw.cutOut, sampler, bind::Binding::FragmentStage));
        recorder.usePipeline(draw.cutOut ? cutOutSpec : spec, bindings);
        // A viewport counts from the bottom.
        commands.setViewport(
            {draw.corner.x, float(size.height()) - draw.corner.y - draw.side, draw.side, draw.side});
        draw.mesh.draw(commands);
    }
    recorder.endDrawing();
}

void ShadowMaps::drawHair(Recorder& recorder, const Uniforms& lights, AtlasLayout layout,
                          const DrawnHair& hair, const Bounds& covered, std::optional<int> sample) {
    using namespace glsl;
    Device& device = recorder.device();
    const QSize size = layout.size();
    if (device.fit(m_frontTexture, QRhiTexture::RGBA16F, size)) {
        const auto texels = std::size_t(size.width()) * size.height();
        m_layersTexture = device.texture(QRhiTexture::RGBA16F, size, QRhiTexture::UsedWithLoadStore);
        m_fronts = device.buffer(2 * texels * sizeof(uint32_t));
        m_layers = device.buffer(layersPerTexel * texels * sizeof(uint32_t));
        recorder.fill(*m_fronts, 2 * texels, 0);
        recorder.fill(*m_layers, layersPerTexel * texels, 0);
    }

    std::vector<RunOfStrands> runs;
    for (const DrawnGroom& drawn : hair.grooms) {
        if (!drawn.groom.grown().fields.castShadows)
            continue;
        // A groom that is small within the maps, such as one head in a crowd, needs fewer strands to fill its
        // texels.
        const float span =
            std::min(2 * drawn.groom.bounds().radius() / std::max(covered.radius(), 1e-6f), 1.0f);
        const uint32_t fewest = std::max(uint32_t(span * fewestStrands), 1u);
        const auto add = [&](float share, uint32_t firstLayer, uint32_t layers) {
            const uint32_t all = drawn.draw.strandsDrawn;
            const uint32_t strands = std::clamp(uint32_t(share * float(all)), std::min(all, fewest), all);
            runs.push_back({drawn.draw, strands, uint32_t(uint64_t(sample.value_or(0)) * strands % all),
                            firstLayer, layers});
        };
        const float most = mostStrands / float(drawn.draw.strandsDrawn);
        const float share = sample ? std::min(1.0f, most) : std::min(movingShare, span * span * most);
        add(share, skyPairs, layout.directLights);
        add(share * skyStrandShare, 0, skyPairs);
    }

    const SplatJob job{uint32_t(size.width()), uint32_t(layout.side(0))};
    const Bindings texels{bind::uniforms(jobSlot, recorder.uniforms(job)), bind::uniforms(lightsSlot, lights),
                          bind::write(own0Slot, *m_fronts), bind::write(own1Slot, *m_layers)};
    if (!runs.empty()) {
        const StrandRuns casters(recorder, runs);
        for (const ShaderName shader : {"shadow/front.comp", "shadow/layers.comp"})
            casters.dispatch(recorder, shader, texels + Bindings{bind::read(pointsSlot, *hair.points)});
    }
    recorder.dispatchPixels(
        "shadow/gather.comp",
        texels + Bindings{bind::write(own2Slot, *m_frontTexture), bind::write(own3Slot, *m_layersTexture)},
        size);
}

Bindings ShadowMaps::lookupBindings(Device& device, const Uniforms& lights) const {
    return {bind::uniforms(glsl::lightsSlot, lights),
            bind::sampled(glsl::meshShadowSlot, *m_meshDepth, device.sampler(Sampling::DepthCompare)),
            bind::sampled(glsl::hairFrontSlot, *m_frontTexture, device.sampler(Sampling::Linear)),
            bind::sampled(glsl::hairLayersSlot, *m_layersTexture, device.sampler(Sampling::Linear))};
}

} // namespace coif

#include "render/overlay/overlay.h"

#include "core/groom/grown/geometry.h"
#include "core/groom/grown/map_values.h"
#include "core/groom/surface/surface.h"
#include "render/common/shader_types.h"
#include "render/overlay/guide_lines.h"

namespace coif {

namespace glsl {
#include "render/overlay/types.glsl"
}

namespace {

using Attribute = QRhiVertexInputAttribute;

constexpr vec3 addingColor{1};
constexpr vec3 subtractingColor{1, 0.45f, 0.4f};

QRhiVertexInputLayout layoutOf(const QRhiVertexInputBinding& binding,
                               std::initializer_list<Attribute> attributes) {
    QRhiVertexInputLayout layout;
    layout.setBindings({binding});
    layout.setAttributes(attributes);
    return layout;
}

glsl::FrameData frameData(const Camera& camera, QSize size, const Device& device) {
    glsl::FrameData frame{};
    frame.worldToView = worldToView(camera);
    frame.size = {size.width(), size.height()};
    frame.centre = 0.5f * vec2(frame.size);
    frame.focal = frame.centre.y / std::tan(0.5f * glm::radians(camera.fovDegrees));
    frame.near = 0.001f;
    frame.clipYSign = device.clipYSign();
    return frame;
}

/// The depth at which a box starts, and how deep it is.
vec2 depthsOf(const Bounds& bounds, const mat4& toView) {
    if (bounds.isEmpty())
        return {0, 1};
    const vec3 forward(toView[0].z, toView[1].z, toView[2].z);
    const float deep = std::max(glm::length(forward * (bounds.max - bounds.min)), 1e-6f);
    return {transformPoint(toView, bounds.centre()).z - 0.5f * deep, deep};
}

glsl::OverlayJob overlayJob(const GrownGroom& groom, const OverlayInput& input, float pixelRatio,
                            vec2 guideDepths) {
    const BrushRing ring = input.ring.value_or(BrushRing());
    return {.toWorld = groom.toWorld,
            .ring = vec4(ring.centre, ring.radius),
            .mirroredRing = ring.mirroredCentre ? vec4(*ring.mirroredCentre, ring.radius) : vec4(0),
            .guideDepths = vec4(guideDepths, 0, 0),
            .ringColor = ring.subtracts ? subtractingColor : addingColor,
            .ringFalloff = ring.falloff,
            .ringLiesOnSkin = float(ring.liesOnSkin),
            .pixelRatio = pixelRatio,
            .mapNeutral = input.map ? neutralValue(*input.map) : 0,
            .mapOpacity = input.hair == HairDisplay::Shown    ? 0.22f
                          : input.hair == HairDisplay::Dimmed ? 0.5f
                                                              : 0.75f};
}

} // namespace

void Overlay::fitTargets(Device& device, QSize size) {
    if (m_marks && m_marks->pixelSize() == size)
        return;
    m_skinDepth = device.texture(QRhiTexture::D32F, size, QRhiTexture::RenderTarget);
    m_marks = device.texture(QRhiTexture::RGBA8, size, QRhiTexture::RenderTarget);
    QRhiTextureRenderTargetDescription depthOnly;
    depthOnly.setDepthTexture(m_skinDepth.get());
    m_skinTarget = device.renderTarget(depthOnly);
    m_guideDepth = device.texture(QRhiTexture::D32F, size, QRhiTexture::RenderTarget);
    m_marksTarget = device.renderTarget({QRhiColorAttachment(m_marks.get()), m_guideDepth.get()});
}

void Overlay::drawSkin(Recorder& recorder, const Bindings& uniforms, const SkinKey& key) {
    if (key.surface && (!m_skinKey || m_skinKey->surface != key.surface)) {
        m_skinPositions = recorder.bufferOf(key.surface->mesh().positions, QRhiBuffer::VertexBuffer);
        m_skinTriangles = recorder.bufferOf(key.surface->mesh().triangles, QRhiBuffer::IndexBuffer);
    }
    QRhiCommandBuffer& commands = recorder.beginDrawing(*m_skinTarget.target);
    if (key.surface) {
        recorder.usePipeline({.vertex = "overlay/skin.vert",
                              .fragment = "shadow/mesh.frag",
                              .inputs = layoutOf({sizeof(vec3)}, {{0, 0, Attribute::Float3, 0}}),
                              .depthTest = QRhiGraphicsPipeline::Greater,
                              .colorTargets = 0},
                             uniforms);
        const QRhiCommandBuffer::VertexInput input(m_skinPositions.get(), 0);
        commands.setVertexInput(0, 1, &input, m_skinTriangles.get(), 0, QRhiCommandBuffer::IndexUInt32);
        commands.drawIndexed(quint32(3 * key.surface->mesh().triangles.size()));
    }
    recorder.endDrawing();
    m_skinKey = key;
}

void Overlay::uploadMarks(Recorder& recorder, const GrownGroom& groom, const OverlayInput& input) {
    const auto uploaded = [&](const auto& values) {
        return values.empty()
                   ? Vertices()
                   : Vertices{recorder.bufferOf(values, QRhiBuffer::VertexBuffer), quint32(values.size())};
    };
    const std::vector<LineSegment> guides = guideLines(groom, input);
    m_guideBounds = {};
    for (const LineSegment& segment : guides)
        m_guideBounds.add(segment.end);
    m_guides = uploaded(guides);
    m_lines = uploaded(overlayLines(groom, input));
    if (!input.map || !groom.geometry->paintAndSculpt.has(*input.map) || !canPaint(groom, *input.map)) {
        m_mapMesh = {};
        m_mapChunks.clear();
        return;
    }
    const std::vector<MapMesh::Change> changes = m_mapMesh.update(groom, *input.map);
    m_mapChunks.resize(m_mapMesh.chunkCount());
    for (const MapMesh::Change& change : changes)
        m_mapChunks[change.chunk] = uploaded(change.vertices);
}

void Overlay::drawMarks(Recorder& recorder, const Bindings& bindings) {
    QRhiCommandBuffer& commands = recorder.beginDrawing(*m_marksTarget.target);
    const auto use = [&](const Vertices& vertices) {
        const QRhiCommandBuffer::VertexInput input(vertices.buffer.get(), 0);
        commands.setVertexInput(0, 1, &input);
    };
    recorder.usePipeline(
        {.vertex = "overlay/map.vert",
         .fragment = "overlay/map.frag",
         .inputs = layoutOf({sizeof(MapVertex)}, {{0, 0, Attribute::Float3, offsetof(MapVertex, position)},
                                                  {0, 1, Attribute::Float3, offsetof(MapVertex, normal)},
                                                  {0, 2, Attribute::Float, offsetof(MapVertex, value)},
                                                  {0, 3, Attribute::UNormByte4, offsetof(MapVertex, dye)}})},
        bindings);
    for (const Vertices& chunk : m_mapChunks) {
        if (chunk.count > 0) {
            use(chunk);
            commands.draw(chunk.count);
        }
    }
    const auto drawLines = [&](const Vertices& lines, PipelineSpec spec) {
        if (lines.count == 0)
            return;
        spec.inputs = layoutOf({sizeof(LineSegment), QRhiVertexInputBinding::PerInstance},
                               {{0, 0, Attribute::Float4, offsetof(LineSegment, start)},
                                {0, 1, Attribute::Float3, offsetof(LineSegment, end)},
                                {0, 2, Attribute::UNormByte4, offsetof(LineSegment, color)}});
        spec.topology = QRhiGraphicsPipeline::TriangleStrip;
        recorder.usePipeline(spec, bindings);
        use(lines);
        commands.draw(4, lines.count);
    };
    drawLines(m_guides, {.vertex = "overlay/guide.vert",
                         .fragment = "overlay/guide.frag",
                         .depthTest = QRhiGraphicsPipeline::Greater});
    drawLines(m_lines, {.vertex = "overlay/line.vert", .fragment = "overlay/line.frag", .blends = true});
    recorder.endDrawing();
}

void Overlay::present(Recorder& recorder, QRhiRenderTarget& window, QRhiTexture& picture, const View& view,
                      const GrownGroom& groom, const OverlayInput& input) {
    using namespace glsl;
    Device& device = recorder.device();
    const QSize size = window.pixelSize();
    fitTargets(device, size);
    MarksKey marksKey{groom.geometry, groom.fields, input};
    marksKey.input.ring.reset();
    marksKey.input.handles.clear();
    const bool hasNewMarks = marksKey != m_marksKey;
    if (hasNewMarks)
        uploadMarks(recorder, groom, input);

    const vec2 guideDepths = depthsOf(m_guideBounds, worldToView(view.camera) * groom.toWorld);
    const auto sampled = [&](int slot, QRhiTexture& texture, Sampling sampling) {
        return bind::sampled(slot, texture, device.sampler(sampling), bind::Binding::FragmentStage);
    };
    const Bindings uniforms{
        bind::uniforms(frameSlot, recorder.uniforms(frameData(view.camera, size, device)), bind::graphics),
        bind::uniforms(jobSlot, recorder.uniforms(overlayJob(groom, input, view.pixelRatio, guideDepths)),
                       bind::graphics)};
    const Bindings withSkin = uniforms + Bindings{sampled(own0Slot, *m_skinDepth, Sampling::Nearest)};

    const SkinKey skinKey{groom.geometry->surface, groom.toWorld, view.camera, size};
    const bool hasMoved = skinKey != m_skinKey;
    if (hasMoved)
        drawSkin(recorder, uniforms, skinKey);
    if (hasMoved || hasNewMarks)
        drawMarks(recorder, withSkin);
    m_marksKey = std::move(marksKey);

    m_handles.upload(recorder, size, input.handles, view.pixelRatio);
    QRhiCommandBuffer& commands = recorder.beginDrawing(window);
    recorder.usePipeline({.vertex = "overlay/compose.vert", .fragment = "overlay/compose.frag"},
                         withSkin + Bindings{sampled(own1Slot, picture, Sampling::Linear),
                                             sampled(own2Slot, *m_marks, Sampling::Nearest)});
    commands.draw(3);
    m_handles.draw(recorder, commands);
    recorder.endDrawing();
}

} // namespace coif

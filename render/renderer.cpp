#include "render/renderer.h"

#include "core/groom/grown/band_meshes.h"
#include "core/groom/grown/geometry.h"
#include "core/io/pictures/float_picture.h"
#include "render/common/sequence.h"
#include "render/grooms/upload_runs.h"

#include <QFloat16>

#include <cstring>

namespace coif {
namespace {

/// How far moving hair is expected to stray from rest, as a share of its length. Beyond, it is unshadowed.
constexpr float swayShare = 0.35f;

static_assert(uint32_t(View::Detail) == glsl::detailView && uint32_t(View::Mask) == glsl::maskView);

template <class T>
void appendBytes(QByteArray& bytes, const T& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <class T>
std::vector<T> valuesOf(const QByteArray& bytes) {
    const auto* first = reinterpret_cast<const T*>(bytes.constData());
    return {first, first + bytes.size() / sizeof(T)};
}

std::optional<Color> meshColorUnder(const GrownGroom& groom, const GrownScene& scene) {
    const auto own = std::ranges::find(scene.meshes, groom.ground, &PlacedMesh::entity);
    return own == scene.meshes.end() ? std::nullopt : own->component.color;
}

/// The share of the strands whose points fit in one buffer, which on lavapipe holds only eight million.
float shareThatDeviceHolds(const GpuGrooms& grooms, const Device& device) {
    std::size_t bytes = 0;
    for (const auto& [id, groom] : grooms) {
        if (groom.grown().fields.visible)
            bytes += groom.grown().strandCount() * groom.pointsPerStrand() * sizeof(vec4);
    }
    // With room for the padding, and for the small grooms, which are not thinned.
    const float share = float(device.largestBufferBytes()) / float(std::max<std::size_t>(bytes, 1));
    return share < 1.02f ? 0.9f * share : 1;
}

/// The bounds that the hair's shadow maps cover. Grooms out of view are left out, to keep the maps'
/// resolution for those in view.
Bounds shadowedBounds(const DrawnHair& hair, const FrameSettings& settings, bool hasMoved) {
    const float aspect = float(settings.pictureSize.width()) / float(settings.pictureSize.height());
    Bounds all;
    Bounds seen;
    for (const DrawnGroom& drawn : hair.grooms) {
        const float sway =
            hasMoved && drawn.groom.grown().fields.simulate ? swayShare * drawn.groom.longestGuide() : 0;
        const Bounds bounds = drawn.groom.bounds().expanded(sway).transformed(drawn.draw.toWorld);
        all.add(bounds);
        // Twice as large, since a groom just outside the picture still casts its shadow into it.
        if (maySee(settings.camera, aspect, bounds.expanded(bounds.radius())))
            seen.add(bounds);
    }
    return seen.isEmpty() ? all : seen;
}

/// The longest side of the bounds, in the picture.
float pixelsAcross(const Bounds& bounds, const FrameSettings& settings) {
    if (bounds.isEmpty())
        return 0;
    const float distance = std::max(glm::distance(settings.camera.eye, bounds.centre()), 1e-6f);
    return float(settings.pictureSize.height()) * bounds.longestSide() /
           (2 * distance * std::tan(0.5f * glm::radians(settings.camera.fovDegrees)));
}

} // namespace

Renderer::Renderer(Device& device) : m_device(device) {
    // The slowest to compile of those that a first frame needs. A software device compiles at the first
    // dispatch.
    if (!device.isSoftware())
        device.expect({"follow/grown.comp", "shading/physical.comp", "stage/light.comp", "tiles/raster.comp",
                       "tiles/raster_fine.comp", "tiles/scout.comp", "follow/clumps.comp",
                       "resolve/resolve_half.comp", "tiles/fill.comp", "tiles/count.comp",
                       "tiles/recount.comp", "shadow/front.comp", "shadow/layers.comp",
                       "shadow/gather.comp"});
}

void Renderer::setScene(std::shared_ptr<const GrownScene> scene) {
    if (scene == m_scene)
        return;
    m_scene = std::move(scene);
    m_sceneBounds = m_scene->bounds();
    m_isUploaded = false;
}

void Renderer::seek(double seconds) {
    // A time that has been through a command comes back rounded, so a tiny difference does not count as a
    // jump.
    if (std::abs(seconds - m_playhead) > keySpacingSeconds)
        m_simulation.forgetMoves();
    m_isUploaded &= seconds == m_playhead;
    m_playhead = seconds;
}

void Renderer::setHeld(const std::optional<HeldEntity>& held) {
    m_isUploaded &= held == m_held;
    m_held = held;
}

void Renderer::uploadScene(Recorder& recorder) {
    if (m_isUploaded)
        return;
    m_moment = sceneAt(*m_scene, m_playhead, m_held);
    addCardMeshes(m_moment);
    addBandMeshes(m_moment);
    m_cardFollow.forgetAllBut(m_moment.meshes);
    std::erase_if(m_grooms, [&](const auto& entry) {
        return std::ranges::count(m_moment.grooms, entry.first, &GrownGroom::id) == 0;
    });
    for (const GrownGroom& grown : m_moment.grooms)
        m_grooms[grown.id].update(recorder, grown, meshColorUnder(grown, m_moment));
    m_coarseMeshes.forgetAllBut(m_moment.meshes);
    m_sky.update(recorder, m_moment.sky);
    if (std::ranges::any_of(m_moment.meshes,
                            [](const PlacedMesh& placed) { return bool(placed.deformation); }))
        recorder.beginPass(Pass::Skinning);
    m_skinning.pose(recorder, m_moment, m_grooms);
    ++m_hairRevision;
    m_isUploaded = true;
}

PosedScene Renderer::posedScene() const {
    return {*m_scene, m_moment, std::bind_front(&Skinning::meshOf, &m_skinning)};
}

void Renderer::play(double seconds) {
    const double next = playheadAfter(*m_scene, m_playhead, seconds);
    if (jumpsBetween(*m_scene, m_playhead, next))
        m_simulation.forgetMoves();
    m_isUploaded &= next == m_playhead || !isAnimated(m_scene->document);
    m_playhead = next;
}

void Renderer::simulate(Recorder& recorder, double seconds, const std::set<GroomId>& leftOut) {
    const bool plays = m_isPlaying && timelineLength(*m_scene) > 0;
    if (plays && seconds > Simulation::longestFrameSeconds) {
        // After a hitch the timeline skips ahead to keep up with the clock, and the hair is moved with it,
        // unsimulated.
        play(seconds - Simulation::longestFrameSeconds);
        m_simulation.forgetMoves();
        seconds = Simulation::longestFrameSeconds;
    }
    do {
        // Each tick gets the pose of its own time, so the motion is the same at any frame rate.
        const double tick = Simulation::tickSeconds;
        const double step =
            plays ? std::min(seconds, tick - std::fmod(m_simulation.seconds() + 1e-8, tick) + 1e-8) : seconds;
        if (plays)
            play(step);
        uploadScene(recorder);
        recorder.beginPass(Pass::Simulation);
        if (m_simulation.advance(recorder, m_grooms, posedScene(), step, leftOut))
            ++m_hairRevision;
        seconds -= step;
    } while (seconds > 1e-9);
}

bool Renderer::wouldMoveHair(Recorder& recorder) {
    uploadScene(recorder);
    return m_simulation.wouldMoveHair(m_grooms, posedScene());
}

Raster Renderer::resolved(Raster raster) const {
    if (raster != Raster::Auto)
        return raster;
    return m_tilesCompile ? Raster::Compute : Raster::Ribbons;
}

glsl::FrameData Renderer::makeFrame(const FrameSettings& settings) {
    const QRect region = settings.region.isNull() ? QRect({0, 0}, settings.pictureSize) : settings.region;
    const vec2 pictureSize(settings.pictureSize.width(), settings.pictureSize.height());
    const ivec2 size(region.width(), region.height());
    if (!m_resolve.hasHistory())
        m_frameCount = 0;
    const int index = settings.sample.value_or(int(m_frameCount % 8));
    // The first sample is centred; in motion the jitter is small, since little history is there to hide it.
    const vec2 jitter = (glm::fract(vec2(radicalInverse(index, 2), radicalInverse(index, 3)) + 0.5f) - 0.5f) *
                        (settings.sample ? 1.0f : 0.7f);
    const float distance = glm::distance(settings.camera.eye, settings.camera.target);
    const glsl::FrameData data{.worldToView = worldToView(settings.camera),
                               .eye = settings.camera.eye,
                               .focal = 0.5f * pictureSize.y /
                                        std::tan(0.5f * glm::radians(settings.camera.fovDegrees)),
                               .centre = 0.5f * pictureSize - vec2(region.x(), region.y()) + jitter,
                               .size = size,
                               .tiles = (size + glsl::tileSize - 1) / glsl::tileSize,
                               .near = std::clamp(0.02f * distance, 0.001f, 0.02f),
                               .clipYSign = m_device.clipYSign(),
                               .jitter = jitter,
                               .pictureSize = pictureSize,
                               .noiseIndex = settings.sample ? uint32_t(*settings.sample) : m_frameCount,
                               // A progressive render uses a narrower filter, since its jitter adds a pixel's
                               // width of filtering.
                               .filterWidth = settings.sample ? 0.6f : 1.0f,
                               .skyBlur = 1 / (1 + 0.15f * float(settings.sample.value_or(0))),
                               .exposure = std::exp2(m_moment.environment.exposure),
                               .view = uint32_t(settings.view),
                               .hidesSky = settings.hidesSky ? 1.0f : 0.0f};
    ++m_frameCount;
    return data;
}

Bindings Renderer::drawShadows(Recorder& recorder, const FrameSettings& settings, const DrawnHair& hair,
                               std::span<const DrawnMesh> meshes, bool hairChanged) {
    const Bounds hairBounds = shadowedBounds(hair, settings, m_simulation.hasMoved());
    Bounds meshBounds;
    QByteArray meshKey;
    for (const auto& [placed, mesh, coarse] : meshes) {
        if (placed.component.castShadows) {
            meshBounds.add(placed.bounds());
            appendBytes(meshKey, placed.toWorld);
            appendBytes(meshKey, mesh.serial());
            appendBytes(meshKey, coarse ? coarse->indices->globalResourceId() : 0);
        }
    }

    const ShadowSides sides = shadowSides(settings.shadowAtlas.sunSide, pixelsAcross(hairBounds, settings),
                                          settings.sample.has_value());
    const auto [lightData, hairLayout, meshLayout] =
        makeFrameLights(m_moment.environment, m_sky.light(), hairBounds, meshBounds, sides, settings.sample);
    const Uniforms lightUniforms = recorder.uniforms(lightData);
    QByteArray hairKey(1, char(settings.sample.has_value()));
    for (const glsl::LightView& view : std::span(lightData.views, lightData.viewCount)) {
        appendBytes(meshKey, view.meshes);
        appendBytes(hairKey, view.hair);
    }
    if (meshKey != std::exchange(m_meshShadowKey, {}))
        m_shadows.drawMeshes(recorder, lightData, meshLayout, meshes);
    m_meshShadowKey = meshKey;
    if (hairKey != std::exchange(m_hairShadowKey, {}) || hairChanged)
        m_shadows.drawHair(recorder, lightUniforms, hairLayout, hair, hairBounds, settings.sample);
    m_hairShadowKey = hairKey;
    return m_shadows.lookupBindings(m_device, lightUniforms);
}

HairLayer Renderer::drawHair(Recorder& recorder, const FrameView& view, const DrawnHair& hair,
                             std::span<const DrawnMesh> cards, const Bindings& shadows, Raster raster) {
    if (View(view.data.view) == View::Overdraw)
        return m_overdraw.draw(recorder, view, hair, cards, m_stage);
    if (hair.grooms.empty())
        return {};
    m_shading.prepare(m_device, hair);
    if (raster == Raster::Compute) {
        recorder.beginPass(Pass::Binning);
        m_tiles.bin(recorder, view, hair, m_stage, m_shading);
    }
    recorder.beginPass(Pass::Shading);
    if (raster == Raster::Ribbons)
        m_shading.markAllVisible(recorder, hair);
    m_shading.shade(recorder, view, shadows, hair);
    recorder.beginPass(Pass::Raster);
    return raster == Raster::Compute ? m_tiles.draw(recorder, view, hair, m_stage, m_shading)
                                     : m_ribbons.draw(recorder, view, hair, m_stage, m_shading);
}

std::size_t Renderer::draw(Recorder& recorder, const FrameSettings& settings) {
    uploadScene(recorder);
    glsl::FrameData frame = makeFrame(settings);
    std::vector<DrawnMesh> meshes;
    for (const PlacedMesh& placed : m_moment.meshes) {
        if (placed.component.visible && !placed.cards)
            meshes.push_back({placed, m_skinning.meshOf(placed.entity),
                              settings.sample ? nullptr : m_coarseMeshes.choose(recorder, placed, frame)});
    }

    recorder.beginPass(Pass::Follow);
    m_simulation.setViewpoint(settings.sample ? std::nullopt
                                              : std::optional(Viewpoint{frame.eye, frame.focal}));
    m_simulation.placeObstacles(recorder, m_grooms, posedScene(), settings.leftOut);
    m_skinning.attachStrands(recorder, m_grooms, settings.leftOut);
    // Cards hide nothing from the count of their own overdraw.
    std::vector<DrawnMesh> cards;
    for (const PlacedMesh& placed : m_moment.meshes) {
        if (!placed.cards)
            continue;
        const GpuMesh& rest = m_skinning.meshOf(placed.entity);
        const GpuMesh* posed =
            m_cardFollow.pose(recorder, placed.cards, rest, m_grooms.at(placed.cards->groom), m_hairRevision);
        (settings.view == View::Overdraw ? cards : meshes).push_back({placed, posed ? *posed : rest});
    }
    const float share = std::min(settings.strandShare, shareThatDeviceHolds(m_grooms, m_device));
    const DrawnHair hair = m_follow.follow(
        recorder,
        planHair(m_grooms, frame,
                 {settings.sample, share, settings.leftOut, m_device.largestBufferBytes() / sizeof(vec4)}),
        settings.view, m_hairRevision,
        !m_simulation.hasMoved() ? StrandLengths::Free
                                 : (settings.sample ? StrandLengths::Exact : StrandLengths::Close));
    frame.hairTravels = m_follow.hasChanged() && !settings.sample ? 1 : 0;
    const FrameView view{frame, recorder.uniforms(frame), settings.sample.has_value()};

    recorder.beginPass(Pass::Shadow);
    const bool showsStrands = settings.view != View::Guides && settings.view != View::Roots;
    const Bindings shadows =
        drawShadows(recorder, settings, showsStrands ? hair : DrawnHair(), meshes, m_follow.hasChanged());

    recorder.beginPass(Pass::Stage);
    m_stage.draw(recorder, view, m_moment, m_sceneBounds, meshes, shadows, m_sky.texture());
    try {
        m_hairLayer = drawHair(recorder, view, hair, cards, shadows, resolved(settings.raster));
    } catch (const ShaderError&) {
        // The tile shaders are the likeliest to fail in a driver's compiler, so fall back to ribbons.
        if (settings.raster != Raster::Auto || !std::exchange(m_tilesCompile, false))
            throw;
        m_hairLayer = drawHair(recorder, view, hair, cards, shadows, Raster::Ribbons);
    }
    recorder.beginPass(Pass::Resolve);
    m_resolve.draw(recorder, view, m_stage, m_hairLayer,
                   settings.sample ? nullptr : m_meshTravel.draw(recorder, view, meshes, m_stage),
                   settings.sample);
    m_hidSky = settings.hidesSky;

    std::size_t strands = 0;
    m_drawnCounts.clear();
    for (const DrawnGroom& drawn : hair.grooms) {
        DrawnCount& count = m_drawnCounts[drawn.groom.grown().id];
        count.strands += drawn.draw.strandsDrawn;
        count.points += drawn.points();
        strands += drawn.draw.strandsDrawn;
    }
    return strands;
}

QByteArray Renderer::readBack(QRhiBuffer& buffer, std::size_t bytes) {
    QRhiReadbackResult result;
    Recorder recorder(m_device);
    recorder.updates().readBackBuffer(&buffer, 0, quint32(bytes), &result);
    recorder.finish();
    return result.data;
}

QByteArray Renderer::readBack(QRhiTexture& texture) {
    QRhiReadbackResult result;
    Recorder recorder(m_device);
    recorder.updates().readBackTexture(&texture, &result);
    recorder.finish();
    return result.data;
}

ScenePose Renderer::pose() {
    Recorder recorder(m_device);
    uploadScene(recorder);
    recorder.finish();
    ScenePose pose{.seconds = m_simulation.seconds(), .playhead = m_playhead};
    for (const auto& [id, groom] : m_grooms) {
        const std::size_t points = groom.grown().geometry->guides->points.size();
        if (m_simulation.hasMoved() && groom.grown().fields.simulate && points > 0)
            pose.grooms[id] = valuesOf<GuideMotion>(readBack(groom.motion(), points * sizeof(GuideMotion)));
    }
    return pose;
}

void Renderer::setPose(const ScenePose& pose) {
    seek(pose.playhead);
    Recorder recorder(m_device);
    uploadScene(recorder);
    for (const auto& [id, groom] : m_grooms) {
        const auto found = pose.grooms.find(id);
        if (found != pose.grooms.end() && groom.grown().fields.simulate &&
            found->second.size() == groom.grown().geometry->guides->points.size())
            uploadRuns<GuideMotion>(recorder, groom.motion(), {{0, found->second}});
        else
            groom.putAtRest(recorder);
    }
    recorder.finish();
    m_simulation.setClock(pose.seconds, !pose.grooms.empty());
    ++m_hairRevision;
}

QImage Renderer::picture() {
    QRhiTexture* texture = m_resolve.picture();
    if (!texture)
        return {};
    const QByteArray bytes = readBack(*texture);
    const QSize size = texture->pixelSize();
    return QImage(reinterpret_cast<const uchar*>(bytes.constData()), size.width(), size.height(),
                  m_hidSky ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888)
        .convertToFormat(m_hidSky ? QImage::Format_ARGB32 : QImage::Format_RGB32);
}

QImage Renderer::radiance() {
    QRhiTexture* texture = m_resolve.radiance();
    if (!texture)
        return {};
    const QByteArray bytes = readBack(*texture);
    QImage picture = floatPicture(texture->pixelSize().width(), texture->pixelSize().height());
    if (texture->format() == QRhiTexture::RGBA16F)
        qFloatFromFloat16(reinterpret_cast<float*>(picture.bits()),
                          reinterpret_cast<const qfloat16*>(bytes.constData()),
                          std::min(bytes.size() / 2, picture.sizeInBytes() / 4));
    else
        std::memcpy(picture.bits(), bytes.constData(), std::min(bytes.size(), picture.sizeInBytes()));
    return picture;
}

vec4 Renderer::meanHair() {
    if (!m_hairLayer.radiance)
        return vec4(0);
    const auto pixels = valuesOf<std::array<qfloat16, 4>>(readBack(*m_hairLayer.radiance));
    glm::dvec4 sum(0);
    for (const auto& pixel : pixels)
        sum += glm::dvec4(float(pixel[0]), float(pixel[1]), float(pixel[2]), float(pixel[3]));
    return sum / double(pixels.size());
}

std::vector<uint32_t> Renderer::overdraw() {
    if (!m_overdraw.counts())
        return {};
    return valuesOf<uint32_t>(readBack(*m_overdraw.counts(), m_overdraw.pixelCount() * sizeof(uint32_t)));
}

std::vector<vec4> Renderer::drawnPoints() {
    const std::size_t count = m_follow.pointCount();
    return count > 0
               ? m_follow.withoutPadding(valuesOf<vec4>(readBack(*m_follow.points(), count * sizeof(vec4))))
               : std::vector<vec4>();
}

} // namespace coif

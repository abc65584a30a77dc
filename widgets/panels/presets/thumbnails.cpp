#include "widgets/panels/presets/thumbnails.h"

#include "core/commands/session.h"
#include "core/io/disk/files.h"
#include "core/io/pictures/picture_encoding.h"
#include "render/offscreen.h"
#include "widgets/model/requests/requests.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDebug>
#include <QDir>
#include <QDirListing>
#include <QStandardPaths>
#include <QThread>

namespace coif {
namespace {

constexpr int pictureSide = 176;
constexpr int unusedDaysKept = 30;
constexpr float furBallMetres = 0.2f;
constexpr vec3 thumbnailView{0.72f, 0.12f, 0.68f};

QString cacheFolder() {
    return qEnvironmentVariable("COIF_CACHE_DIR",
                                QStandardPaths::writableLocation(QStandardPaths::CacheLocation)) +
           "/thumbnails";
}

/// The cache key includes the program's build time, since another build may draw the same fields differently.
QString cachePath(const Preset& preset, const Gpu& gpu) {
    const qint64 built = QFileInfo(QCoreApplication::applicationFilePath()).lastModified().toSecsSinceEpoch();
    // A preset's paint and sculpt data and its linked grooms change only with the program or with the user's
    // preset file.
    const QFileInfo file(QDir(userPresetFolder()), preset.name + ".json");
    const QByteArray edition =
        preset.name.toUtf8() +
        QByteArray::number(file.exists() ? file.lastModified().toMSecsSinceEpoch() : 0);
    const QByteArray key = requests::spell(preset.fields) + edition + COIF_VERSION +
                           QByteArray::number(built) + (gpu.isSoftware() ? "draft" : "full");
    return cacheFolder() + '/' + QCryptographicHash::hash(key, QCryptographicHash::Sha1).toHex() + ".png";
}

/// A cache that cannot be written only costs time at the next start.
void store(const QString& path, const QImage& picture) {
    try {
        writeFileAtomically(path, InputFiles::none(), encodePicture(picture));
    } catch (const Error& error) {
        qDebug().noquote() << error.message();
    }
}

void removeStale(const QStringList& inUse) {
    const QDateTime oldest = QDateTime::currentDateTime().addDays(-unusedDaysKept);
    for (const auto& entry : QDirListing(cacheFolder(), {"*.png"})) {
        if (entry.fileInfo().lastModified() < oldest && !inUse.contains(entry.filePath()))
            QFile::remove(entry.filePath());
    }
}

bool isForHead(const Preset& preset) {
    return preset.fields.autoScalp || preset.paintAndSculpt.skin.head ||
           preset.category == PresetCategory::Face;
}

Document wearer(const Preset& preset) {
    Entity entity{.id = EntityId{1}, .name = "Model", .mesh = MeshComponent{}};
    if (!isForHead(preset)) {
        entity.mesh->source = BuiltInMesh::Sphere;
        entity.transform.scale = vec3(furBallMetres);
    }
    uint32_t nextId = 2;
    entity.grooms.push_back(
        {GroomId{nextId++}, preset.name, preset.name, preset.fields, preset.paintAndSculpt});
    for (const PresetGroom& linkedGroom : preset.linkedGrooms)
        entity.grooms.push_back({GroomId{nextId++}, linkedGroom.name, preset.name, linkedGroom.fields,
                                 linkedGroom.paintAndSculpt});
    return {.entities = {entity}, .environment = {.backdrop = true}, .nextId = nextId};
}

/// A coat is fitted to its animal by the command that applies it.
std::shared_ptr<const GrownScene> wolfWearing(const Preset& preset, const Progress& progress) {
    Session session;
    for (const Request& request :
         {requests::changeEnvironment({}, {.backdrop = true}),
          requests::createEntity({"Model", BuiltInMesh::Wolf}), requests::createGroom("Model", preset.name)})
        request.run(session, progress, {.grow = false});
    return session.grower().scene(session.document(), progress);
}

/// Every hairstyle is seen alike, from the crown to the collarbone, so that they can be compared.
Camera portrait(const GrownScene& scene, const Preset& preset) {
    if (preset.coat) {
        const bool isWhiskers = preset.coat->regions.area == CoatArea::Whiskers;
        const vec3 target = isWhiskers ? vec3(0, 0.78f, 0.62f) : vec3(0, 0.67f, 0.4f);
        return {target + (isWhiskers ? 0.7f : 1.45f) * glm::normalize(thumbnailView), target};
    }
    if (!isForHead(preset) || scene.meshes.empty())
        return framing(scene.bounds(), Camera{}.fovDegrees, 1, thumbnailView);
    if (preset.section == PresetSection::Colors) {
        // Only hair fills the picture, since the tile gives its colour and not its style.
        const vec3 hair(0, scene.meshes.front().mesh->bounds.max.y - 0.09f, -0.045f);
        return {hair + 0.25f * glm::normalize(vec3(1, 0.3f, -0.1f)), hair};
    }
    constexpr float belowCrownMetres = 0.14f;
    const float distanceMetres = preset.category == PresetCategory::Face ? 0.5f : 0.74f;
    const vec3 target(0, scene.meshes.front().mesh->bounds.max.y - belowCrownMetres, -0.005f);
    const vec3 view = preset.category == PresetCategory::Face ? vec3(0.3f, 0.05f, 0.95f) : thumbnailView;
    return {target + distanceMetres * glm::normalize(view), target};
}

} // namespace

Thumbnails::Thumbnails(const Gpu& gpu, QObject* parent) : QObject(parent), m_gpu(gpu) {}

Thumbnails::~Thumbnails() {
    delete m_job;
}

void Thumbnails::request(std::vector<Preset> presets) {
    m_pending = std::move(presets);
    if (m_job)
        m_job->cancel();
    else
        startPending();
}

void Thumbnails::startPending() {
    m_job.clear();
    if (!m_pending)
        return;
    const auto work = [this, presets = *std::exchange(m_pending, std::nullopt)](const Progress& progress) {
        produce(presets, progress);
        return Job::Continuation();
    };
    m_job = new Job({}, this, work, this);
    connect(m_job, &Job::failed, this, &Thumbnails::failed);
    connect(m_job, &Job::ended, this, &Thumbnails::startPending);
}

void Thumbnails::waitForTurn(const Progress& progress) const {
    for (progress.throwIfCancelled(); !m_mayRender; progress.throwIfCancelled())
        QThread::msleep(100);
}

void Thumbnails::produce(const std::vector<Preset>& presets, const Progress& progress) {
    QThread::currentThread()->setPriority(QThread::LowestPriority);
    std::vector<const Preset*> missing;
    QStringList paths;
    for (const Preset& preset : presets) {
        paths.append(cachePath(preset, m_gpu));
        if (const QImage picture(paths.last()); !picture.isNull())
            Q_EMIT ready(preset.name, picture);
        else
            missing.push_back(&preset);
    }
    removeStale(paths);
    // The user's own come first: one that was just saved should not wait for all the built-in ones.
    std::ranges::stable_partition(
        missing, [](const Preset* preset) { return preset->category == PresetCategory::User; });

    // A separate Grower, so that presets do not evict the user's grooms from the session's caches.
    Grower grower;
    std::optional<Offscreen> renderer;
    const Progress betweenSamples([&](const QString&, float) { waitForTurn(progress); });
    for (const Preset* preset : missing) {
        waitForTurn(progress);
        if (!renderer)
            renderer.emplace(m_gpu);
        const std::shared_ptr<const GrownScene> scene =
            preset->coat ? wolfWearing(*preset, progress) : grower.scene(wearer(*preset), progress);
        renderer->setScene(scene);
        const QImage picture = renderer->capture({.camera = portrait(*scene, *preset),
                                                  .size = {pictureSide, pictureSide},
                                                  .samples = m_gpu.isSoftware() ? 3 : 16,
                                                  .strandShare = m_gpu.isSoftware() ? 0.08f : 1},
                                                 betweenSamples);
        store(cachePath(*preset, m_gpu), picture);
        Q_EMIT ready(preset->name, picture);
    }
}

} // namespace coif

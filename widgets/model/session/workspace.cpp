#include "widgets/model/session/workspace.h"

#include <algorithm>

#include "core/base/spelling.h"
#include "core/model/mesh/rig.h"
#include "widgets/model/session/key_edits.h"

namespace coif {
namespace {

/// Each entity's mesh as it was read. The scene's copy of a mesh that plays a test move has that move's
/// skeleton and clip instead of its own.
auto importedMeshesIn(const GrownScene& scene, Grower& grower, const Progress& progress) {
    std::map<EntityId, std::shared_ptr<const ImportedMesh>> meshes;
    for (const PlacedMesh& placed : scene.meshes)
        meshes[placed.entity] = grower.mesh(placed.component.source, progress);
    return meshes;
}

} // namespace

Workspace::Workspace(Session& session) : m_session(session), m_scene(std::make_shared<GrownScene>()) {
    connect(&m_playback, &Playback::moved, this, [this] {
        if (updateShown())
            Q_EMIT shownMoved();
    });
    // The chosen map may be a named one that has been deleted, or that the newly selected groom lacks.
    connect(this, &Workspace::changed, this, [this] {
        const Groom* groom = selectedGroom();
        if (const MapId& map = m_toolbox.settings().map; groom && !groom->paintAndSculpt.has(map))
            m_toolbox.change([](ToolSettings& settings) { settings.map = MapKind::Density; });
        if (const QString& section = m_toolbox.settings().tie.section;
            !section.isEmpty() && !(groom && groom->paintAndSculpt.namedMap(section)))
            m_toolbox.change([](ToolSettings& settings) { settings.tie.section.clear(); });
    });
    refresh();
}

Workspace::~Workspace() {
    stopJobs();
}

const GrownGroom* Workspace::grown(GroomId groom) const {
    const auto found = std::ranges::find(m_scene->grooms, groom, &GrownGroom::id);
    return found == m_scene->grooms.end() ? nullptr : &*found;
}

const ImportedMesh* Workspace::importedMesh(EntityId entity) const {
    const auto found = m_meshes.find(entity);
    return found == m_meshes.end() ? nullptr : found->second.get();
}

QStringList Workspace::clipsOf(EntityId entity) const {
    const ImportedMesh* mesh = importedMesh(entity);
    return mesh && mesh->rig ? namesOf(mesh->rig->clips) : QStringList();
}

const Entity* Workspace::selectedEntity() const {
    return m_selection.entity ? m_document.find(*m_selection.entity) : nullptr;
}

const Groom* Workspace::selectedGroom() const {
    if (!m_selection.groom)
        return nullptr;
    return &*std::ranges::find(selectedEntity()->grooms, *m_selection.groom, &Groom::id);
}

const Entity* Workspace::shownEntity() const {
    return m_selection.entity ? m_shown.find(*m_selection.entity) : nullptr;
}

const Groom* Workspace::shownGroom() const {
    return m_selection.groom ? &*std::ranges::find(shownEntity()->grooms, *m_selection.groom, &Groom::id)
                             : nullptr;
}

void Workspace::onShown(QObject* receiver, const std::function<void()>& show) const {
    connect(this, &Workspace::changed, receiver, show);
    connect(this, &Workspace::shownMoved, receiver, show);
}

bool Workspace::updateShown() {
    Document shown = keyedAt(m_document, m_playback.seconds());
    for (Entity& entity : shown.entities) {
        if (m_playback.held() && m_playback.held()->entity == entity.id)
            entity.transform = m_playback.held()->transform;
    }
    return std::exchange(m_shown, std::move(shown)) != m_shown;
}

GroomName Workspace::selectedName() const {
    const Entity* entity = selectedEntity();
    const Groom* groom = selectedGroom();
    return {entity ? entity->name : QString(), groom ? groom->name : QString()};
}

Selection Workspace::repaired(Selection selection) const {
    const Entity* entity = selection.entity ? m_document.find(*selection.entity) : nullptr;
    if (!entity) {
        if (m_document.entities.empty())
            return {};
        const auto groomed =
            std::ranges::find_if(m_document.entities, [](const Entity& e) { return !e.grooms.empty(); });
        entity = groomed != m_document.entities.end() ? &*groomed : &m_document.entities.front();
    }
    if (entity->grooms.empty())
        return {entity->id, std::nullopt};
    const bool hasGroom = selection.groom && std::ranges::count(entity->grooms, *selection.groom, &Groom::id);
    return {entity->id, hasGroom ? *selection.groom : entity->grooms.front().id};
}

void Workspace::select(Selection selection) {
    selection = repaired(selection);
    if (std::exchange(m_selection, selection) != selection)
        Q_EMIT changed();
}

void Workspace::select(const GroomName& name) {
    const Entity* entity = m_document.find(name.entity);
    if (!entity)
        return;
    const auto groom = std::ranges::find(entity->grooms, name.groom, &Groom::name);
    select(Selection{entity->id, groom != entity->grooms.end() ? std::optional(groom->id) : std::nullopt});
}

void Workspace::setSolo(bool isSolo) {
    if (std::exchange(m_isSolo, isSolo) != isSolo)
        Q_EMIT changed();
}

void Workspace::editEnvironment(std::function<void(Environment&)> change) {
    m_queue.editWith([this, makeChange = std::move(change)](EditTurn& turn) {
        const float windBefore = m_document.environment.windSpeed;
        Environment wanted = m_shown.environment;
        makeChange(wanted);
        showEnvironmentAs(turn, std::move(wanted));
        if (m_document.environment.windSpeed > windBefore)
            Q_EMIT windRaised();
    });
}

Job* Workspace::start(const QString& title, QObject* receiver, Job::Work work) {
    auto* job = new Job(title, receiver, std::move(work), this);
    connect(job, &Job::failed, this, [this](const QString& message) { announce(Severity::Error, message); });
    Q_EMIT jobStarted(job);
    return job;
}

const Job* Workspace::unfinishedJob() const {
    const QList<Job*> jobs = findChildren<Job*>(Qt::FindDirectChildrenOnly);
    const auto found =
        std::ranges::find_if(jobs, [this](const Job* job) { return job != m_growth && job->isRunning(); });
    return found == jobs.end() ? nullptr : *found;
}

void Workspace::stopJobs() {
    const QList<Job*> jobs = findChildren<Job*>(Qt::FindDirectChildrenOnly);
    std::ranges::for_each(jobs, &Job::cancel);
    qDeleteAll(jobs);
}

void Workspace::refresh() {
    if (Document latest = m_session.document(); latest != m_document) {
        m_document = std::move(latest);
        ++m_revision;
    }
    m_selection = repaired(m_selection);
    updateShown();
    grow();
    Q_EMIT changed();
}

void Workspace::reloadFiles() {
    ++m_revision;
    grow();
}

void Workspace::restart() {
    m_selection = {};
    m_isSolo = false;
    m_toolbox.change([](ToolSettings& settings) {
        settings.mode = ToolMode::View;
        settings.chosenLayers.clear();
        settings.guideSelections.clear();
    });
    refresh();
    frameWhenGrown();
    Q_EMIT restarted();
}

void Workspace::frameWhenGrown() {
    m_revisionToFrame = ++m_revision;
    grow();
}

void Workspace::announce(Severity severity, const QString& message) {
    if (!message.isEmpty())
        Q_EMIT announced(severity, message);
}

void Workspace::grow() {
    if (m_growingRevision == m_revision)
        return;
    if (m_growth) {
        // In a drag every growth is outdated before it ends, and cancelling each would show nothing.
        if (!m_queue.isMidStep())
            m_growth->cancel();
        return;
    }
    m_growingRevision = m_revision;
    m_growth = start(tr("Growing"), this,
                     [this, snapshot = m_document, revision = m_revision](const Progress& progress) {
                         const auto grownScene = m_session.grower().scene(snapshot, progress);
                         return [this, revision, grownScene,
                                 meshes = importedMeshesIn(*grownScene, m_session.grower(), progress)] {
                             m_scene = grownScene;
                             m_meshes = meshes;
                             m_grownRevision = revision;
                             Q_EMIT sceneGrown();
                             if (m_revisionToFrame && revision >= *m_revisionToFrame) {
                                 m_revisionToFrame.reset();
                                 Q_EMIT framingWanted();
                             }
                         };
                     });
    connect(m_growth, &Job::ended, this, [this] {
        if (m_growth->isCancelled() && m_growingRevision == m_revision && m_grownRevision != m_revision)
            announce(Severity::Warning, tr("Growth was cancelled, so the view does not show your last edit. "
                                           "Undo it, or edit again to regrow."));
        m_growth.clear();
        grow();
    });
}

} // namespace coif

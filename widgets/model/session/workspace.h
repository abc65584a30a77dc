#pragma once

#include "widgets/model/requests/requests.h"
#include "widgets/model/session/edit_queue.h"
#include "widgets/model/session/job.h"
#include "widgets/model/session/playback.h"
#include "widgets/model/session/toolbox.h"

#include <QPointer>

#include <map>

namespace coif {

enum class Severity { Done, Note, Warning, Error };

/// A groom is selected whenever the selected entity has any.
struct Selection {
    std::optional<EntityId> entity;
    std::optional<GroomId> groom;

    bool operator==(const Selection&) const = default;
};

/// The Session as the UI thread sees it: a snapshot of the document, the selection, the latest grown scene
/// and the work in the background.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(Session& session);
    ~Workspace() override;

    Session& session() const { return m_session; }
    /// Every change to the document goes through this queue.
    EditQueue& queue() { return m_queue; }
    Toolbox& toolbox() { return m_toolbox; }
    const Toolbox& toolbox() const { return m_toolbox; }
    Playback& playback() { return m_playback; }
    const Playback& playback() const { return m_playback; }
    /// References into it last until the next edit.
    const Document& document() const { return m_document; }
    /// The document as the playhead shows it: keyed fields have their values there, and an entity that is
    /// being dragged is where it is held. References into it last until `changed` or `shownMoved`.
    const Document& shown() const { return m_shown; }
    /// Calls `show` whenever shown() or the selection may have changed.
    void onShown(QObject* receiver, const std::function<void()>& show) const;
    /// Lags the document while growth runs. Never null.
    std::shared_ptr<const GrownScene> scene() const { return m_scene; }
    bool isGrowing() const { return !m_growth.isNull(); }
    /// Null until the groom has grown.
    const GrownGroom* grown(GroomId groom) const;
    /// The mesh of scene(), with all else that its file holds. Null until it has loaded.
    const ImportedMesh* importedMesh(EntityId entity) const;
    /// The names of the animation clips in the entity's mesh file, once that has loaded.
    QStringList clipsOf(EntityId entity) const;

    const Entity* selectedEntity() const;
    const Groom* selectedGroom() const;
    /// The selected entity and groom as they are in shown().
    const Entity* shownEntity() const;
    const Groom* shownGroom() const;
    /// With empty names for what is not selected.
    GroomName selectedName() const;
    Selection selection() const { return m_selection; }
    void select(Selection selection);
    void select(const GroomName& name);
    /// While solo is on, the viewport draws only the selected groom, whichever that is.
    void setSolo(bool isSolo);
    bool isSolo() const { return m_isSolo; }
    std::optional<GroomId> soloGroom() const { return m_isSolo ? m_selection.groom : std::nullopt; }

    /// Queues a change to the environment as shown. A change to a keyed field sets a key. `change` may be
    /// called later, so it must not refer to the caller's locals.
    void editEnvironment(std::function<void(Environment&)> change);

    /// Work that the status line shows, and whose failure is announced. It changes the document only through
    /// the queue.
    Job* start(const QString& title, QObject* receiver, Job::Work work);
    /// A running background job, or null. Growth does not count, since cancelling it loses nothing.
    const Job* unfinishedJob() const;
    /// Cancels all work in the background and waits for it.
    void stopJobs();

    /// Takes a new snapshot of the Session's document, regrows if needed, and emits `changed`.
    void refresh();
    /// Reads again the files that have changed on disk.
    void reloadFiles();
    /// Asks for the view to be framed once the present document has grown.
    void frameWhenGrown();
    void announce(Severity severity, const QString& message);

Q_SIGNALS:
    /// The document, the selection, the history or the project's path may have changed.
    void changed();
    /// Only shown() has changed, because the playhead or a dragged entity moved.
    void shownMoved();
    void edited();
    void restarted();
    void windRaised();
    void sceneGrown();
    void framingWanted();
    void jobStarted(coif::Job* job);
    void announced(coif::Severity severity, const QString& message);

private:
    friend class EditQueue;

    /// Resets the selection and the tools after the Session has switched to another project.
    void restart();
    Selection repaired(Selection selection) const;
    void grow();
    /// Returns whether shown() changed.
    bool updateShown();

    Session& m_session;
    Document m_document;
    Document m_shown;
    Selection m_selection;
    bool m_isSolo = false;
    Toolbox m_toolbox;
    EditQueue m_queue{*this};
    Playback m_playback{*this};

    std::shared_ptr<const GrownScene> m_scene;
    std::map<EntityId, std::shared_ptr<const ImportedMesh>> m_meshes;
    QPointer<Job> m_growth;
    uint64_t m_revision = 0;
    uint64_t m_growingRevision = 0;
    uint64_t m_grownRevision = 0;
    std::optional<uint64_t> m_revisionToFrame;
};

} // namespace coif

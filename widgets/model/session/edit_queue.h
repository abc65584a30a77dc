#pragma once

#include "widgets/common/gesture.h"
#include "widgets/model/requests/requests.h"
#include "widgets/model/session/job.h"

#include <QPointer>

#include <deque>
#include <span>

namespace coif {

class Workspace;

/// How a request relates to those that its drag has made before.
enum class StrokePart {
    Next,  ///< It goes on from them.
    Whole, ///< It takes their place.
};

/// Permission to change the document on the UI thread, valid while its step is at the front of the queue.
class EditTurn {
public:
    EditTurn(const EditTurn&) = delete;
    EditTurn& operator=(const EditTurn&) = delete;

    Workspace& workspace() const { return m_workspace; }
    /// Runs a command that needs no grown hair, then refreshes the workspace. A refused command throws, and
    /// the queue announces the error.
    Reply apply(const Request& request);
    void applyAll(std::span<const Request> requests);

private:
    friend class EditQueue;
    EditTurn(Workspace& workspace, uint64_t step) : m_workspace(workspace), m_step(step) {}

    Workspace& m_workspace;
    uint64_t m_step;
};

/// The one way in which the editor changes its document. Edits are made one at a time, in the order in which
/// they were asked for, and each call is one undo step unless a drag gathers several. A step that is refused,
/// cancelled or abandoned is taken back, and no other with it.
///
/// | Work                     | Runs                                            | Holds up later edits |
/// |--------------------------|-------------------------------------------------|----------------------|
/// | `edit`, `editWith`       | On the UI thread, at once if nothing is waiting | No                   |
/// | `run`, `addToStroke`     | On a worker, since it needs the grown hair      | Yes                  |
/// | `runSlow`, `start`       | On a worker, from a snapshot                    | Only as it lands     |
///
/// A function that is passed in may be called later, so it must not refer to the caller's locals.
class EditQueue : public QObject {
    Q_OBJECT

public:
    using Edits = std::function<void(EditTurn&)>;
    using OnReply = std::function<void(const Reply&)>;

    explicit EditQueue(Workspace& workspace) : m_workspace(workspace) {}

    /// From `Began` to its end, a drag gathers `edit`, `editWith` and `addToStroke` into one undo step. Other
    /// steps wait until it has ended.
    void track(Gesture gesture);

    /// `done` is called unless the request is refused.
    void edit(const Request& request, OnReply done = {});
    void editWith(Edits edits);

    /// Runs the requests on a worker as one undo step. Calls `done` if none is refused.
    void run(const std::vector<Request>& requests, std::function<void()> done = {});
    /// Adds to the current drag. `makeRequest` is called only when its turn comes, so the request can include
    /// all input up to then. After a refusal, the stroke so far stays and the rest is skipped.
    void addToStroke(std::function<Request()> makeRequest, StrokePart part = StrokePart::Next);

    /// Runs a SlowEdit, such as Settle, in the background. The edit counts as pending from this call on:
    /// `whenIdle` waits for it, undo cancels it, and the next slow edit starts from its result.
    void runSlow(const Request& request, OnReply done);
    /// For a command with a job of its own, such as an export. It sees the edits that came before it.
    Job* start(const QString& title, QObject* receiver, const Request& request, OnReply done);
    /// Call from a job's thread. Runs a command as a script would, and waits for a turn in the queue only to
    /// commit an edit.
    Reply runFromJob(const Request& request, const Progress& progress, bool grows = true);

    /// Both do nothing during a drag.
    void undo();
    void redo();

    /// Switches projects: `replace` loads the new one into the session. Edits and jobs that are still pending
    /// for the old project are dropped.
    void startOver(Edits replace);
    /// Marks a job that will change the document, so that switching projects cancels it. Returns `job`.
    Job* tieToProject(Job* job);
    void cancelProjectJobs();

    /// Calls `action` once the queue is not busy, which may be at once, unless `receiver` is deleted first.
    /// The action is meant for the present project: if another is started first, `dropped` is called instead.
    void whenIdle(QObject* receiver, std::function<void()> action, std::function<void()> dropped = {});
    /// Marks a job that writes the project to a file, as a save or an export does, and returns it.
    Job* keepProjectOpenDuring(Job* job);
    /// Stops the exports among them. A save always finishes.
    void cancelWritingJobs();
    /// As `whenIdle`, for an action that may close the project. It also waits for the jobs that keep it open.
    void whenProjectMayClose(QObject* receiver, const std::function<void()>& action);
    /// Whether an edit that was asked for has yet to be made.
    bool isBusy() const { return m_isHeld || m_isProceeding || m_slowJob; }
    /// Whether the document is about to change again.
    bool isMidStep() const { return m_isHeld || m_isProceeding || m_drag; }

private:
    struct Step;
    using Task = std::function<void(const std::shared_ptr<Step>&)>;
    struct Step {
        uint64_t id = 0; ///< The gesture id under which History groups the step's edits.
        bool isDrag = false;
        bool isStroke = false;
        bool isStopped = false; ///< Its remaining edits are skipped.
        std::deque<Task> tasks;
    };
    struct WaitingSlowEdit {
        Request request;
        OnReply done;
    };
    struct IdleAction {
        QPointer<QObject> receiver;
        std::function<void()> action;
        std::function<void()> dropped;
    };

    std::shared_ptr<Step> newStep();
    void addTask(const std::shared_ptr<Step>& step, Task task);
    void proceed();
    void runIdleActions();
    void performEdits(const Step& step, const Edits& edits);
    /// Holds the queue until the job has ended.
    void performOnWorker(const std::shared_ptr<Step>& step, Job::Work work);
    /// For a job's own thread: waits for a turn, and holds the queue during `work`.
    void takeTurn(const Progress& progress, const std::function<void()>& work);
    Job::Continuation replying(const Reply& reply, const OnReply& done);
    void startNextSlowEdit();
    bool cancelLatestSlowEdit();
    void takeBack(const Step& step);
    void catchUp();

    Workspace& m_workspace;
    std::deque<std::shared_ptr<Step>> m_steps;
    std::shared_ptr<Step> m_drag; ///< The step that is still gathering edits.
    uint64_t m_stepCount = 0;
    bool m_isProceeding = false;
    bool m_isHeld = false; ///< A worker has the turn.
    /// A job has committed an edit that the workspace does not show yet. This lets a long script refresh the
    /// interface once, not after each line.
    bool m_isWorkspaceBehind = false;

    QPointer<Job> m_slowJob;
    std::deque<WaitingSlowEdit> m_waitingSlowEdits;
    Document m_beforeSlowEdit; ///< The document when the latest slow edit was requested or started.
    QList<QPointer<Job>> m_projectJobs;
    QList<Job*> m_writingJobs; ///< Those that keep the project open.
    std::deque<IdleAction> m_idleActions;
    bool m_isInIdleAction = false;
};

} // namespace coif

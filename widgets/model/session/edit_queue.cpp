#include "widgets/model/session/edit_queue.h"

#include "core/growth/grower.h"
#include "widgets/model/session/workspace.h"

#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QSemaphore>
#include <nlohmann/json.hpp>

#include <chrono>
#include <utility>

namespace coif {

Reply EditTurn::apply(const Request& request) {
    Reply reply = request.run(m_workspace.session(), Progress(), {.gesture = m_step, .grow = false});
    Q_EMIT m_workspace.edited();
    m_workspace.announce(Severity::Warning, reply.warnings().join('\n'));
    m_workspace.refresh();
    return reply;
}

void EditTurn::applyAll(std::span<const Request> requests) {
    for (const Request& request : requests)
        apply(request);
}

std::shared_ptr<EditQueue::Step> EditQueue::newStep() {
    return m_steps.emplace_back(std::make_shared<Step>(Step{.id = ++m_stepCount}));
}

void EditQueue::addTask(const std::shared_ptr<Step>& step, Task task) {
    step->tasks.push_back(std::move(task));
    proceed();
}

void EditQueue::proceed() {
    // Not re-entrant: the running loop below picks up any steps that a task queues.
    if (m_isProceeding)
        return;
    {
        const QScopedValueRollback proceeding(m_isProceeding, true);
        while (!m_isHeld && !m_steps.empty()) {
            const std::shared_ptr<Step> step = m_steps.front();
            if (!step->tasks.empty()) {
                const Task task = std::move(step->tasks.front());
                step->tasks.pop_front();
                task(step);
            } else if (step == m_drag) {
                break;
            } else {
                m_steps.pop_front();
            }
        }
    }
    m_workspace.grow();
    runIdleActions();
}

void EditQueue::runIdleActions() {
    // An idle action may edit, which calls this again. The next action must wait until it returns.
    if (m_isInIdleAction)
        return;
    const QScopedValueRollback inAction(m_isInIdleAction, true);
    while (!isBusy() && !m_idleActions.empty()) {
        const IdleAction next = std::move(m_idleActions.front());
        m_idleActions.pop_front();
        catchUp();
        if (next.receiver)
            next.action();
    }
}

void EditQueue::whenIdle(QObject* receiver, std::function<void()> action, std::function<void()> dropped) {
    m_idleActions.push_back({receiver, std::move(action), std::move(dropped)});
    proceed();
}

Job* EditQueue::keepProjectOpenDuring(Job* job) {
    m_writingJobs.append(job);
    connect(job, &Job::ended, this, [this, job] { m_writingJobs.removeOne(job); });
    return job;
}

void EditQueue::cancelWritingJobs() {
    for (Job* job : std::as_const(m_writingJobs))
        job->cancel();
}

void EditQueue::whenProjectMayClose(QObject* receiver, const std::function<void()>& action) {
    whenIdle(receiver, [this, receiver, action] {
        if (m_writingJobs.isEmpty())
            action();
        else
            connect(m_writingJobs.first(), &Job::ended, receiver,
                    [this, receiver, action] { whenProjectMayClose(receiver, action); });
    });
}

void EditQueue::catchUp() {
    if (std::exchange(m_isWorkspaceBehind, false))
        m_workspace.refresh();
}

void EditQueue::takeBack(const Step& step) {
    m_workspace.session().takeBack(step.id);
    m_workspace.refresh();
}

void EditQueue::track(Gesture gesture) {
    const std::shared_ptr<Step> ended = std::exchange(m_drag, nullptr);
    if (gesture == Gesture::Began) {
        m_drag = newStep();
        m_drag->isDrag = true;
    } else if (ended && gesture == Gesture::Abandoned) {
        ended->isStopped = true;
        ended->tasks.emplace_back([this](const std::shared_ptr<Step>& step) { takeBack(*step); });
    } else if (ended && ended->isStroke) {
        // Emit `edited` only at the stroke's end: it hides the banner, which would move the viewport under
        // the brush.
        ended->tasks.emplace_back([this](const std::shared_ptr<Step>& step) {
            if (!step->isStopped && !m_drag)
                Q_EMIT m_workspace.edited();
        });
    }
    proceed();
}

void EditQueue::edit(const Request& request, OnReply done) {
    editWith([request, onReply = std::move(done)](EditTurn& turn) {
        const Reply reply = turn.apply(request);
        if (onReply)
            onReply(reply);
    });
}

void EditQueue::editWith(Edits edits) {
    addTask(m_drag ? m_drag : newStep(), [this, make = std::move(edits)](const std::shared_ptr<Step>& step) {
        performEdits(*step, make);
    });
}

void EditQueue::performEdits(const Step& step, const Edits& edits) {
    if (step.isStopped)
        return;
    catchUp();
    try {
        EditTurn turn(m_workspace, step.id);
        edits(turn);
    } catch (const std::exception&) {
        m_workspace.announce(Severity::Error, currentFailure());
        // A refused edit does not revert a drag, which continues from its last accepted value.
        if (!step.isDrag)
            m_workspace.session().takeBack(step.id);
        // Refreshing also resets the control that made the request to the document's value.
        m_workspace.refresh();
    }
}

void EditQueue::run(const std::vector<Request>& requests, std::function<void()> done) {
    const auto warnings = std::make_shared<QStringList>();
    const std::shared_ptr<Step> added = newStep();
    added->tasks.emplace_back([this, requests, warnings](const std::shared_ptr<Step>& step) {
        if (step->isStopped)
            return;
        performOnWorker(step, [requests, warnings, id = step->id,
                               &session = m_workspace.session()](const Progress& progress) {
            for (const Request& request : requests)
                *warnings += request.run(session, progress, {.gesture = id, .grow = false}).warnings();
            return Job::Continuation();
        });
    });
    addTask(added, [this, warnings, onDone = std::move(done)](const std::shared_ptr<Step>& step) {
        if (step->isStopped)
            return;
        Q_EMIT m_workspace.edited();
        if (onDone)
            onDone();
        m_workspace.announce(Severity::Warning, warnings->join('\n'));
    });
}

void EditQueue::addToStroke(std::function<Request()> makeRequest, StrokePart part) {
    if (!m_drag)
        return;
    m_drag->isStroke = true;
    addTask(m_drag, [this, part, make = std::move(makeRequest)](const std::shared_ptr<Step>& step) {
        if (step->isStopped)
            return;
        performOnWorker(step, [request = make(), part, id = step->id,
                               &session = m_workspace.session()](const Progress& progress) {
            if (part == StrokePart::Whole)
                session.takeBack(id);
            request.run(session, progress, {.gesture = id, .grow = false});
            // Grow here, so that the viewport and the next dab both find the result in the cache.
            session.grower().scene(session.document(), progress);
            return Job::Continuation();
        });
    });
}

void EditQueue::performOnWorker(const std::shared_ptr<Step>& step, Job::Work work) {
    m_isHeld = true;
    const Job* job = m_workspace.start(tr("Grooming"), this, std::move(work));
    connect(job, &Job::failed, this, [step] { step->isStopped = true; });
    connect(job, &Job::ended, this, [this, step, job] {
        step->isStopped = step->isStopped || job->isCancelled();
        if (job->isCancelled() || (step->isStopped && !step->isDrag))
            takeBack(*step);
        else
            m_workspace.refresh();
        m_isHeld = false;
        proceed();
    });
}

void EditQueue::takeTurn(const Progress& progress, const std::function<void()>& work) {
    struct Ticket {
        QSemaphore granted;
        bool isWithdrawn = false; ///< This and the next belong to the UI thread.
        bool holdsQueue = false;
    };
    const auto ticket = std::make_shared<Ticket>();
    const auto ask = [this, ticket] {
        addTask(newStep(), [this, ticket](const std::shared_ptr<Step>&) {
            if (ticket->isWithdrawn)
                return;
            m_isHeld = ticket->holdsQueue = true;
            ticket->granted.release();
        });
    };
    const auto giveBack = [this, ticket] {
        ticket->isWithdrawn = true;
        if (!ticket->holdsQueue)
            return;
        m_isHeld = false;
        m_isWorkspaceBehind = true;
        proceed();
    };
    QMetaObject::invokeMethod(this, ask, Qt::QueuedConnection);
    const QScopeGuard guard([&] { QMetaObject::invokeMethod(this, giveBack, Qt::QueuedConnection); });
    // Poll, since the UI thread cannot grant a turn while it blocks waiting for this job to be cancelled.
    while (!ticket->granted.tryAcquire(1, std::chrono::milliseconds(10)))
        progress.throwIfCancelled();
    progress.throwIfCancelled();
    work();
}

Reply EditQueue::runFromJob(const Request& request, const Progress& progress, bool grows) {
    progress.throwIfCancelled();
    const PreparedCommand prepared = m_workspace.session().prepare(
        request.command, *request.arguments, progress, {.grow = grows, .isScripted = true});
    Reply reply;
    const auto finish = [&] { reply.json = std::make_shared<const Json>(prepared.finish()); };
    if (prepared.changesDocument)
        takeTurn(progress, finish);
    else
        finish();
    return reply;
}

Job::Continuation EditQueue::replying(const Reply& reply, const OnReply& done) {
    return [this, reply, done] {
        catchUp();
        try {
            done(reply);
            m_workspace.announce(Severity::Warning, reply.warnings().join('\n'));
        } catch (const std::exception&) {
            m_workspace.announce(Severity::Error, currentFailure());
        }
    };
}

Job* EditQueue::start(const QString& title, QObject* receiver, const Request& request, OnReply done) {
    return m_workspace.start(
        title, receiver,
        [this, request, onReply = std::move(done), isBehindEdits = m_isHeld](const Progress& progress) {
            if (isBehindEdits)
                takeTurn(progress, [] {});
            return replying(runFromJob(request, progress), onReply);
        });
}

void EditQueue::runSlow(const Request& request, OnReply done) {
    addTask(newStep(), [this, request, onReply = std::move(done)](const std::shared_ptr<Step>& step) {
        if (step->isStopped)
            return;
        m_waitingSlowEdits.push_back({request, onReply});
        m_beforeSlowEdit = m_workspace.session().document();
        startNextSlowEdit();
    });
}

void EditQueue::startNextSlowEdit() {
    if (m_slowJob || m_waitingSlowEdits.empty())
        return;
    m_beforeSlowEdit = m_workspace.session().document();
    const auto work = [this, next = m_waitingSlowEdits.front()](const Progress& progress) {
        return replying(runFromJob(next.request, progress, false), [this, next](const Reply& reply) {
            Q_EMIT m_workspace.edited();
            next.done(reply);
        });
    };
    m_waitingSlowEdits.pop_front();
    m_slowJob = tieToProject(m_workspace.start(tr("Grooming"), this, work));
    connect(m_slowJob, &Job::ended, this, [this] {
        m_slowJob.clear();
        startNextSlowEdit();
        proceed();
    });
}

bool EditQueue::cancelLatestSlowEdit() {
    // If the document has changed since the slow edit was requested, that change is undone first.
    if (!m_slowJob || m_workspace.session().document() != m_beforeSlowEdit)
        return false;
    if (!m_waitingSlowEdits.empty())
        m_waitingSlowEdits.pop_back();
    else if (!m_slowJob->isCancelled())
        m_slowJob->cancel();
    else
        return false;
    return true;
}

void EditQueue::undo() {
    if (m_drag)
        return;
    editWith([this](EditTurn& turn) {
        if (!cancelLatestSlowEdit())
            turn.apply(requests::undo());
    });
}

void EditQueue::redo() {
    if (!m_drag)
        edit(requests::redo());
}

void EditQueue::startOver(Edits replace) {
    m_drag.reset();
    editWith([this, startSession = std::move(replace)](EditTurn& turn) {
        cancelProjectJobs();
        m_drag.reset();
        for (const std::shared_ptr<Step>& step : m_steps)
            step->isStopped = true;
        for (const IdleAction& waiting : std::exchange(m_idleActions, {})) {
            if (waiting.receiver && waiting.dropped)
                waiting.dropped();
        }
        startSession(turn);
        m_workspace.restart();
    });
}

Job* EditQueue::tieToProject(Job* job) {
    m_projectJobs.removeAll(nullptr);
    m_projectJobs.append(job);
    connect(job, &Job::ended, this, &EditQueue::catchUp);
    return job;
}

void EditQueue::cancelProjectJobs() {
    m_waitingSlowEdits.clear();
    for (const QPointer<Job>& job : std::exchange(m_projectJobs, {})) {
        if (job)
            job->cancel();
    }
}

} // namespace coif

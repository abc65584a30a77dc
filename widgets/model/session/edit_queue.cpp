#include "widgets/model/session/edit_queue.h"

#include "core/growth/grower.h"
#include "widgets/model/session/workspace.h"

#include <utility>

namespace coif {

std::shared_ptr<EditQueue::Step> EditQueue::newStep() {
    auto step = std::make_shared<Step>();
    step->gesture = m_workspace.newGesture();
    afterwards([this, step] { step->before = m_workspace.document(); });
    return step;
}

void EditQueue::beginStep() {
    m_open = newStep();
}

void EditQueue::add(std::function<Request()> request) {
    addTo(m_open, std::move(request));
}

void EditQueue::endStep(Gesture outcome) {
    const std::shared_ptr<Step> step = std::exchange(m_open, nullptr);
    if (outcome != Gesture::Abandoned) {
        // Only now: it hides the banner, which would move the viewport under the brush.
        afterwards([this, step] {
            if (!step->isStopped && !isInStep())
                Q_EMIT m_workspace.edited();
        });
        return;
    }
    step->isStopped = true;
    afterwards([this, step] { takeBack(*step); });
}

void EditQueue::run(const std::vector<Request>& requests, std::function<void()> done) {
    const std::shared_ptr<Step> step = newStep();
    for (const Request& request : requests)
        addTo(step, [request] { return request; });
    afterwards([this, step, onDone = std::move(done)] {
        if (step->isStopped) {
            takeBack(*step);
            return;
        }
        Q_EMIT m_workspace.edited();
        if (onDone)
            onDone();
        m_workspace.announce(Severity::Warning, step->warnings.join('\n'));
    });
}

void EditQueue::afterwards(std::function<void()> action) {
    m_tasks.push_back(std::move(action));
    proceed();
}

void EditQueue::whenIdle(QObject* receiver, const std::function<void()>& action) {
    connect(this, &EditQueue::drained, receiver, action,
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
    proceed();
}

void EditQueue::addTo(const std::shared_ptr<Step>& step, std::function<Request()> request) {
    afterwards([this, step, make = std::move(request)] {
        if (!step->isStopped)
            perform(step, make());
    });
}

void EditQueue::perform(const std::shared_ptr<Step>& step, const Request& request) {
    const auto succeeded = std::make_shared<bool>(false);
    const auto work = [step, request, succeeded, &session = m_workspace.session()](const Progress& progress) {
        const Reply reply = request.run(session, progress, {.gesture = step->gesture, .grow = false});
        // The view and the next edit both want this growth. Made here, it is made once.
        session.grower().scene(session.document(), progress);
        return [step, succeeded, reply] {
            *succeeded = true;
            step->warnings += reply.warnings();
        };
    };
    m_job = m_workspace.start(tr("Grooming"), this, work);
    connect(m_job, &Job::ended, this, [this, step, succeeded] {
        step->isStopped = step->isStopped || !*succeeded;
        m_workspace.refresh();
        m_job.clear();
        proceed();
    });
}

void EditQueue::takeBack(const Step& step) {
    if (m_workspace.document() != step.before)
        m_workspace.undoAtOnce();
}

void EditQueue::proceed() {
    while (!m_job && !m_tasks.empty()) {
        const std::function<void()> task = std::move(m_tasks.front());
        m_tasks.pop_front();
        task();
    }
    if (!m_job)
        Q_EMIT drained();
}

} // namespace coif

#pragma once

#include "widgets/common/gesture.h"
#include "widgets/model/requests/requests.h"
#include "widgets/model/session/job.h"

#include <QPointer>

#include <deque>

namespace coif {

class Workspace;

/// Edits that have to grow hair before they can change it, such as strokes. They run one after another off
/// the UI thread, in the order in which they were asked for.
class EditQueue : public QObject {
    Q_OBJECT

public:
    explicit EditQueue(Workspace& workspace) : m_workspace(workspace) {}

    /// What is added between these two is one undo step. After a refusal, the rest of the step is skipped.
    void beginStep();
    void endStep(Gesture outcome);
    /// The request is made only when its turn comes, so it can take in all the input until then.
    void add(std::function<Request()> request);

    /// One undo step, or none if any is refused. It calls `done` if none is.
    void run(const std::vector<Request>& requests, std::function<void()> done = {});
    /// Calls it once all that is waiting now has been done, which may be at once.
    void afterwards(std::function<void()> action);
    /// Calls it from the event loop once nothing is waiting any more, unless `receiver` has gone by then.
    void whenIdle(QObject* receiver, const std::function<void()>& action);

    bool isBusy() const { return m_job || !m_tasks.empty(); }
    bool isInStep() const { return m_open != nullptr; }

Q_SIGNALS:
    void drained();

private:
    struct Step {
        uint64_t gesture = 0;
        Document before;
        bool isStopped = false;
        QStringList warnings;
    };

    std::shared_ptr<Step> newStep();
    void addTo(const std::shared_ptr<Step>& step, std::function<Request()> request);
    void perform(const std::shared_ptr<Step>& step, const Request& request);
    void takeBack(const Step& step);
    void proceed();

    Workspace& m_workspace;
    std::shared_ptr<Step> m_open;
    std::deque<std::function<void()>> m_tasks;
    QPointer<Job> m_job;
};

} // namespace coif

#include "widgets/controls/job_button.h"

#include "widgets/controls/basics.h"
#include "widgets/model/session/job.h"

namespace coif {

JobButton::JobButton(const QString& text) : m_idleText(text) {
    connect(this, &QPushButton::clicked, this, [this] {
        if (m_job)
            m_job->cancel();
        else
            Q_EMIT startWanted();
    });
    showState();
}

void JobButton::watch(Job* job) {
    m_job = job;
    connect(job, &Job::progressed, this, &JobButton::showState);
    connect(job, &Job::ended, this, [this] {
        m_job.clear();
        showState();
    });
    showState();
}

void JobButton::showState() {
    setStyleFlag(*this, "primary", !m_job);
    if (!m_job)
        setText(m_idleText);
    else if (m_job->isCancelled())
        setText(tr("Cancelling…"));
    else
        setText(tr("Cancel (%L1%)").arg(int(100 * std::max(m_job->fraction(), 0.0f))));
}

} // namespace coif

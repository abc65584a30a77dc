#pragma once

#include <QPointer>
#include <QPushButton>

namespace coif {

class Job;

/// A panel's main button. While its job runs, the button shows the progress and a click cancels the job.
class JobButton : public QPushButton {
    Q_OBJECT

public:
    explicit JobButton(const QString& text);

    void watch(Job* job);

Q_SIGNALS:
    /// A click while no job runs.
    void startWanted();

private:
    void showState();

    QString m_idleText;
    QPointer<Job> m_job;
};

} // namespace coif

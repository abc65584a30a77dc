#pragma once

#include "render/onscreen.h"
#include "widgets/model/workspace.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;
class QToolButton;

namespace coif {

/// What the mouse does or what was just done, the work in the background, and what the viewport draws.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(Workspace& workspace, const Gpu& gpu);

    void setViewportStatus(const ViewportStatus& status);

private:
    void watch(Job* job);
    void showHint();
    void showJob();
    void showViewportStatus();

    const Workspace& m_workspace;
    QLabel* m_message;
    QLabel* m_activity;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    QLabel* m_drawing;
    bool m_isSoftware;

    QTimer m_messageTimer;
    QTimer m_updateTimer;
    QList<Job*> m_jobs; ///< Those that have run long enough to be worth showing.
    std::optional<ViewportStatus> m_status;
};

} // namespace coif

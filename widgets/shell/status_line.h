#pragma once

#include "render/onscreen.h"
#include "widgets/model/session/workspace.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;
class QToolButton;

namespace coif {

class ToolHint;

/// What the mouse does or what was just done, the work in the background, and what the viewport draws.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(Workspace& workspace, const ToolHint& hint, const Gpu& gpu);

    void setViewportStatus(const ViewportStatus& status);
    /// Sets a tip for the control under the pointer. A tip that is not empty replaces the viewport's hint.
    void setTip(const QString& tip);

private:
    void watch(Job* job);
    void showHint();
    void showJob();
    void showViewportStatus();

    const ToolHint& m_hint;
    QString m_tip;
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

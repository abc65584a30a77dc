#pragma once

#include "render/onscreen.h"
#include "render/timing/run.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QGridLayout;
class QLabel;

namespace coif {

class FrameGraph;
class Viewport;

/// The live GPU cost of the viewport's frames. Progressive render samples are left out, since a game would
/// not draw them.
class LivePage : public QWidget {
    Q_OBJECT

public:
    explicit LivePage(Viewport& viewport);

    void setBudget(const Budget& budget);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLabel* addFigure(const char* name, const QString& label, const QColor& color = {});
    void take(const ViewportStatus& status);
    void showTimes();
    void showCounts();

    Viewport& m_viewport;
    Budget m_budget;
    ViewportStatus m_status; ///< Of the latest frame in motion.
    QTimer m_refresh;

    FrameGraph* m_graph;
    QLabel* m_note;
    QGridLayout* m_grid;
    QLabel* m_frame = nullptr;
    QLabel* m_hair = nullptr;
    std::array<QLabel*, passCount> m_passes{};
    QLabel* m_strands = nullptr;
    QLabel* m_points = nullptr;
    QLabel* m_resolution = nullptr;
    QLabel* m_memory = nullptr;
    QCheckBox* m_overdraw;
};

} // namespace coif

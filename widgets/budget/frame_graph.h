#pragma once

#include "render/timing/run.h"

#include <QWidget>

#include <deque>

namespace coif {

/// The latest frames as bars, each a stack of its passes, against the budget.
class FrameGraph : public QWidget {
    Q_OBJECT

public:
    FrameGraph();

    /// Oldest first.
    const std::deque<FrameTimes>& frames() const { return m_frames; }
    /// Adds a frame without repainting; call update() to show it.
    void add(const FrameTimes& times);
    void setBudget(const Budget& budget);
    /// Shown while there are no frames.
    void setPlaceholder(const QString& text);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double topMs(std::size_t shown) const;
    void paintBars(QPainter& painter, const QRectF& plot, std::size_t shown, double top) const;
    void paintScale(QPainter& painter, const QRectF& plot, double top) const;

    std::deque<FrameTimes> m_frames;
    Budget m_budget;
    QString m_placeholder;
};

} // namespace coif

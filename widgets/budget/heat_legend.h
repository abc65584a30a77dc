#pragma once

#include <QWidget>

namespace coif {

/// The scale of View::Overdraw: its colours, and the strands over a pixel that they stand for.
class HeatLegend : public QWidget {
    Q_OBJECT

public:
    HeatLegend();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace coif

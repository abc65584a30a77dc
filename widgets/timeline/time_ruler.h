#pragma once

#include "widgets/model/session/key_edits.h"

#include <QWidget>

#include <optional>
#include <vector>

namespace coif {

/// The timeline's scale in seconds, with a playhead to scrub. Each time at which the selection or the
/// environment has keys gets a mark, which can be clicked, dragged or deleted.
class TimeRuler : public QWidget {
    Q_OBJECT
public:
    explicit TimeRuler(Workspace& workspace);

    /// Where a time is on the scale, and where its mark is.
    QPoint placeOnScale(double seconds) const;
    QPoint placeOfMark(double seconds) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Press {
        double startSeconds = 0; ///< Of the playhead.
        double x = 0;
        std::optional<KeyMark> mark;   ///< The pressed mark. Without one, the drag scrubs.
        std::optional<double> movedTo; ///< Once the mark has been dragged.
    };

    void takeScene();
    void fitSpan();
    double xOf(double seconds) const;
    double tickSeconds() const;
    double timeAt(double x) const;
    const KeyMark* markAt(QPointF position) const;
    const KeyMark* markAtPlayhead() const;
    void endPress();

    void paintScale(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    Workspace& m_workspace;
    std::vector<KeyMark> m_marks;
    double m_span = 1; ///< The seconds that its width stands for.
    std::optional<Press> m_press;
};

} // namespace coif

#pragma once

#include <QImage>
#include <QWidget>

#include <array>

namespace coif {

/// A picture fitted to the widget, over a chequerboard. With a second one, A lies left of a line that can be
/// dragged, and B right of it.
class WipeView : public QWidget {
    Q_OBJECT

public:
    WipeView();

    /// Either may be null.
    void setPictures(const QImage& a, const QImage& b);
    int heightForWidth(int width) const override;

Q_SIGNALS:
    void doubleClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect frame() const;
    void setSplit(double split);
    void paintSide(QPainter& painter, std::size_t side, const QRect& clip);

    std::array<QImage, 2> m_pictures;
    /// Cached scaled pictures, so that the line moves smoothly over large ones.
    std::array<QImage, 2> m_scaled;
    double m_split = 0.5;
};

/// A small square tag that names a side of the wipe.
void paintWipeTag(QPainter& painter, QPoint corner, const QString& letter);
inline constexpr int wipeTagSide = 16;

} // namespace coif

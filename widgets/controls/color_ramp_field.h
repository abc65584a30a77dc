#pragma once

#include "core/model/fields/ramp.h"
#include "widgets/common/gesture.h"

#include <QWidget>

#include <optional>

namespace coif {

/// A gradient from root to tip. A click adds a key, a drag moves it, and the right button removes it. One key
/// is current, and the owner supplies the control for its colour.
class ColorRampField : public QWidget {
    Q_OBJECT

public:
    ColorRampField();

    /// Emits no edit.
    void setValue(const ColorRamp& ramp);
    Color currentColor() const { return m_ramp.keys[m_current].color; }
    void changeCurrentColor(const Color& color);
    /// Where in the widget a key at this place along the strand is drawn.
    QPointF pointOf(float place) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void edited(const coif::ColorRamp& ramp);
    void gestured(coif::Gesture gesture);
    /// currentColor() may have changed.
    void currentChanged();
    /// By a double-click or Enter.
    void colorWanted();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Press {
        ColorRamp before;
        double grip = 0; ///< From the pointer to the key, in pixels.
    };

    float placeAt(double x) const;
    std::optional<std::size_t> keyNear(double x) const;
    void setCurrent(std::size_t key);
    bool addKey(float place);
    void addKeyBesideCurrent();
    void moveCurrent(float place);
    void removeCurrent();
    void change(const ColorRamp& ramp);
    void endPress(Gesture outcome);

    ColorRamp m_ramp;
    std::size_t m_current = 0;
    std::optional<Press> m_press;
};

} // namespace coif

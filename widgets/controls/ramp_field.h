#pragma once

#include "core/model/fields/field.h"
#include "widgets/common/gesture.h"

#include <QWidget>

#include <optional>

namespace coif {

/// A curve from root to tip. A click adds a key, a drag moves it, and the right button removes it.
class RampField : public QWidget {
    Q_OBJECT

public:
    /// Factors are limited to `range`. The vertical axis covers `shown`, and extends to fit a key beyond
    /// that.
    RampField(Range range, Range shown);

    const Ramp& value() const { return m_ramp; }
    /// Emits nothing.
    void setValue(const Ramp& ramp);
    /// The position in the widget of a key, given as (position along the strand, factor).
    QPointF pointOf(vec2 key) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void edited(const coif::Ramp& ramp);
    void gestured(coif::Gesture gesture);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Press {
        Ramp before;
        /// The top of the vertical axis, fixed during the drag so that the key stays under the pointer.
        float top = 1;
        QPointF grip; ///< From the pointer to the key.
    };

    QRectF plot() const;
    float top() const;
    vec2 keyAt(QPointF point) const;
    std::optional<std::size_t> keyNear(QPointF point) const;
    bool addKey(vec2 key);
    void addKeyBesideCurrent();
    void moveCurrent(vec2 key);
    void removeCurrent();
    void change(const Ramp& ramp);
    void endPress(Gesture outcome);

    Range m_range;
    Range m_shown;
    Ramp m_ramp;
    std::size_t m_current = 0;
    std::optional<Press> m_press;
};

} // namespace coif

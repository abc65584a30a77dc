#pragma once

#include "widgets/common/gesture.h"
#include "widgets/controls/number_format.h"

#include <QLineEdit>

#include <functional>
#include <optional>

namespace coif {

/// The colour that stands for a value.
using BarColors = std::function<QColor(double value)>;

/// A number to drag sideways, finely with Shift, or to click and type.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(const NumberFormat& format, double value = 0);

    double value() const { return m_value; }
    /// Emits nothing.
    void setValue(double value);

    /// Changes the unit that is shown and typed, and not the value.
    void setUnit(Unit unit);

    /// Shown dimly before the number, where there is no room for a label.
    void setCaption(const QString& caption);
    QString caption() const { return m_caption; }
    /// Shown as a strip under the number.
    void setRamp(const BarColors& ramp);

    /// Why the last text entered was rejected; empty if it was accepted.
    QString refusal() const { return m_refusal; }

    /// The number as it is drawn: with fewer digits than text() if the field is too narrow for them all.
    QString fittedText() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void edited(double value);
    void gestured(coif::Gesture gesture);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Press {
        double startValue = 0;
        double lastX = 0;
        double travel = 0;
        bool isDrag = false;
    };

    bool isTyping() const { return !isReadOnly(); }
    void startTyping();
    void stopTyping();
    bool commitText();
    void setRefusal(const QString& refusal);
    void endPress(Gesture outcome);
    void change(double value);
    void paintBar(QPainter& painter, const QRectF& box) const;
    void paintRamp(QPainter& painter, const QRectF& strip) const;

    NumberFormat m_format;
    double m_value = 0;
    QString m_caption;
    QString m_refusal;
    QGradientStops m_ramp;
    std::optional<Press> m_press;
};

} // namespace coif

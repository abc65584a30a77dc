#pragma once

#include <QFrame>

class QLineEdit;

namespace coif {

/// A small popup for choosing a colour by saturation, value and hue, or by its hex code. Escape abandons the
/// choice; Enter or a click outside keeps it. It deletes itself when closed.
class ColorPicker : public QFrame {
    Q_OBJECT

public:
    /// Opens next to `anchor`.
    ColorPicker(const QColor& color, QWidget* anchor);

Q_SIGNALS:
    void picked(const QColor& color);
    void closed(bool isKept);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Part { None, Shade, Hue };

    QColor color() const;
    void setColor(const QColor& color);
    void takeHex(const QString& text);

    // Stored separately from the colour, since an RGB colour has no hue at grey and no saturation at black.
    float m_hue = 0;
    float m_saturation = 0;
    float m_value = 1;
    QLineEdit* m_hex;
    Part m_dragged = Part::None;
    bool m_isKept = true;
};

} // namespace coif

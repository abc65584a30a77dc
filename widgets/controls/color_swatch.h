#pragma once

#include "core/base/color.h"
#include "widgets/common/gesture.h"

#include <QAbstractButton>

#include <optional>

namespace coif {

/// Shows a colour, and opens a ColorPicker. All changes made in the picker form one gesture.
class ColorSwatch : public QAbstractButton {
    Q_OBJECT

public:
    ColorSwatch();

    /// Emits nothing. Without a colour, the swatch shows the button's text.
    void setColor(const std::optional<Color>& color);
    QSize sizeHint() const override;

Q_SIGNALS:
    void edited(const coif::Color& color);
    void gestured(coif::Gesture gesture);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void pick();

    std::optional<Color> m_color;
};

} // namespace coif

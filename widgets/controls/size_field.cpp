#include "widgets/controls/size_field.h"

#include "core/base/limits.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/number_field.h"

#include <QBoxLayout>

namespace coif {

SizeField::SizeField(QSize pixels)
    : m_usual(new ChoiceBox), m_width(countField(1, 4096, limits::pictureSide)),
      m_height(countField(1, 4096, limits::pictureSide)) {
    const std::pair<QString, QSize> sizes[] = {{tr("Preview"), {640, 360}},   {tr("HD"), {1280, 720}},
                                               {tr("Full HD"), {1920, 1080}}, {tr("4K"), {3840, 2160}},
                                               {tr("Square"), {1080, 1080}},  {tr("Portrait"), {1080, 1350}}};
    for (const auto& [name, size] : sizes)
        m_usual->addItem(name, size);
    m_usual->setAccessibleName(tr("Size"));
    m_usual->setPlaceholderText(tr("Custom"));
    m_width->setObjectName("width");
    m_width->setAccessibleName(tr("Width"));
    m_width->setCaption(tr("W", "width"));
    m_height->setObjectName("height");
    m_height->setAccessibleName(tr("Height"));
    m_height->setCaption(tr("H", "height"));

    connect(m_usual, &QComboBox::activated, this, [this] { setPixels(m_usual->currentData().toSize()); });
    for (NumberField* side : {m_width, m_height})
        connect(side, &NumberField::edited, this, [this] { setPixels(this->pixels()); });
    setPixels(pixels);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_usual);
    layout->addWidget(sideBySide({m_width, m_height}));
}

QSize SizeField::pixels() const {
    return {int(m_width->value()), int(m_height->value())};
}

void SizeField::setPixels(QSize pixels) {
    m_width->setValue(pixels.width());
    m_height->setValue(pixels.height());
    m_usual->setCurrentIndex(m_usual->findData(pixels));
    Q_EMIT changed();
}

NumberField* countField(int value, int usualMost, int most) {
    return new NumberField({{1, double(most)}, {1, double(usualMost)}, Unit::None, true, Drag::CurvedBar},
                           value);
}

} // namespace coif

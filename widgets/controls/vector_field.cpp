#include "widgets/controls/vector_field.h"

#include "widgets/controls/number_field.h"

#include <QBoxLayout>

namespace coif {

VectorField::VectorField(const NumberFormat& format, Qt::Orientation orientation) {
    auto* layout = new QBoxLayout(
        orientation == Qt::Horizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (int axis = 0; axis < 3; ++axis) {
        const QString name(QChar('X' + axis));
        auto* field = new NumberField(format);
        field->setCaption(name);
        field->setAccessibleName(name);
        connect(field, &NumberField::gestured, this, &VectorField::gestured);
        connect(field, &NumberField::edited, this,
                [this, axis](double component) { changeComponent(axis, float(component)); });
        layout->addWidget(field, 1);
        m_fields[axis] = field;
    }
}

void VectorField::setValue(vec3 value) {
    m_value = value;
    for (int axis = 0; axis < 3; ++axis)
        m_fields[axis]->setValue(value[axis]);
}

void VectorField::changeComponent(int axis, float component) {
    vec3 value = m_value;
    // A change of sign mirrors one axis and leaves the others.
    if (m_isProportional && value[axis] != 0)
        value = value / std::abs(value[axis]) * std::abs(component);
    value[axis] = component;
    setValue(value);
    Q_EMIT edited(value);
}

} // namespace coif

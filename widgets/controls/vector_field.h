#pragma once

#include "widgets/common/gesture.h"
#include "widgets/controls/number_format.h"

#include <QWidget>

#include <array>

namespace coif {

class NumberField;

/// X, Y and Z in a row, or in a column.
class VectorField : public QWidget {
    Q_OBJECT

public:
    explicit VectorField(const NumberFormat& format, Qt::Orientation orientation = Qt::Horizontal);

    /// Emits nothing.
    void setValue(vec3 value);
    /// Makes a change to one component scale the others with it.
    void setProportional(bool proportional) { m_isProportional = proportional; }

Q_SIGNALS:
    void edited(coif::vec3 value);
    void gestured(coif::Gesture gesture);

private:
    void changeComponent(int axis, float component);

    std::array<NumberField*, 3> m_fields{};
    vec3 m_value{0};
    bool m_isProportional = false;
};

} // namespace coif

#pragma once

#include <QWidget>

namespace coif {

class ChoiceBox;
class NumberField;

/// A picture's size in pixels: one of the usual ones, or any width and height.
class SizeField : public QWidget {
    Q_OBJECT

public:
    explicit SizeField(QSize pixels);

    QSize pixels() const;

Q_SIGNALS:
    void changed();

private:
    void setPixels(QSize pixels);

    ChoiceBox* m_usual;
    NumberField* m_width;
    NumberField* m_height;
};

/// A whole number from 1 to `most`, dragged up to `usualMost`.
NumberField* countField(int value, int usualMost, int most);

} // namespace coif

#pragma once

#include <QAbstractButton>

namespace coif {

/// A picture scaled to the width, which can be clicked. It is hidden until it has one.
class PictureView : public QAbstractButton {
public:
    PictureView();

    void setPicture(const QImage& picture);
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_picture;
};

} // namespace coif

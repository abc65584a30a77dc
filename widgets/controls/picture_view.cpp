#include "widgets/controls/picture_view.h"

#include <QPainter>

namespace coif {

PictureView::PictureView() {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setCursor(Qt::PointingHandCursor);
    hide();
}

void PictureView::setPicture(const QImage& picture) {
    m_picture = picture;
    show();
    updateGeometry();
    update();
}

int PictureView::heightForWidth(int width) const {
    return m_picture.size().scaled(width, width, Qt::KeepAspectRatio).height();
}

void PictureView::paintEvent(QPaintEvent*) {
    QImage scaled =
        m_picture.scaled(size() * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    scaled.setDevicePixelRatio(devicePixelRatio());
    QPainter(this).drawImage(QPointF((width() - scaled.deviceIndependentSize().width()) / 2, 0), scaled);
}

} // namespace coif

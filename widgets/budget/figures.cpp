#include "widgets/budget/figures.h"

#include "core/base/error.h"
#include "widgets/common/theme.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace coif {

QString msNumber(double milliseconds) {
    return QLocale().toString(milliseconds, 'f', milliseconds < 10 ? 2 : (milliseconds < 100 ? 1 : 0));
}

QString msText(double milliseconds) {
    return Text::tr("%1 ms").arg(msNumber(milliseconds));
}

QString countText(std::size_t count) {
    return QLocale().toString(qulonglong(count));
}

QString memoryText(std::size_t bytes) {
    return QLocale().formattedDataSize(qint64(bytes), bytes < 1'000'000'000 ? 0 : 2,
                                       QLocale::DataSizeSIFormat);
}

bool isHairPass(Pass pass) {
    return pass != Pass::Skinning && pass != Pass::Stage && pass != Pass::Resolve;
}

std::array<Pass, passCount> stackedPasses() {
    std::array<Pass, passCount> passes{};
    for (std::size_t i = 0; i < passCount; ++i)
        passes[i] = Pass(i);
    std::ranges::stable_partition(passes, isHairPass);
    return passes;
}

QColor passColor(Pass pass) {
    switch (pass) {
    case Pass::Simulation:
        return {0x5f, 0xb8, 0xa4};
    case Pass::Follow:
        return {0x5b, 0x93, 0xd6};
    case Pass::Shadow:
        return {0x96, 0x7e, 0xd0};
    case Pass::Binning:
        return {0xd6, 0x7f, 0xa6};
    case Pass::Shading:
        return {0xe6, 0xc8, 0x6e};
    case Pass::Raster:
        return {0xe0, 0x8a, 0x52};
    case Pass::Stage:
        return theme::faint;
    case Pass::Resolve:
        return theme::muted;
    default:
        return {0xa9, 0xcc, 0x6c};
    }
}

QPixmap swatch(const QColor& color, qreal pixelRatio) {
    constexpr int side = 10;
    QPixmap pixmap(QSize(side, side) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(0, 0, side, side), 2, 2);
    return pixmap;
}

} // namespace coif

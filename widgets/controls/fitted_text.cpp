#include "widgets/controls/fitted_text.h"

#include <QFontInfo>
#include <QFontMetrics>
#include <QPainter>

namespace coif {
namespace {

constexpr double smallestFittedShare = 0.75;

} // namespace

std::optional<QFont> fittingFont(const QFont& font, const QString& text, QSize room) {
    const int fullSize = QFontInfo(font).pixelSize();
    QFont tried = font;
    for (int size = fullSize; size >= smallestFittedShare * fullSize; --size) {
        if (size < fullSize)
            tried.setPixelSize(size);
        const QSize needed = QFontMetrics(tried).boundingRect({{}, room}, Qt::TextWordWrap, text).size();
        if (needed.width() <= room.width() && needed.height() <= room.height())
            return tried;
    }
    return std::nullopt;
}

void drawFittedText(QPainter& painter, const QRect& room, Qt::Alignment alignment, const QString& text) {
    const QFont font = painter.font();
    if (const std::optional<QFont> fitting = fittingFont(font, text, room.size())) {
        painter.setFont(*fitting);
        painter.drawText(room, int(alignment) | Qt::TextWordWrap, text);
        painter.setFont(font);
    } else {
        painter.drawText(room, int(alignment) | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
    }
}

} // namespace coif

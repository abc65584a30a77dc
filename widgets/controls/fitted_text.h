#pragma once

#include <QFont>
#include <QRect>

#include <optional>

class QPainter;

namespace coif {

/// The font, or a slightly smaller one, in which all of the text fits the room, on several lines if the room
/// is high enough. Nothing if it would have to be too small to read.
std::optional<QFont> fittingFont(const QFont& font, const QString& text, QSize room);

/// Draws the text in its fittingFont(), or else elided. It is for places whose width cannot follow the
/// language.
void drawFittedText(QPainter& painter, const QRect& room, Qt::Alignment alignment, const QString& text);

} // namespace coif

#pragma once

#include "render/common/frame_types.h"

#include <QColor>
#include <QPixmap>

/// How the benchmark panel shows figures.
namespace coif {

/// Three digits or so, with no unit.
QString msNumber(double milliseconds);
QString msText(double milliseconds);
QString countText(std::size_t count);
QString memoryText(std::size_t bytes);

/// The passes in stacking order: the hair's first, then the two that also run in a frame without hair.
std::array<Pass, passCount> stackedPasses();
bool isHairPass(Pass pass);
QColor passColor(Pass pass);
QPixmap swatch(const QColor& color, qreal pixelRatio);

inline constexpr QColor goodColor{0x86, 0xc7, 0x8f};

} // namespace coif

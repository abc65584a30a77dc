#pragma once

#include "core/base/color.h"

#include <QColor>
#include <QIcon>

namespace coif::theme {

// The greys are nearly neutral, so that the window does not bias how hair colours are perceived.
inline constexpr QColor sunken{0x1b, 0x1c, 0x1f};
inline constexpr QColor panel{0x26, 0x28, 0x2c};
inline constexpr QColor control{0x33, 0x36, 0x3b};
inline constexpr QColor hover{0x3f, 0x43, 0x49};
inline constexpr QColor fill{0x49, 0x53, 0x61};
inline constexpr QColor faint{0x6c, 0x71, 0x79};
inline constexpr QColor muted{0xa0, 0xa5, 0xac};
inline constexpr QColor text{0xe0, 0xe2, 0xe5};
inline constexpr QColor accent{0xe2, 0xa6, 0x6b};
inline constexpr QColor warning{0xe6, 0xc1, 0x5f};
inline constexpr QColor error{0xec, 0x80, 0x78};

inline constexpr int controlHeight = 24;
inline constexpr int slimButtonWidth = 20;
inline constexpr int cornerRadius = 4;
inline constexpr int margin = 10;

/// Sets the application's style, palette and style sheet.
void apply();

/// A file of resources/icons, without its extension.
QIcon icon(const char* name);

QColor toDisplay(const Color& color);

} // namespace coif::theme

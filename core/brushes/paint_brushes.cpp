#include "core/brushes/brush.h"

#include <QtTranslation>

namespace coif {

namespace {

vec2 chosenPaint(float value) {
    return {value, 1};
}

vec2 zeroPaint(float /*value*/) {
    return {0, 1};
}

vec2 noPaint(float /*value*/) {
    return {0, 0};
}

// clang-format off
constexpr Brush paintBrushRows[]{
    {.name = "paint", .effect = LaysPaint{chosenPaint}, .icon = "dab", .defaults = {1, 0.4f},
     .label = {QT_TRANSLATE_NOOP("coif::Text", "Paint")},
     .hint = {QT_TRANSLATE_NOOP("coif::Text", "Drag to paint")},
     .opposite = {"erase", {QT_TRANSLATE_NOOP("coif::Text", "Ctrl erases")}}},
    {.name = "erase", .effect = LaysPaint{zeroPaint}, .icon = "erase", .defaults = {1, 0.4f},
     .label = {QT_TRANSLATE_NOOP("coif::Text", "Erase")},
     .hint = {QT_TRANSLATE_NOOP("coif::Text", "Drag to bring the map to 0")},
     .opposite = {"paint", {QT_TRANSLATE_NOOP("coif::Text", "Ctrl paints")}},
     .subtracts = true},
    {.name = "smooth", .effect = BlursPaint{}, .icon = "blur", .defaults = {0.7f, 0.6f},
     .label = {QT_TRANSLATE_NOOP("coif::Text", "Smooth")},
     .hint = {QT_TRANSLATE_NOOP("coif::Text", "Drag to soften the map")}},
    {.name = "clear", .effect = LaysPaint{noPaint}, .icon = "unpaint", .defaults = {1, 0.4f},
     .label = {QT_TRANSLATE_NOOP("coif::Text", "Clear")},
     .hint = {QT_TRANSLATE_NOOP("coif::Text", "Drag to lift the paint, so that the settings decide again")},
     .opposite = {"paint", {QT_TRANSLATE_NOOP("coif::Text", "Ctrl paints")}},
     .subtracts = true},
    {.name = "noise", .effect = LaysPaint{chosenPaint, true}, .icon = "speckle", .defaults = {1, 0.6f},
     .label = {QT_TRANSLATE_NOOP("coif::Text", "Speckle")},
     .hint = {QT_TRANSLATE_NOOP("coif::Text", "Drag to paint in blotches")},
     .opposite = {"erase", {QT_TRANSLATE_NOOP("coif::Text", "Ctrl erases")}}},
};
// clang-format on

} // namespace

std::span<const Brush> paintBrushes() {
    return paintBrushRows;
}

} // namespace coif

#include "core/brushes/brush.h"

#include "core/base/error.h"

#include <algorithm>

namespace coif {

QString BrushText::translated() const {
    return source ? Text::tr(source, disambiguation) : QString();
}

BrushTarget Brush::target() const {
    return std::holds_alternative<LaysPaint>(effect) || std::holds_alternative<BlursPaint>(effect)
               ? BrushTarget::Map
               : BrushTarget::Guides;
}

const Brush* Brush::oppositeBrush() const {
    return findBrush(target(), opposite.name);
}

QString Brush::undoLabel(bool isInverted) const {
    if (isInverted && opposite.undoName.source)
        return opposite.undoName.translated();
    return (undoName.source ? undoName : label).translated();
}

std::span<const Brush> brushesFor(BrushTarget target) {
    return target == BrushTarget::Map ? paintBrushes() : sculptBrushes();
}

const Brush* findBrush(BrushTarget target, std::string_view name) {
    const std::span<const Brush> brushes = brushesFor(target);
    const auto found = std::ranges::find(brushes, name, &Brush::name);
    return found == brushes.end() ? nullptr : &*found;
}

const Brush& smoothingBrush(BrushTarget target) {
    return *findBrush(target, "smooth");
}

const Brush& eraserFor(const MapId& map) {
    return *findBrush(BrushTarget::Map, map == MapKind::Density || map.isNamed() ? "erase" : "clear");
}

} // namespace coif

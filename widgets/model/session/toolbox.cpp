#include "widgets/model/session/toolbox.h"

#include <algorithm>
#include <cmath>

namespace coif {

const Brush& brushOf(GuideTool tool) {
    return *findBrush(BrushTarget::Guides, tool == GuideTool::Grab ? "grab" : "move");
}

ToolSettings::ToolSettings() {
    for (const BrushTarget target : {BrushTarget::Map, BrushTarget::Guides}) {
        for (const Brush& brush : brushesFor(target)) {
            if (!brush.holdsGuides())
                brushes[&brush] = brush.defaults;
        }
    }
    // Start at 2 where the map allows it, since painting a factor of 1 would change nothing visible.
    std::ranges::transform(mapTable(), values.begin(),
                           [](const MapInfo& info) { return std::min(info.highest, 2.0f); });
    values[std::size_t(MapKind::Density)] = 1;
}

bool ToolSettings::canMirror() const {
    return isGrooming() && !uses(PaintShape::Gradient) && !uses(GuideTool::Select) &&
           !uses(GuideTool::SelectBrush);
}

bool ToolSettings::canReachThrough() const {
    return (uses(PaintShape::Stroke) && std::holds_alternative<LaysPaint>(current().brush->effect)) ||
           uses(PaintShape::Lasso) || uses(GuideTool::Select) || uses(GuideTool::SelectBrush) ||
           uses(GuideTool::Cut);
}

void ToolSettings::setRadius(float pixels) {
    radius() = std::clamp(std::round(pixels), smallestRadius, largestRadius);
}

const SculptLayer* ToolSettings::activeLayer(const Groom& groom) const {
    const std::vector<SculptLayer>& layers = groom.paintAndSculpt.layers;
    if (const auto chosen = chosenLayers.find(groom.id); chosen != chosenLayers.end()) {
        if (const auto found = std::ranges::find(layers, chosen->second, &SculptLayer::name);
            found != layers.end())
            return &*found;
    }
    return layers.empty() ? nullptr : &layers.back();
}

void Toolbox::change(const std::function<void(ToolSettings&)>& change) {
    const ToolSettings before = m_settings;
    change(m_settings);
    if (m_settings.mode != before.mode)
        Q_EMIT modeChanged(m_settings.mode);
    if (m_settings != before)
        Q_EMIT changed();
}

void Toolbox::setMode(ToolMode mode) {
    change([&](ToolSettings& settings) { settings.mode = mode; });
}

void Toolbox::chooseBrush(const Brush& brush) {
    change([&](ToolSettings& settings) {
        settings.mode = brush.paintsMap() ? ToolMode::Paint : ToolMode::Comb;
        settings.current().brush = &brush;
        if (brush.paintsMap())
            settings.paintShape = PaintShape::Stroke;
    });
}

void Toolbox::chooseShape(PaintShape shape) {
    change([&](ToolSettings& settings) {
        settings.mode = ToolMode::Paint;
        settings.paintShape = shape;
        if (shape == PaintShape::RootLine)
            settings.map = MapKind::Density;
    });
}

void Toolbox::chooseGuideTool(GuideTool tool) {
    change([&](ToolSettings& settings) {
        settings.mode = ToolMode::Guides;
        settings.guideTool = tool;
    });
}

void Toolbox::chooseMap(const MapId& map) {
    change([&](ToolSettings& settings) {
        settings.mode = ToolMode::Paint;
        settings.map = map;
        if (settings.paintShape == PaintShape::RootLine)
            settings.paintShape = PaintShape::Stroke;
    });
}

void Toolbox::chooseLayer(GroomId groom, const QString& layer) {
    change([&](ToolSettings& settings) { settings.chosenLayers[groom] = layer; });
}

} // namespace coif

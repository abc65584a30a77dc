#include "widgets/model/session/tool_memory.h"

#include "core/base/spelling.h"
#include "widgets/model/requests/stored_values.h"
#include "widgets/model/session/toolbox.h"

#include <utility>

namespace coif {
namespace {

/// Where the name of each mode's brush is kept.
constexpr std::pair<const char*, ToolMode> chosenBrushKeys[]{{"tools/paintBrush", ToolMode::Paint},
                                                             {"tools/combBrush", ToolMode::Comb}};

template <class Tools, class Visitor>
void visitTools(Tools& tools, const Visitor& visit) {
    for (const auto& [name, mode] : {std::pair("grab", ToolMode::Grab),
                                     {"paint", ToolMode::Paint},
                                     {"comb", ToolMode::Comb},
                                     {"flow", ToolMode::Flow}})
        visit(QString("tools/%1Radius").arg(name), tools.of(mode).radiusPixels, ToolSettings::smallestRadius,
              ToolSettings::largestRadius);
    for (const auto& [name, tool] : {std::pair("selectBrush", GuideTool::SelectBrush),
                                     {"grabClump", GuideTool::Grab},
                                     {"movePoint", GuideTool::MovePoint},
                                     {"drawClump", GuideTool::DrawClump}})
        visit(QString("tools/%1Radius").arg(name), tools.guideRadii[std::size_t(tool)],
              ToolSettings::smallestRadius, ToolSettings::largestRadius);
    for (auto& [brush, options] : tools.brushes) {
        visit(QString("tools/%1/strength").arg(brush->icon), options.strength, 0, 1);
        visit(QString("tools/%1/falloff").arg(brush->icon), options.falloff, 0, 1);
    }
    for (const MapInfo& map : mapTable())
        visit("tools/values/" + toQString(map.name), tools.values[std::size_t(map.kind)], 0, map.highest);
    visit("tools/namedMapValue", tools.namedMapValue, 0, 1);
    for (int channel = 0; channel < 3; ++channel)
        visit(QString("tools/dyeColor/%1").arg("rgb"[channel]), tools.dyeColor.rgb[channel], 0, 1);
    visit("tools/navigation", tools.navigation, NavigationStyle::Coif, NavigationStyle::Maya);
    visit("tools/mirrors", tools.mirrors, false, true);
    visit("tools/usesPressure", tools.usesPressure, false, true);
    visit("tools/usesSphere", tools.usesSphere, false, true);
    visit("tools/showsGuides", tools.of(ToolMode::Comb).showsGuides, false, true);
    visit("tools/paintsThrough", tools.of(ToolMode::Paint).reachesThrough, false, true);
    visit("tools/guidesThrough", tools.of(ToolMode::Guides).reachesThrough, false, true);
    // A line of roots replaces the density map, so no one should find it chosen at the start.
    visit("tools/paintShape", tools.paintShape, PaintShape::Stroke, PaintShape::Gradient);
    visit("tools/rootLineWidth", tools.rootLineWidth, ToolSettings::rootLineRange.min,
          ToolSettings::rootLineRange.max);
    visit("tools/guideTool", tools.guideTool, GuideTool::Select, GuideTool::Cut);
    visit("tools/feather", tools.feather, ToolSettings::featherRange.min, ToolSettings::featherRange.max);
    visit("tools/tieStyle", tools.tie.style, TieStyle::Tail, TieStyle::Cornrow);
}

} // namespace

void storeTools(const ToolSettings& tools) {
    QSettings settings;
    visitTools(tools, ValueWriter{settings});
    for (const auto& [key, mode] : chosenBrushKeys)
        settings.setValue(key, toQString(tools.of(mode).brush->name));
}

void restoreTools(ToolSettings& tools) {
    const QSettings settings;
    visitTools(tools, ValueReader{settings});
    for (const auto& [key, mode] : chosenBrushKeys) {
        const Brush*& chosen = tools.of(mode).brush;
        if (const Brush* stored = findBrush(chosen->target(), settings.value(key).toString().toStdString());
            stored && tools.brushes.contains(stored))
            chosen = stored;
    }
}

} // namespace coif

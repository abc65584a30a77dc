#pragma once

#include "core/brushes/brush.h"
#include "core/model/fields/map_id.h"
#include "render/overlay/overlay_input.h"
#include "widgets/model/requests/drawing_requests.h"

#include <QObject>

#include <array>
#include <functional>
#include <map>

namespace coif {

/// What the left button does in the viewport.
enum class ToolMode { View, Move, Grab, Paint, Comb, Part, Flow, Guides, Tie };

enum class PaintShape { Stroke, Lasso, Gradient, RootLine };
enum class GuideTool { Select, SelectBrush, Grab, MovePoint, DrawGuide, DrawClump, Cut };

/// For Grab and MovePoint, which are brushes that hold guides. The Comb mode has all the other sculpting
/// brushes.
const Brush& brushOf(GuideTool tool);

/// Which program's mouse bindings move the camera. Coif's style includes most bindings of the other two.
enum class NavigationStyle { Coif, Blender, Maya };

/// None of this is part of the document.
struct ToolSettings {
    static constexpr float smallestRadius = 2;
    static constexpr float largestRadius = 600;
    /// In metres.
    static constexpr Range featherRange{0, 1};
    static constexpr Range rootLineRange{1e-4, 0.1};

    /// What each mode remembers for itself.
    struct OfMode {
        const Brush* brush = &paintBrushes().front();
        /// On screen, so that the brush suits a mouse or a horse, and zooming in makes it finer.
        float radiusPixels = 0;
        HairDisplay hair = HairDisplay::Shown;
        bool showsGuides = false;
        bool reachesThrough = false; ///< To what the mesh hides.

        bool operator==(const OfMode&) const = default;
    };

    ToolSettings();

    ToolMode mode = ToolMode::View;
    std::array<OfMode, 9> modes{{{},
                                 {},
                                 {.radiusPixels = 28},
                                 {&paintBrushes().front(), 30, HairDisplay::Dimmed},
                                 {&sculptBrushes().front(), 70, HairDisplay::Shown},
                                 {.hair = HairDisplay::Shown},
                                 {.radiusPixels = 50, .hair = HairDisplay::Dimmed},
                                 {.showsGuides = true},
                                 {}}};
    std::map<const Brush*, BrushOptions> brushes; ///< Of every brush of the Paint and Comb modes.
    PaintShape paintShape = PaintShape::Stroke;
    float rootLineWidth = 0.0015f;
    MapId map;
    std::array<float, mapCount> values{}; ///< What is painted into each map of the table.
    float namedMapValue = 1;
    Color dyeColor{{0.6f, 0.02f, 0.12f}};
    GuideTool guideTool = GuideTool::Select;
    std::array<float, 7> guideRadii{0, 24, 20, 60, 0, 18, 0}; ///< In pixels, of each tool. 0 if it has none.
    float feather = 0;
    TieOptions tie; ///< For a new one.
    NavigationStyle navigation = NavigationStyle::Coif;
    bool mirrors = false;
    bool usesPressure = true;
    bool usesSphere = false;
    std::map<GroomId, QString> chosenLayers;
    std::map<GroomId, GuideSelection> guideSelections;

    /// These modes work on the rest pose.
    bool isGrooming() const {
        return mode != ToolMode::View && mode != ToolMode::Move && mode != ToolMode::Grab;
    }
    /// These modes keep to the selected guides, and leave out the hidden ones.
    bool editsGuides() const { return mode == ToolMode::Comb || mode == ToolMode::Guides; }
    bool uses(PaintShape shape) const { return mode == ToolMode::Paint && paintShape == shape; }
    bool uses(GuideTool tool) const { return mode == ToolMode::Guides && guideTool == tool; }
    bool hasBrush() const { return uses(PaintShape::Stroke) || mode == ToolMode::Comb; }
    bool hasRadius() const { return mode == ToolMode::Paint ? hasBrush() : radius() > 0; }
    bool canMirror() const;
    bool canReachThrough() const;
    OfMode& of(ToolMode which) { return modes[std::size_t(which)]; }
    const OfMode& of(ToolMode which) const { return modes[std::size_t(which)]; }
    OfMode& current() { return of(mode); }
    const OfMode& current() const { return of(mode); }
    BrushOptions& options() { return brushes.at(current().brush); }
    const BrushOptions& options() const { return brushes.at(current().brush); }
    /// What is painted into the present map, unless that is the dye.
    float& value() { return map.kind() ? values[std::size_t(*map.kind())] : namedMapValue; }
    float value() const { return map.kind() ? values[std::size_t(*map.kind())] : namedMapValue; }
    /// In pixels. 0 if the present tool has none.
    float& radius() {
        return mode == ToolMode::Guides ? guideRadii[std::size_t(guideTool)] : current().radiusPixels;
    }
    float radius() const {
        return mode == ToolMode::Guides ? guideRadii[std::size_t(guideTool)] : current().radiusPixels;
    }
    void setRadius(float pixels);
    /// The layer that brushes write to: the chosen one, or else the top one. Null if the groom has no layers.
    const SculptLayer* activeLayer(const Groom& groom) const;

    bool operator==(const ToolSettings&) const = default;
};

class Toolbox : public QObject {
    Q_OBJECT

public:
    const ToolSettings& settings() const { return m_settings; }
    void change(const std::function<void(ToolSettings&)>& change);
    void setMode(ToolMode mode);
    /// These also switch to the mode that the choice belongs to.
    void chooseBrush(const Brush& brush);
    void chooseShape(PaintShape shape);
    void chooseGuideTool(GuideTool tool);
    void chooseMap(const MapId& map);

    void chooseLayer(GroomId groom, const QString& layer);

Q_SIGNALS:
    void changed();
    void modeChanged(coif::ToolMode mode);

private:
    ToolSettings m_settings;
};

} // namespace coif

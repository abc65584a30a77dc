#pragma once

#include "core/brushes/brush.h"
#include "core/model/fields/map_id.h"
#include "render/overlay/overlay_input.h"

#include <QObject>

#include <array>
#include <functional>
#include <map>

namespace coif {

/// What the left button does in the viewport.
enum class ToolMode { View, Move, Grab, Paint, Comb, Part, Flow };

/// Which program's mouse bindings move the camera. Coif's style includes most bindings of the other two.
enum class NavigationStyle { Coif, Blender, Maya };

/// None of this is part of the document.
struct ToolSettings {
    static constexpr float smallestRadius = 2;
    static constexpr float largestRadius = 600;

    /// What each mode remembers for itself.
    struct OfMode {
        const Brush* brush = &paintBrushes().front();
        /// On screen, so that the brush suits a mouse or a horse, and zooming in makes it finer.
        float radiusPixels = 0;
        HairDisplay hair = HairDisplay::Shown;

        bool operator==(const OfMode&) const = default;
    };

    ToolSettings();

    ToolMode mode = ToolMode::View;
    std::array<OfMode, 7> modes{{{},
                                 {},
                                 {.radiusPixels = 28},
                                 {&paintBrushes().front(), 30, HairDisplay::Dimmed},
                                 {&sculptBrushes().front(), 70, HairDisplay::Shown},
                                 {.hair = HairDisplay::Shown},
                                 {.radiusPixels = 50, .hair = HairDisplay::Dimmed}}};
    std::map<const Brush*, BrushOptions> brushes; ///< Of every brush.
    MapId map;
    std::array<float, mapCount> values{}; ///< What is painted into each map of the table.
    float namedMapValue = 1;
    Color dyeColor{{0.6f, 0.02f, 0.12f}};
    NavigationStyle navigation = NavigationStyle::Coif;
    bool mirrors = false;
    bool usesPressure = true;
    bool usesSphere = false;
    bool showsGuides = false;
    std::map<GroomId, QString> chosenLayers;

    /// These modes work on the rest pose.
    bool isGrooming() const { return hasBrush() || mode == ToolMode::Part || mode == ToolMode::Flow; }
    bool hasRadius() const { return hasBrush() || mode == ToolMode::Grab || mode == ToolMode::Flow; }
    bool hasBrush() const { return mode == ToolMode::Paint || mode == ToolMode::Comb; }
    OfMode& current() { return modes[std::size_t(mode)]; }
    const OfMode& current() const { return modes[std::size_t(mode)]; }
    BrushOptions& options() { return brushes.at(current().brush); }
    const BrushOptions& options() const { return brushes.at(current().brush); }
    /// What is painted into the present map, unless that is the dye.
    float& value() { return map.kind() ? values[std::size_t(*map.kind())] : namedMapValue; }
    float value() const { return map.kind() ? values[std::size_t(*map.kind())] : namedMapValue; }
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
    /// These two also switch to the mode that the brush or the map belongs to.
    void chooseBrush(const Brush& brush);
    void chooseMap(const MapId& map);

    void chooseLayer(GroomId groom, const QString& layer);

Q_SIGNALS:
    void changed();
    void modeChanged(coif::ToolMode mode);

private:
    ToolSettings m_settings;
};

} // namespace coif

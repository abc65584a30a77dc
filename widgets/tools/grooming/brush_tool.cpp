#include "widgets/tools/grooming/brush_tool.h"

#include "widgets/model/edits/guide_edits.h"
#include "widgets/tools/grooming/screen_path.h"
#include "widgets/tools/picker_source.h"

namespace coif {
namespace {

/// A stroke may start this far outside the hair, as a cut does, besides the brush's own radius.
constexpr float leadInPixels = 60;

/// Changes the stroke's brush according to the modifier keys and the pen's eraser end.
void applyModifiers(StrokeRequest& stroke, const Pointer& pointer) {
    const Brush& chosen = *stroke.brush;
    const Brush* opposite = chosen.oppositeBrush();
    const bool wantsOpposite =
        opposite && (pointer.isEraser || pointer.modifiers.testFlag(Qt::ControlModifier));
    if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        stroke.brush = &smoothingBrush(chosen.target());
    } else if (chosen.paintsMap() && (pointer.isEraser || (wantsOpposite && opposite->subtracts))) {
        stroke.brush = &eraserFor(stroke.map);
    } else if (wantsOpposite) {
        stroke.brush = opposite;
        stroke.inverts = opposite == &chosen;
    }
}

BrushRing ringOf(const Picker& picker, const StrokeRequest& stroke, StrokeDepth rule, vec3 centre) {
    return {.centre = centre,
            .mirroredCentre = stroke.mirrors ? std::optional(picker.mirrored(centre)) : std::nullopt,
            .radius = stroke.radius,
            .falloff = stroke.options.falloff,
            .liesOnSkin = !stroke.eye && rule != StrokeDepth::Level,
            .subtracts = stroke.inverts || stroke.brush->subtracts};
}

} // namespace

std::optional<BrushTool::Aim> BrushTool::aim(const Picker& picker, const Pointer& pointer) const {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    const SculptLayer* layer = settings.activeLayer(*m_workspace.selectedGroom());
    Aim aim{.brush = {.groom = m_workspace.selectedName(),
                      .brush = settings.current().brush,
                      .options = settings.options(),
                      .mirrors = settings.mirrors,
                      .map = settings.map,
                      .value = settings.value(),
                      .color = settings.dyeColor,
                      .layer = layer ? layer->name : QString()}};
    applyModifiers(aim.brush, pointer);

    const float radius = settings.current().radiusPixels * picker.pixel();
    std::optional<float> depth = picker.skinDepth(pointer.position);
    if (!aim.brush.brush->paintsMap() && !aim.brush.brush->aimsAtSkin) {
        aim.rule = picker.isFur() ? StrokeDepth::SkinOrLevel : StrokeDepth::Level;
        if (!depth || aim.rule == StrokeDepth::Level)
            depth = picker.hairDepth(pointer.position, radius + leadInPixels * picker.pixel());
        if (!settings.usesSphere)
            aim.brush.eye = picker.eye();
    } else if (std::holds_alternative<LaysPaint>(aim.brush.brush->effect) &&
               settings.current().reachesThrough) {
        aim.rule = StrokeDepth::Level;
        aim.brush.eye = picker.eye();
    }
    if (!depth)
        return std::nullopt;
    aim.depth = *depth;
    aim.brush.radius = picker.metres(radius, *depth);
    return aim;
}

bool BrushTool::press(const Pointer& pointer) {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    std::optional<Picker> picker = settings.hasRadius() ? m_pickers.picker() : std::nullopt;
    if (!picker || pointer.modifiers.testFlag(Qt::AltModifier))
        return false;
    if (pointer.button == Qt::RightButton && pointer.modifiers == Qt::ControlModifier) {
        m_sizing = Sizing{{.position = pointer.position}, settings.radius(), picker->pixel()};
        return true;
    }
    std::optional<Aim> aimed =
        settings.hasBrush() && pointer.button == Qt::LeftButton ? aim(*picker, pointer) : std::nullopt;
    if (!aimed)
        return false;

    const float radius = settings.current().radiusPixels * picker->pixel();
    if (settings.editsGuides())
        aimed->brush.guides = guidesToKeepTo(m_workspace);
    m_hasPressure = settings.usesPressure && pointer.pressure;
    m_workspace.queue().track(Gesture::Began);
    m_stroke.emplace(m_workspace.queue(), std::move(*picker), std::move(aimed->brush), aimed->rule, radius,
                     aimed->depth);
    drag(pointer);
    return true;
}

void BrushTool::drag(const Pointer& pointer) {
    if (m_stroke) {
        m_stroke->moveTo(pointer.position,
                         m_hasPressure ? std::optional(pointer.pressure.value_or(1)) : std::nullopt);
    } else if (m_sizing) {
        const float travel = (pointer.position.x - m_sizing->start.position.x) / m_sizing->pixel;
        m_workspace.toolbox().change(
            [&](ToolSettings& settings) { settings.setRadius(m_sizing->radiusPixels + travel); });
    }
}

void BrushTool::release() {
    m_sizing.reset();
    if (!m_stroke)
        return;
    m_stroke->finish();
    m_stroke.reset();
    m_workspace.queue().track(Gesture::Finished);
}

void BrushTool::abandon() {
    if (m_sizing)
        drag(m_sizing->start);
    m_sizing.reset();
    if (!m_stroke)
        return;
    m_stroke.reset();
    m_workspace.queue().track(Gesture::Abandoned);
}

void BrushTool::decorate(OverlayInput& overlay, const Pointer& pointer) const {
    if (m_stroke) {
        const Picker& picker = m_stroke->picker();
        if (const std::optional<float> depth = m_stroke->depthAt(pointer.position))
            overlay.ring =
                ringOf(picker, m_stroke->brush(), m_stroke->rule(), picker.pointAt(pointer.position, *depth));
        return;
    }
    const ToolSettings& settings = m_workspace.toolbox().settings();
    const Pointer& place = m_sizing ? m_sizing->start : pointer;
    const std::optional<Picker> picker =
        settings.hasBrush() || m_sizing ? m_pickers.readyPicker() : std::nullopt;
    if (!picker || place.modifiers.testFlag(Qt::AltModifier))
        return;
    if (const std::optional<Aim> aimed = settings.hasBrush() ? aim(*picker, place) : std::nullopt) {
        overlay.ring =
            ringOf(*picker, aimed->brush, aimed->rule, picker->pointAt(place.position, aimed->depth));
    } else if (m_sizing) {
        overlay.ring = flatRing(*picker, place.position, settings.radius());
        overlay.ring->falloff = settings.hasBrush() ? settings.options().falloff : 0;
    }
}

} // namespace coif

#include "widgets/tools/grooming/tie_tool.h"

#include "core/groom/curves/polyline.h"
#include "core/groom/grown/geometry.h"
#include "widgets/common/theme.h"
#include "widgets/model/edits/groom_edits.h"
#include "widgets/tools/grooming/guide_picker.h"
#include "widgets/tools/grooming/skin_line.h"
#include "widgets/tools/picker_source.h"

#include <utility>

namespace coif {
namespace {

constexpr float tiePixels = 13;
constexpr float pathPointPixels = 8;
/// A drawn path keeps a point for each so many pixels of its length, so that it has few enough to drag.
constexpr float pixelsPerPathPoint = 45;

struct Handle {
    std::size_t tie;
    std::size_t point;
};

/// With their points in world space.
std::vector<PlacedTie> tiesOf(const Picker& picker) {
    std::vector<PlacedTie> ties = picker.groom().geometry->ties;
    for (PlacedTie& tie : ties) {
        for (vec3& point : tie.points)
            point = transformPoint(picker.groom().toWorld, point);
    }
    return ties;
}

TieStyle styleOf(const Picker& picker, const PlacedTie& placed) {
    const std::vector<Tie>& ties = picker.groom().fields.ties;
    const auto found = std::ranges::find(ties, placed.name, &Tie::name);
    return found == ties.end() ? TieStyle::Tail : found->style;
}

/// A bun has no path.
std::span<const vec3> handlesOf(const Picker& picker, const PlacedTie& tie) {
    return std::span(tie.points)
        .first(styleOf(picker, tie) == TieStyle::Bun && !tie.points.empty() ? 1 : tie.points.size());
}

bool isBehindSkin(const Picker& picker, vec3 point) {
    return picker.isBehindSkin(picker.screen().positionOf(point), picker.screen().depthOf(point));
}

/// One that the skin hides is taken only if no other is in reach.
std::optional<Handle> handleAt(const Picker& picker, std::span<const PlacedTie> ties, vec2 position) {
    const float reach = SkinLine::gripPixels * picker.pixel();
    std::optional<Handle> found;
    float least = 2 * reach;
    for (std::size_t i = 0; i < ties.size(); ++i) {
        const std::span<const vec3> points = handlesOf(picker, ties[i]);
        for (std::size_t k = 0; k < points.size(); ++k) {
            const float distance = glm::distance(picker.screen().positionOf(points[k]), position);
            if (distance > reach || picker.screen().depthOf(points[k]) <= 0)
                continue;
            if (const float cost = distance + (isBehindSkin(picker, points[k]) ? reach : 0); cost < least) {
                least = cost;
                found = Handle{i, k};
            }
        }
    }
    return found;
}

bool areMirrorImages(const Picker& picker, std::span<const vec3> line, std::span<const vec3> other) {
    const float tolerance = 0.03f * picker.groom().geometry->meshSize;
    return std::ranges::equal(
        line, other, [&](vec3 a, vec3 b) { return glm::distance(picker.mirrored(a), b) < tolerance; });
}

/// The tie at `index` and, while mirroring, its image if it has one.
std::vector<PlacedTie> withImage(const Picker& picker, std::span<const PlacedTie> ties, std::size_t index,
                                 bool mirrors) {
    std::vector<PlacedTie> both{ties[index]};
    const std::vector<vec3>& points = ties[index].points;
    if (!mirrors || areMirrorImages(picker, points, points))
        return both;
    const auto image = std::ranges::find_if(
        ties, [&](const PlacedTie& other) { return areMirrorImages(picker, points, other.points); });
    if (image != ties.end())
        both.push_back(*image);
    return both;
}

Request moveRequest(const Picker& picker, const GroomName& groom, const PlacedTie& tie) {
    if (!tie.name.isEmpty())
        return requests::moveTie(groom, tie.name, tie.points);
    return setFieldNamed(groom, "ponytailPosition",
                         picker.groom().geometry->surface->toMeshPoint(picker.toGrown(tie.points.front())));
}

void addTie(OverlayInput& overlay, const Picker& picker, const PlacedTie& tie) {
    const ScreenSpace& screen = picker.screen();
    const std::span<const vec3> points = handlesOf(picker, tie);
    if (std::ranges::any_of(points, [&](vec3 point) { return screen.depthOf(point) <= 0; }))
        return;
    const auto colorAt = [&](vec3 point) {
        QColor color = tie.gathersHair ? theme::accent : theme::muted;
        color.setAlpha(isBehindSkin(picker, point) ? 90 : 255);
        return color;
    };
    if (points.size() > 1) {
        std::vector<vec2> path;
        for (const vec3 point : splineThrough(points, 6))
            path.push_back(screen.positionOf(point));
        addScreenLine(overlay, path, colorAt(points[points.size() / 2]));
    }
    for (std::size_t k = 0; k < points.size(); ++k)
        addScreenLine(overlay, std::array{screen.positionOf(points[k])}, colorAt(points[k]),
                      k == 0 ? tiePixels : pathPointPixels);
}

} // namespace

bool TieTool::press(const Pointer& pointer) {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    const std::optional<Picker> picker =
        settings.mode == ToolMode::Tie && isForGrooming(pointer) ? m_pickers.picker() : std::nullopt;
    if (!picker)
        return false;
    const std::vector<PlacedTie> ties = tiesOf(*picker);
    const std::optional<Handle> handle = handleAt(*picker, ties, pointer.position);
    if (!handle) {
        if (!picker->skinDepth(pointer.position))
            return false;
        if (!asksToRemove(pointer))
            m_path.emplace(*picker, pointer.position);
        return true;
    }

    const std::vector<PlacedTie> taken = withImage(*picker, ties, handle->tie, settings.mirrors);
    if (asksToRemove(pointer)) {
        std::vector<Request> removals(taken.size());
        std::ranges::transform(taken, removals.begin(), [this](const PlacedTie& tie) {
            return requests::untie(m_workspace.selectedName(), tie.name);
        });
        m_workspace.queue().run(removals);
        return true;
    }
    const vec3 point = taken.front().points[handle->point];
    const vec2 position = picker->screen().positionOf(point);
    const bool isHidden = isBehindSkin(*picker, point);
    const bool liesOnScalp = handle->point == 0 || styleOf(*picker, taken.front()) == TieStyle::Cornrow;
    m_grip = Grip{.picker = *picker,
                  .groom = m_workspace.selectedName(),
                  .point = handle->point,
                  .offset = position - pointer.position,
                  .depth = picker->screen().depthOf(point),
                  .slidesOnSkin = liesOnScalp && !isHidden && picker->skinDepth(position),
                  .isBehindSkin = isHidden};
    for (const PlacedTie& tie : taken)
        m_grip->ties.push_back({tie});
    m_workspace.queue().track(Gesture::Began);
    return true;
}

void TieTool::drag(const Pointer& pointer) {
    if (m_path && pointer.modifiers.testFlag(Qt::ShiftModifier))
        m_path->stretchTo(pointer.position);
    else if (m_path)
        m_path->extendTo(pointer.position);
    if (!m_grip)
        return;
    const Picker& picker = m_grip->picker;
    const vec2 position = pointer.position + m_grip->offset;
    const std::optional<float> skin = m_grip->isBehindSkin ? std::nullopt : picker.skinDepth(position);
    if (skin && m_grip->slidesOnSkin)
        m_grip->depth = *skin;
    vec3 point = picker.pointAt(position, std::min(m_grip->depth, skin.value_or(m_grip->depth)));
    for (Moved& moved : m_grip->ties) {
        moved.tie.points[m_grip->point] = std::exchange(point, picker.mirrored(point));
        moved.edit.send(m_workspace.queue(), moveRequest(picker, m_grip->groom, moved.tie), StrokePart::Next);
    }
}

void TieTool::place(const ScreenPath& path) {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    const Picker& picker = path.picker();
    const std::vector<vec2> positions = path.positions();
    TieOptions options = settings.tie;
    const bool isCornrow = options.style == TieStyle::Cornrow;
    std::vector<vec3> points;
    if (!path.isClick() && options.style != TieStyle::Bun) {
        const auto count =
            2 + std::size_t(float(positions.size()) * ScreenPath::stepPixels / pixelsPerPathPoint);
        points = evenlySpaced(
            lineLaidOver(picker, positions, [&](vec2 each) { return picker.skinDepth(each); }), count);
        options.divide = isCornrow ? 1 : options.divide;
    } else if (!isCornrow && options.divide == 1) {
        points = {picker.pointAt(positions.front(), *picker.skinDepth(positions.front()))};
    }
    const bool mirrors = settings.mirrors && !areMirrorImages(picker, points, points);
    m_workspace.queue().run({requests::placeTie(m_workspace.selectedName(), options, points, mirrors)});
}

void TieTool::release() {
    if (const std::optional<ScreenPath> path = std::exchange(m_path, std::nullopt))
        place(*path);
    if (std::exchange(m_grip, std::nullopt))
        m_workspace.queue().track(Gesture::Finished);
}

void TieTool::abandon() {
    m_path.reset();
    if (std::exchange(m_grip, std::nullopt))
        m_workspace.queue().track(Gesture::Abandoned);
}

void TieTool::addHandles(OverlayInput& overlay) const {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    const std::optional<Picker> picker =
        settings.mode == ToolMode::Tie ? m_pickers.readyPicker() : std::nullopt;
    if (!picker)
        return;
    if (!settings.tie.section.isEmpty())
        overlay.map = MapId::fromName(settings.tie.section);
    for (PlacedTie& tie : tiesOf(*picker)) {
        // The handles keep up with the pointer, though the hair may lag.
        for (const Moved& moved : m_grip ? std::span(m_grip->ties) : std::span<const Moved>()) {
            if (moved.tie.name == tie.name)
                tie.points = moved.tie.points;
        }
        addTie(overlay, *picker, tie);
    }
}

void TieTool::decorate(OverlayInput& overlay, const Pointer& pointer) const {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    if (m_path)
        m_path->addLineTo(overlay);
    const std::optional<Picker> picker =
        settings.mode == ToolMode::Tie ? m_pickers.readyPicker() : std::nullopt;
    if (!picker || m_path || m_grip || pointer.modifiers.testFlag(Qt::AltModifier))
        return;
    const std::vector<PlacedTie> ties = tiesOf(*picker);
    if (const std::optional<Handle> handle = handleAt(*picker, ties, pointer.position)) {
        addScreenLine(overlay,
                      std::array{picker->screen().positionOf(ties[handle->tie].points[handle->point])},
                      asksToRemove(pointer) ? theme::error : QColor(Qt::white), tiePixels);
    } else if (const std::optional<float> depth = picker->skinDepth(pointer.position);
               depth && !asksToRemove(pointer)) {
        const vec3 centre = picker->pointAt(pointer.position, *depth);
        overlay.ring = {.centre = centre,
                        .mirroredCentre =
                            settings.mirrors ? std::optional(picker->mirrored(centre)) : std::nullopt,
                        .radius = picker->metres(pathPointPixels * picker->pixel(), *depth)};
    }
}

} // namespace coif

#include "widgets/model/edits/guide_edits.h"

#include "core/groom/grown/geometry.h"

#include <algorithm>

namespace coif {
namespace {

using enum GuideState;

std::vector<int> idsThatAre(const Workspace& workspace, std::initializer_list<GuideState> wanted) {
    const std::vector<GuideState> states = guideStates(workspace);
    std::vector<int> ids;
    for (std::size_t i = 0; i < states.size(); ++i) {
        if (std::ranges::count(wanted, states[i]) > 0)
            ids.push_back(selectedGeometry(workspace)->guides->publicId(i));
    }
    return ids;
}

void hideOnly(Workspace& workspace, std::initializer_list<GuideState> states) {
    const std::vector<int> ids = idsThatAre(workspace, states);
    setGuideSelection(workspace, {.hidden = GuideIds(std::set(ids.begin(), ids.end()))});
}

} // namespace

const GroomGeometry* selectedGeometry(const Workspace& workspace) {
    const std::optional<GroomId> groom = workspace.selection().groom;
    const GrownGroom* grown = groom ? workspace.grown(*groom) : nullptr;
    return grown ? grown->geometry.get() : nullptr;
}

GuideSelection guideSelection(const Workspace& workspace) {
    const auto& selections = workspace.toolbox().settings().guideSelections;
    const std::optional<GroomId> groom = workspace.selection().groom;
    const auto found = groom ? selections.find(*groom) : selections.end();
    return found == selections.end() ? GuideSelection() : found->second;
}

std::vector<GuideState> guideStates(const Workspace& workspace) {
    const GroomGeometry* geometry = selectedGeometry(workspace);
    return geometry ? guideStates(*geometry, guideSelection(workspace)) : std::vector<GuideState>();
}

GuideTarget guideTarget(const Workspace& workspace) {
    const Groom* groom = workspace.selectedGroom();
    const SculptLayer* layer = groom ? workspace.toolbox().settings().activeLayer(*groom) : nullptr;
    return {workspace.selectedName(), layer ? layer->name : QString()};
}

std::optional<std::vector<int>> guidesToKeepTo(const Workspace& workspace) {
    if (guideSelection(workspace).isEmpty())
        return std::nullopt;
    if (std::vector<int> selected = idsThatAre(workspace, {Selected}); !selected.empty())
        return selected;
    if (idsThatAre(workspace, {Hidden}).empty())
        return std::nullopt;
    return idsThatAre(workspace, {Plain, Bare});
}

void setGuideSelection(Workspace& workspace, const GuideSelection& selection) {
    if (const std::optional<GroomId> groom = workspace.selection().groom)
        workspace.toolbox().change(
            [&](ToolSettings& settings) { settings.guideSelections[*groom] = selection; });
}

void selectGuides(Workspace& workspace, const std::vector<int>& ids, Selecting how) {
    const GuideSelection before = guideSelection(workspace);
    std::set<int> selected = how == Selecting::Replace ? std::set<int>() : *before.selected;
    for (const int id : ids) {
        if (how == Selecting::Remove)
            selected.erase(id);
        else
            selected.insert(id);
    }
    setGuideSelection(workspace, {GuideIds(std::move(selected)), before.hidden});
}

void selectAllGuides(Workspace& workspace) {
    selectGuides(workspace, idsThatAre(workspace, {Plain}), Selecting::Add);
}

void invertGuideSelection(Workspace& workspace) {
    selectGuides(workspace, idsThatAre(workspace, {Plain}), Selecting::Replace);
}

void selectSection(Workspace& workspace, const QString& map) {
    const GroomGeometry* geometry = selectedGeometry(workspace);
    const NamedMap* section = geometry && geometry->mask ? geometry->paintAndSculpt.namedMap(map) : nullptr;
    if (!section)
        return;
    const std::vector<GuideState> states = guideStates(workspace);
    std::vector<int> ids;
    for (std::size_t i = 0; i < states.size(); ++i) {
        const Root& root = geometry->generated->roots[i];
        if (isInSight(states[i]) && section->valueAt(root.triangle, root.barycentric) >= 0.5f)
            ids.push_back(geometry->guides->publicId(i));
    }
    selectGuides(workspace, ids, Selecting::Replace);
}

void hideSelectedGuides(Workspace& workspace) {
    hideOnly(workspace, {Hidden, Selected});
}

void isolateSelectedGuides(Workspace& workspace) {
    hideOnly(workspace, {Hidden, Plain, Bare});
}

void showAllGuides(Workspace& workspace) {
    setGuideSelection(workspace, {.selected = guideSelection(workspace).selected});
}

void lockSelectedGuides(Workspace& workspace, bool locks) {
    workspace.queue().run(
        {requests::lockGuides(workspace.selectedName(), idsThatAre(workspace, {Selected}), locks)});
    // Brushes would reach nothing if they kept to locked guides.
    if (locks)
        selectGuides(workspace, {}, Selecting::Replace);
}

void deleteSelectedGuides(Workspace& workspace) {
    workspace.queue().run(
        {requests::deleteGuides(guideTarget(workspace), idsThatAre(workspace, {Selected}))});
    selectGuides(workspace, {}, Selecting::Replace);
}

void addSectionToFill(Workspace& workspace, const QString& name) {
    workspace.queue().edit(requests::createSection(workspace.selectedName(), name),
                           [&workspace, name](const Reply&) {
                               workspace.toolbox().change([&](ToolSettings& settings) {
                                   settings.mode = ToolMode::Paint;
                                   settings.paintShape = PaintShape::Lasso;
                                   settings.map = MapId::fromName(name);
                                   settings.namedMapValue = 1;
                                   settings.tie.section = name;
                               });
                           });
}

} // namespace coif

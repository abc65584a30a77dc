#pragma once

#include "widgets/model/session/workspace.h"

/// The selected groom's selected and hidden guides, and the edits that are made to them.
namespace coif {

/// Null until the selected groom has grown.
const GroomGeometry* selectedGeometry(const Workspace& workspace);
GuideSelection guideSelection(const Workspace& workspace);
/// Empty until the selected groom has grown.
std::vector<GuideState> guideStates(const Workspace& workspace);
GuideTarget guideTarget(const Workspace& workspace);
/// The ids that brushes keep to: those that are selected, or else those that are not hidden. Nothing for all.
std::optional<std::vector<int>> guidesToKeepTo(const Workspace& workspace);

enum class Selecting { Replace, Add, Remove };

void setGuideSelection(Workspace& workspace, const GuideSelection& selection);
/// `ids` must name no hidden guide.
void selectGuides(Workspace& workspace, const std::vector<int>& ids, Selecting how);
void selectAllGuides(Workspace& workspace);
void invertGuideSelection(Workspace& workspace);
/// Selects the guides that are rooted where a named map is above a half.
void selectSection(Workspace& workspace, const QString& map);

void hideSelectedGuides(Workspace& workspace);
/// Hides all the others, and selects none: brushes keep to what is left in any case.
void isolateSelectedGuides(Workspace& workspace);
void showAllGuides(Workspace& workspace);

void lockSelectedGuides(Workspace& workspace, bool locks);
void deleteSelectedGuides(Workspace& workspace);

/// Adds a section to the selected groom, and picks the lasso to fill it with.
void addSectionToFill(Workspace& workspace, const QString& name);

} // namespace coif

#pragma once

#include "core/model/fields/map_id.h"
#include "widgets/controls/number_format.h"

#include <QWidget>

#include <functional>
#include <vector>

class QLabel;

namespace coif {

class AnimationActions;
class ChoiceBox;
class GroomActions;
class ToolActions;
class Workspace;
struct ToolSettings;

/// The bar over the viewport: the settings of the present mode and brush.
class OptionsBar : public QWidget {
    Q_OBJECT

public:
    OptionsBar(Workspace& workspace, const ToolActions& tools, const GroomActions& paintAndSculpt,
               const AnimationActions& animation);

private:
    using Condition = std::function<bool(const ToolSettings&)>;

    void add(QWidget* widget, Condition isShown, int stretch = 0);
    void addLiveParts(const AnimationActions& animation);
    void addMapChoice(const GroomActions& actions);
    void addDyeSwatch();
    void addBrushNumbers();
    void addTieOptions(const GroomActions& actions);
    void addSelectionParts();
    /// `member` returns a reference to a number in the ToolSettings that it is given.
    template <class Member>
    void addNumber(const char* name, const QString& caption, const QString& help, const NumberFormat& format,
                   Condition isShown, Member member);
    void showSettings();
    void showChosenMap();
    void showMaps();
    void showSections();

    Workspace& m_workspace;
    const ToolActions& m_tools;
    QLabel* m_title;
    ChoiceBox* m_map;
    std::vector<MapId> m_maps; ///< One for each item of m_map but the last, which adds a section.
    ChoiceBox* m_section;
    std::optional<QStringList> m_sections; ///< Likewise. The first is empty.
    std::vector<std::pair<QWidget*, Condition>> m_parts;
};

} // namespace coif

#include "widgets/bars/options_bar.h"

#include "core/base/spelling.h"
#include "core/model/fields/field_table.h"
#include "widgets/actions/groom_actions.h"
#include "widgets/bars/guide_actions.h"
#include "widgets/bars/tool_actions.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/color_swatch.h"
#include "widgets/controls/number_field.h"
#include "widgets/model/session/workspace.h"
#include "widgets/timeline/animation_actions.h"

#include <QAction>
#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>

#include <algorithm>
#include <set>

namespace coif {
namespace {

constexpr int optionsBarHeight = 34;

auto inMode(ToolMode mode) {
    return [mode](const ToolSettings& settings) { return settings.mode == mode; };
}

/// A line of roots has neither a choice of map nor a value.
bool paintsMap(const ToolSettings& settings) {
    return settings.mode == ToolMode::Paint && settings.paintShape != PaintShape::RootLine;
}

QToolButton* namedButton(QAction* action) {
    QToolButton* button = actionButton(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setProperty("chip", true);
    return button;
}

QLabel* modeKeysLabel(const ToolActions& tools) {
    auto* label = new ElidedLabel({}, theme::faint);
    // With long translations, the label shrinks before any button does.
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const QList<std::pair<const QAction*, QString>> sentences{
        {tools.modes[int(ToolMode::Paint)], OptionsBar::tr("%1 paints where hair grows")},
        {tools.modes[int(ToolMode::Comb)], OptionsBar::tr("%1 combs it")},
        {tools.modes[int(ToolMode::Part)], OptionsBar::tr("%1 parts it")}};
    const auto showKeys = [label, sentences] {
        QStringList parts;
        for (const auto& [action, sentence] : sentences) {
            if (!action->shortcut().isEmpty())
                parts.append(sentence.arg(keyText({action->shortcut()})));
        }
        label->setText(parts.join("  ·  "));
    };
    for (const auto& [action, sentence] : sentences)
        QObject::connect(action, &QAction::changed, label, showKeys);
    showKeys();
    return label;
}

QToolButton* menuButton(const QString& name, const QList<QAction*>& actions) {
    QToolButton* button = iconButton("more", name);
    auto* menu = new QMenu(button);
    menu->addActions(actions);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace

OptionsBar::OptionsBar(Workspace& workspace, const ToolActions& tools, const GroomActions& paintAndSculpt,
                       const AnimationActions& animation)
    : m_workspace(workspace), m_tools(tools), m_title(new ElidedLabel({}, theme::text)), m_map(new ChoiceBox),
      m_section(new ChoiceBox) {
    // The height is the same in every mode, so that the viewport below does not move.
    setFixedHeight(optionsBarHeight);
    setObjectName("optionsBar");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(theme::margin, 0, 6, 0);
    row->setSpacing(4);
    m_title->setContentsMargins(0, 0, 6, 0);
    row->addWidget(m_title);
    constexpr int allSpareRoom = 100;
    add(modeKeysLabel(tools), inMode(ToolMode::View), allSpareRoom);

    addMapChoice(paintAndSculpt);
    addDyeSwatch();
    addBrushNumbers();
    addTieOptions(paintAndSculpt);

    add(actionButton(tools.mirror), &ToolSettings::canMirror);
    add(actionButton(tools.through), &ToolSettings::canReachThrough);
    add(actionButton(tools.pressure), &ToolSettings::hasBrush);
    add(actionButton(tools.sphere), inMode(ToolMode::Comb));
    add(namedButton(animation.keyTransform), inMode(ToolMode::Move));
    row->addStretch();
    addLiveParts(animation);
    addSelectionParts();
    add(actionButton(tools.guides), &ToolSettings::editsGuides);
    add(actionButton(tools.hair), &ToolSettings::isGrooming);
    add(menuButton(tr("Fill, invert, mirror, import or export the map"), paintAndSculpt.ofMap),
        inMode(ToolMode::Paint));
    add(menuButton(tr("More"), {paintAndSculpt.unfreeze, animation.settle}), inMode(ToolMode::Comb));
    add(menuButton(tr("More"), tools.selection->all), inMode(ToolMode::Guides));
    add(menuButton(tr("More"), {paintAndSculpt.removePartings}), inMode(ToolMode::Part));
    add(menuButton(tr("More"), {paintAndSculpt.removeFlow}), inMode(ToolMode::Flow));

    connect(&workspace.toolbox(), &Toolbox::changed, this, &OptionsBar::showSettings);
    connect(&workspace, &Workspace::changed, this, &OptionsBar::showMaps);
    connect(&workspace, &Workspace::changed, this, &OptionsBar::showSections);
    showMaps();
    showSettings();
}

void OptionsBar::add(QWidget* widget, Condition isShown, int stretch) {
    static_cast<QHBoxLayout*>(layout())->addWidget(widget, stretch);
    m_parts.emplace_back(widget, std::move(isShown));
}

void OptionsBar::addBrushNumbers() {
    // A field's range is fixed, so there is one for each range that a map has.
    std::set<float> ranges{1};
    for (const MapInfo& map : mapTable())
        ranges.insert(map.highest);
    for (const float highest : ranges) {
        addNumber(
            "brushValue", tr("Value"),
            highest > 1 ? tr("What to paint. It multiplies the setting, so 1 changes nothing.")
                        : tr("What to paint."),
            {.range = {0, highest}, .slider = {0, std::min(highest, 4.0f)}},
            [highest](const ToolSettings& s) {
                return paintsMap(s) && !s.map.isDye() && s.map.highest() == highest;
            },
            [](ToolSettings& s) -> float& { return s.value(); });
    }
    addNumber("brushRadius", tr("Radius"),
              tr("On screen, so zoom in for finer work. Ctrl + right-drag with a brush changes it too."),
              {.range = {ToolSettings::smallestRadius, ToolSettings::largestRadius},
               .slider = {ToolSettings::smallestRadius, 250},
               .unit = Unit::Pixels,
               .isInteger = true},
              &ToolSettings::hasRadius, [](ToolSettings& s) -> float& { return s.radius(); });
    addNumber("brushStrength", tr("Strength"), tr("How much one stroke does."), {.range = {0, 1}},
              &ToolSettings::hasBrush, [](ToolSettings& s) -> float& { return s.options().strength; });
    addNumber("brushFalloff", tr("Falloff"), tr("The share of the radius over which the brush fades out."),
              {.range = {0, 1}}, &ToolSettings::hasBrush,
              [](ToolSettings& s) -> float& { return s.options().falloff; });
    addNumber(
        "rootLineWidth", tr("Width"), tr("The width of the line of roots."),
        {.range = ToolSettings::rootLineRange,
         .slider = {0.0005, 0.01},
         .unit = Unit::Metres,
         .shownIn = ShownLength::Millimetres},
        [](const ToolSettings& s) { return s.uses(PaintShape::RootLine); },
        [](ToolSettings& s) -> float& { return s.rootLineWidth; });
    addNumber(
        "cutFeather", tr("Feather"),
        tr("Strands end at random up to this far short of the line. 0 is a blunt cut."),
        {.range = ToolSettings::featherRange,
         .slider = {0, 0.08},
         .unit = Unit::Metres,
         .shownIn = ShownLength::Millimetres},
        [](const ToolSettings& s) { return s.uses(GuideTool::Cut); },
        [](ToolSettings& s) -> float& { return s.feather; });
}

void OptionsBar::addTieOptions(const GroomActions& actions) {
    Toolbox& toolbox = m_workspace.toolbox();
    const auto fieldNamed = [](std::string_view name) -> const FieldInfo& {
        return *std::ranges::find(tieFields(), name, &FieldInfo::name);
    };
    const auto addChoice = [this](ChoiceBox* box, const char* name, const FieldInfo& field) {
        box->setObjectName(name);
        box->setAccessibleName(field.label());
        box->setToolTip(plainToolTip(field.help()));
        box->setMinimumContentsLength(7);
        box->setMaximumWidth(22 * fontMetrics().horizontalAdvance('x'));
        add(box, inMode(ToolMode::Tie), 1);
    };

    auto* style = new ChoiceBox;
    const FieldInfo& styles = fieldNamed("style");
    for (int i = 0; i < std::ssize(styles.options); ++i)
        style->addItem(styles.optionLabel(i));
    connect(style, &QComboBox::activated, this, [&toolbox](int index) {
        toolbox.change([&](ToolSettings& settings) { settings.tie.style = TieStyle(index); });
    });
    connect(&toolbox, &Toolbox::changed, style,
            [&toolbox, style] { style->setCurrentIndex(int(toolbox.settings().tie.style)); });
    addChoice(style, "newTieStyle", styles);

    connect(
        m_section, &QComboBox::activated, this, [this, &toolbox, newSection = actions.newSection](int index) {
            if (index < m_sections->size())
                toolbox.change([&](ToolSettings& settings) { settings.tie.section = m_sections->at(index); });
            else
                newSection->trigger();
            showSections();
        });
    addChoice(m_section, "newTieSection", fieldNamed("section"));

    const FieldInfo& divide = fieldNamed("divide");
    addNumber("newTieDivide", divide.label(), divide.help(), numberFormat(divide), inMode(ToolMode::Tie),
              [](ToolSettings& s) -> int& { return s.tie.divide; });
}

void OptionsBar::addSelectionParts() {
    const GuideActions& actions = *m_tools.selection;
    auto* summary = new ElidedLabel({}, theme::accent);
    summary->setObjectName("guideSummary");
    summary->setToolTip(tr("Brushes keep to the selected guides, and leave hidden ones alone."));
    add(summary, [&actions](const ToolSettings&) { return !actions.summary().isEmpty(); });
    // While combing, only the ways out of what is in force are offered.
    for (QAction* action :
         {actions.selectNone, actions.hide, actions.isolate, actions.showAll, actions.lock}) {
        const bool isWayOut = action == actions.selectNone || action == actions.showAll;
        add(actionButton(action), [action, isWayOut](const ToolSettings& settings) {
            return settings.mode == ToolMode::Guides || (isWayOut && action->isEnabled());
        });
    }
    connect(&actions, &GuideActions::summaryChanged, this, [this, &actions, summary] {
        summary->setText(actions.summary());
        showSettings();
    });
}

void OptionsBar::addLiveParts(const AnimationActions& animation) {
    for (QAction* action : {animation.settle, animation.keepPose})
        add(namedButton(action), std::not_fn(&ToolSettings::isGrooming));
}

void OptionsBar::addMapChoice(const GroomActions& actions) {
    m_map->setObjectName("brushMap");
    m_map->setAccessibleName(tr("Map"));
    m_map->setToolTip(
        tr("The map to paint. Density says where hair grows, Dye colours it, and the others vary a setting "
           "or mask a modifier."));
    m_map->setMinimumContentsLength(9);
    m_map->setMaximumWidth(22 * fontMetrics().horizontalAdvance('x'));
    connect(m_map, &QComboBox::activated, this, [this, newSection = actions.newSection](int index) {
        if (index < std::ssize(m_maps))
            m_workspace.toolbox().chooseMap(m_maps[std::size_t(index)]);
        else
            newSection->trigger();
        showChosenMap();
    });
    add(m_map, paintsMap, 1);
    add(actionButton(actions.newMap), paintsMap);
    add(actionButton(actions.deleteMap), [](const ToolSettings& settings) {
        return settings.mode == ToolMode::Paint && settings.map.isNamed();
    });
}

void OptionsBar::addDyeSwatch() {
    Toolbox& toolbox = m_workspace.toolbox();
    auto* swatch = new ColorSwatch;
    swatch->setObjectName("brushColor");
    swatch->setAccessibleName(tr("Colour"));
    swatch->setToolTip(tr("The colour that the painted hair takes."));
    swatch->setFixedWidth(fontMetrics().horizontalAdvance("#dddddd") + 44);
    const auto set = [&toolbox](const Color& color) {
        toolbox.change([&](ToolSettings& settings) { settings.dyeColor = color; });
    };
    connect(swatch, &ColorSwatch::edited, this, set);
    connect(swatch, &ColorSwatch::gestured, this, [&toolbox, set, before = Color()](Gesture gesture) mutable {
        if (gesture == Gesture::Began)
            before = toolbox.settings().dyeColor;
        else if (gesture == Gesture::Abandoned)
            set(before);
    });
    const auto showColor = [&toolbox, swatch] { swatch->setColor(toolbox.settings().dyeColor); };
    connect(&toolbox, &Toolbox::changed, swatch, showColor);
    showColor();
    add(swatch, [](const ToolSettings& settings) {
        return settings.mode == ToolMode::Paint && settings.map.isDye();
    });
}

template <class Member>
void OptionsBar::addNumber(const char* name, const QString& caption, const QString& help,
                           const NumberFormat& format, Condition isShown, Member member) {
    Toolbox& toolbox = m_workspace.toolbox();
    auto* field = new NumberField(format);
    field->setObjectName(name);
    field->setCaption(caption);
    field->setAccessibleName(caption);
    field->setToolTip(plainToolTip(help));
    field->setMaximumWidth(fontMetrics().horizontalAdvance(caption) + 76);
    const auto set = [&toolbox, member](double value) {
        toolbox.change([&](ToolSettings& settings) {
            member(settings) = std::remove_reference_t<decltype(member(settings))>(value);
        });
    };
    connect(field, &NumberField::edited, this, set);
    connect(field, &NumberField::gestured, this, [field, set](Gesture gesture) {
        if (gesture == Gesture::Abandoned)
            set(field->value());
    });
    connect(&toolbox, &Toolbox::changed, field, [&toolbox, field, member] {
        ToolSettings settings = toolbox.settings();
        field->setValue(member(settings));
    });
    add(field, std::move(isShown), 1);
}

void OptionsBar::showSettings() {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    m_title->setText(m_tools.title());
    showChosenMap();
    showSections();
    // Hide widgets before showing others, or the bar would ask for the width of two modes at once.
    for (const bool shown : {false, true}) {
        for (const auto& [widget, isShown] : m_parts) {
            if (isShown(settings) == shown)
                widget->setVisible(shown);
        }
    }
}

void OptionsBar::showChosenMap() {
    const auto chosen = std::ranges::find(m_maps, m_workspace.toolbox().settings().map);
    m_map->setCurrentIndex(chosen == m_maps.end() ? -1 : int(chosen - m_maps.begin()));
}

void OptionsBar::showSections() {
    const Groom* groom = m_workspace.selectedGroom();
    const QStringList names = groom ? namesOf(groom->paintAndSculpt.namedMaps) : QStringList();
    if (const QStringList sections = QStringList{QString()} + names; sections != m_sections) {
        m_sections = sections;
        m_section->clear();
        m_section->addItems(QStringList{tr("No section")} + names);
        m_section->addItem(theme::icon("add"), tr("New Section…"));
    }
    m_section->setCurrentIndex(int(m_sections->indexOf(m_workspace.toolbox().settings().tie.section)));
}

void OptionsBar::showMaps() {
    const Groom* groom = m_workspace.selectedGroom();
    const PaintAndSculpt none;
    const PaintAndSculpt& paint = groom ? groom->paintAndSculpt : none;
    if (std::vector<MapId> maps = paint.mapIds(); maps != m_maps) {
        m_maps = std::move(maps);
        m_map->clear();
        for (const MapId& map : m_maps)
            m_map->addItem(map.label());
        m_map->addItem(theme::icon("add"), tr("New Section…"));
        showChosenMap();
    }
    for (int i = 0; i < std::ssize(m_maps); ++i) {
        const bool isPainted = paint.isPainted(m_maps[std::size_t(i)]);
        if (m_map->itemData(i) == QVariant(isPainted))
            continue;
        m_map->setItemData(i, isPainted);
        m_map->setItemIcon(i, theme::icon(isPainted ? "painted" : "paint-faint"));
    }
}

} // namespace coif

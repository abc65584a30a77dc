#include "widgets/panels/groom_panel.h"

#include "core/base/spelling.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/shape.h"
#include "core/groom/kernel/pigment.h"
#include "core/model/fields/field_table.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/section.h"
#include "widgets/model/session/key_edits.h"
#include "widgets/model/session/workspace.h"
#include "widgets/panels/automatic_fit.h"
#include "widgets/panels/field_form.h"
#include "widgets/panels/modifier_panel.h"
#include "widgets/panels/tie_list.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

#include <algorithm>

namespace coif {
namespace {

enum GroomPage { ShapePage, ColourPage, MotionPage, ModifiersPage };

GroomPage pageOf(FieldGroup group) {
    switch (group) {
    case FieldGroup::Colour:
    case FieldGroup::Fibre:
    case FieldGroup::Draw:
        return ColourPage;
    case FieldGroup::Motion:
        return MotionPage;
    default:
        return ShapePage;
    }
}

/// Classic tie serves old projects, so it is offered only while it is on, or has been set by hand.
bool offersClassicTie(const GroomFields& fields) {
    return fields.isTied() && fields.ties.empty() &&
           (fields.classicTie || fields.setByHand.contains("classicTie"));
}

/// Below this, a preset that was made for a smaller mesh looks as if it had failed. Hair that is painted
/// on bare skin is sparse on purpose.
constexpr float sparseCover = 0.3f;

/// Whether the real strand count may differ from the `strands` field: an imported groom uses its file's count
/// until the field is set, and painting adds and removes roots. The panel then shows the real count, so that
/// a drag starts from it.
bool hasOwnCount(const Groom& groom) {
    if (groom.fields.showsSource())
        return !groom.fields.capsSourceStrands();
    return groom.paintAndSculpt.countedDensity.key() != groom.paintAndSculpt.map(MapKind::Density).key();
}

/// In the mesh's space, as the field is. Nothing until the groom has grown with a tie.
std::optional<vec3> tiePositionOf(const GrownGroom* grown) {
    if (!grown)
        return std::nullopt;
    const GroomGeometry& geometry = *grown->geometry;
    if (geometry.ties.empty() || !geometry.ties.back().name.isEmpty() || geometry.ties.back().points.empty())
        return std::nullopt;
    return geometry.generated->style->surface->toMeshPoint(geometry.ties.back().points.front());
}

} // namespace

GroomPanel::GroomPanel(Workspace& workspace)
    : m_workspace(workspace), m_name(new ElidedLabel({}, theme::text)),
      m_counts(plainLabel({}, theme::faint)), m_fit(new AutomaticFit(workspace, this)),
      m_pageChoice(new QTabBar), m_pages(new QStackedWidget), m_modifiers(new ModifierPanel(workspace)),
      m_form(new FieldForm(groomFields())), m_placeholder(wrappedLabel()),
      m_warnings(wrappedLabel({}, theme::warning)) {
    QFont heading = font();
    heading.setWeight(QFont::DemiBold);
    m_name->setFont(heading);
    m_placeholder->setAlignment(Qt::AlignCenter);
    m_placeholder->setMargin(2 * theme::margin);
    m_warnings->setMargin(theme::margin);
    m_warnings->hide();

    auto* header = new QHBoxLayout;
    header->setContentsMargins(theme::margin, theme::margin, theme::margin, 4);
    header->addWidget(m_name, 1);
    header->addWidget(m_counts);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(createPageChoice());
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_placeholder, 1);
    // Below the form, so that a warning does not move the slider that caused it.
    layout->addWidget(m_warnings);

    constexpr int afterCountAndSize = 2;
    m_form->addSection(afterCountAndSize, new Section(tr("Ties"), "ties", new TieList(workspace)),
                       TieList::searchWords(), FieldGroup::Flow);
    showPage(ShapePage);
    addPaintButtons();
    m_form->addKeyButtons(workspace, KeyOwner::Groom);

    connect(m_form, &FieldForm::gestured, &workspace.queue(), &EditQueue::track);
    connect(m_form, &FieldForm::edited, this, &GroomPanel::setField);
    connect(&workspace, &Workspace::shownMoved, this, &GroomPanel::showKeyedFields);
    connect(&workspace, &Workspace::changed, this, &GroomPanel::showFields);
    connect(&workspace, &Workspace::sceneGrown, this, &GroomPanel::showFields);
    connect(m_fit, &AutomaticFit::measured, this, &GroomPanel::showFields);
}

QWidget* GroomPanel::createPageChoice() {
    // The form has a page around it, so that the form itself is hidden only while there is no groom.
    m_pages->addWidget(sideBySide({m_form}));
    m_pages->addWidget(m_modifiers);
    m_pageChoice->setObjectName("groomPage");
    m_pageChoice->setAccessibleName(tr("Pages of the groom"));
    m_pageChoice->setUsesScrollButtons(false);
    m_pageChoice->setElideMode(Qt::ElideRight);
    m_pageChoice->addTab(tr("Shape"));
    m_pageChoice->addTab(groupLabel(FieldGroup::Colour));
    m_pageChoice->addTab(groupLabel(FieldGroup::Motion));
    m_pageChoice->addTab(tr("Modifiers"));
    connect(m_pageChoice, &QTabBar::currentChanged, this, &GroomPanel::showPage);
    // A click on the current page ends a search too.
    connect(m_pageChoice, &QTabBar::tabBarClicked, this, [this](int page) {
        if (page == m_pageChoice->currentIndex())
            showPage(page);
    });
    connect(m_form, &FieldForm::wanted, this, [this] {
        if (m_pageChoice->currentIndex() == ModifiersPage)
            m_pageChoice->setCurrentIndex(ShapePage);
    });
    connect(m_modifiers, &ModifierPanel::wanted, this,
            [this] { m_pageChoice->setCurrentIndex(ModifiersPage); });
    QWidget* row = sideBySide({m_pageChoice});
    row->layout()->setContentsMargins(theme::margin - 1, 2, theme::margin - 1, 2);
    return row;
}

void GroomPanel::showPage(int page) {
    // Qt would pass the focus of a row that is hidden on to the search box, which takes the tools' keys.
    if (m_pages->isAncestorOf(focusWidget()) && focusWidget()->hasFocus())
        m_pageChoice->setFocus();
    if (page != ModifiersPage)
        m_form->showPage([page](FieldGroup group) { return pageOf(group) == page; });
    m_pages->setCurrentWidget(page == ModifiersPage ? m_modifiers : m_form->parentWidget());
}

void GroomPanel::showPageChoice() {
    const bool hasGroom = m_workspace.selectedGroom() != nullptr;
    m_pageChoice->parentWidget()->setVisible(hasGroom);
    m_pages->setVisible(hasGroom);
    // A solo that was left on explains the hair's look, so it shows from the other pages too.
    const std::span<const Modifier> stack = m_modifiers->stack();
    const QString title = hasSolo(stack)  ? tr("Modifiers (solo)")
                          : stack.empty() ? tr("Modifiers")
                                          : tr("Modifiers (%L1)").arg(stack.size());
    if (m_pageChoice->tabText(ModifiersPage) != title)
        m_pageChoice->setTabText(ModifiersPage, title);
}

bool GroomPanel::setPlacement(const FieldInfo& field, const FieldValue& value) {
    if (field.name != "importScale" && field.name != "importZUp")
        return false;
    // Setting either ends the automatic fit of both, so the other takes the value that was found. Resetting
    // either returns both to it.
    std::optional<StrandPlacement> placement;
    if (!std::holds_alternative<std::monostate>(value)) {
        placement = m_fit->placement();
        if (!placement)
            return false;
        if (const auto* scale = std::get_if<float>(&value))
            placement->scale = *scale;
        else
            placement->zUp = std::get<bool>(value);
    }
    m_workspace.queue().edit(requests::setStrandPlacement(m_workspace.selectedName(), placement));
    return true;
}

void GroomPanel::setField(const FieldInfo& field, const FieldValue& value) {
    const Groom* groom = m_workspace.selectedGroom();
    if (!groom || setPlacement(field, value))
        return;
    if (const KeyedField keyed{KeyOwner::Groom, &field}; keysOf(m_workspace, keyed)) {
        const bool isReset = std::holds_alternative<std::monostate>(value);
        keyValue(m_workspace, keyed,
                 isReset ? std::ranges::find(groomFields(), field.name, &FieldInfo::name)->defaultValue()
                         : value);
        return;
    }
    // Changing a mask field redistributes the roots. Keep the painted count that the panel shows.
    const GrownGroom* grown = m_workspace.grown(groom->id);
    const bool recounts = field.group == FieldGroup::Mask && !groom->fields.showsSource() &&
                          hasOwnCount(*groom) && grown && grown->strandCount() > 0;
    m_workspace.queue().edit(
        requests::setGroomField(m_workspace.selectedName(), field, value,
                                recounts ? std::optional(int(grown->strandCount())) : std::nullopt));
}

void GroomPanel::addPaintButtons() {
    Toolbox& toolbox = m_workspace.toolbox();
    for (const MapId& map : PaintAndSculpt().mapIds()) {
        if (map.kind() && mapInfo(*map.kind()).field.empty())
            continue;
        QToolButton* button =
            iconButton("paint-faint", map == MapKind::Density ? tr("Paint where hair grows")
                                                              : tr("Paint the map: %1").arg(map.label()));
        button->setObjectName("paint " + map.name());
        button->setCheckable(true);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this, [&toolbox, map](bool on) {
            if (on)
                toolbox.chooseMap(map);
            else
                toolbox.setMode(ToolMode::View);
        });
        m_form->addButton(map.kind() ? mapInfo(*map.kind()).field : "dye", button);
        m_paintButtons.append({map, button});
    }
    connect(&toolbox, &Toolbox::changed, this, &GroomPanel::showPaintButtons);
    connect(&m_workspace, &Workspace::changed, this, &GroomPanel::showPaintButtons);
}

void GroomPanel::showPaintButtons() {
    const Groom* groom = m_workspace.selectedGroom();
    const ToolSettings& settings = m_workspace.toolbox().settings();
    for (const auto& [map, button] : std::as_const(m_paintButtons)) {
        button->setVisible(groom && (map.isDye() || !groom->fields.showsSource()));
        button->setChecked(settings.mode == ToolMode::Paint && settings.map == map);
        const bool isPainted = groom && groom->paintAndSculpt.isPainted(map);
        if (button->property("painted").toBool() != isPainted)
            button->setIcon(theme::icon(isPainted ? "painted" : "paint-faint"));
        button->setProperty("painted", isPainted);
    }
}

void GroomPanel::focusSearch() {
    m_form->focusSearch();
}

void GroomPanel::showKeyedFields() {
    // Update only the keyed fields, since this runs on every frame of playback.
    if (const Groom* groom = m_workspace.selectedGroom()) {
        for (const Track& track : groom->tracks)
            m_form->showInstead(track.field, track.at(m_workspace.playback().seconds()));
    }
}

void GroomPanel::showFields() {
    const Groom* groom = m_workspace.shownGroom();
    const GroomName name = m_workspace.selectedName();
    m_name->setText(groom ? name.entity + "  ›  " + name.groom : name.entity);
    m_form->setVisible(groom != nullptr);
    m_placeholder->setVisible(!groom);
    showPageChoice();
    showGrowth();
    if (!groom) {
        const Entity* entity = m_workspace.selectedEntity();
        m_placeholder->setText(entity && entity->mesh
                                   ? tr("No hair grows here yet.\nClick a preset to grow some.")
                                   : tr("Select a mesh, or drop one on the window, to grow hair on it."));
        return;
    }

    const GroomFields& fields = groom->fields;
    m_form->setValues(groomFields(), fields, context());
    m_form->setOffered("classicTie", offersClassicTie(fields));
    showGrownValues(*groom);
    showAutomaticFit();
    // Relative sizes are fractions of the mesh, and have no unit.
    for (const std::string_view sized : {"length", "widthRoot", "widthTip"}) {
        const Unit unit = std::ranges::find(groomFields(), sized, &FieldInfo::name)->unit;
        m_form->findChild<NumberField*>(toQString(sized))
            ->setUnit(fields.lengthMode == LengthMode::Relative ? Unit::None : unit);
    }
    m_form->mark([&](const FieldInfo& field) { return fields.setByHand.contains(field.name); });
    m_form->findChild<NumberField*>("melanin")->setRamp(
        [&](double melanin) { return theme::toDisplay(hairColor(float(melanin), fields.redness)); });
    m_form->findChild<NumberField*>("redness")->setRamp(
        [&](double redness) { return theme::toDisplay(hairColor(fields.melanin, float(redness))); });
}

void GroomPanel::showGrownValues(const Groom& groom) {
    const GrownGroom* grown = m_workspace.grown(groom.id);
    if (grown && grown->strandCount() > 0 && hasOwnCount(groom))
        m_form->showInstead("strands", int(grown->strandCount()));
    if (grown && usesSourceWidths(*grown) && !groom.fields.setByHand.contains("density"))
        m_form->showInstead("density", 1.0f);
    // Until some density is painted, there is no area to spread a count over.
    if (grown && grown->strandCount() == 0 && !groom.paintAndSculpt.map(MapKind::Density).isClear()) {
        m_form->showInstead("strands", 0);
        m_form->disableEditor("strands");
    }
    m_form->findChild<NumberField*>("guides")->setCaption(
        grown && groom.fields.guides == 0 ? tr("Auto: %L1").arg(grown->guideCount()) : QString());
    // Unticking Automatic leaves the tie where it is, so that place must be known first.
    if (!groom.fields.ponytailPosition && !tiePositionOf(grown))
        m_form->disableEditor("ponytailPosition");
}

void GroomPanel::showAutomaticFit() {
    const QString caption = m_fit->applies() ? tr("Auto") : QString();
    m_form->findChild<NumberField*>("importScale")->setCaption(caption);
    m_form->findChild<QCheckBox*>("importZUp")->setText(caption);
    if (const std::optional<StrandPlacement> found = m_fit->placement()) {
        m_form->showInstead("importScale", found->scale);
        m_form->showInstead("importZUp", found->zUp);
    } else if (m_fit->applies()) {
        m_form->disableEditor("importScale");
        m_form->disableEditor("importZUp");
    }
}

void GroomPanel::showGrowth() {
    const Groom* groom = m_workspace.selectedGroom();
    const GrownGroom* grown = groom ? m_workspace.grown(groom->id) : nullptr;
    m_counts->setText(grown ? tr("%Ln strand(s)", nullptr, int(grown->strandCount())) : QString());
    m_counts->setToolTip(
        grown ? tr("%Ln guide(s), %L1 points, grown in %L2 ms", nullptr, int(grown->guideCount()))
                    .arg(grown->pointCount())
                    .arg(grown->generateMs, 0, 'f', 0)
              : QString());
    QStringList notes = grown ? grown->warnings : QStringList();
    if (const std::optional<float> cover = grown ? skinCover(*grown) : std::nullopt;
        cover && *cover < sparseCover && groom->paintAndSculpt.map(MapKind::Density).ground == Paint()) {
        notes << tr("This hair hides only about %1% of the skin that it grows on. For a full coat, raise "
                    "Strands, Length or Root width.")
                     .arg(qRound(100 * *cover));
    }
    m_warnings->setText(notes.join('\n'));
    m_warnings->setVisible(!m_warnings->text().isEmpty());
}

FieldContext GroomPanel::context() const {
    const EntityId selected = m_workspace.selectedEntity()->id;
    FieldContext result;
    for (const Entity& entity : m_workspace.document().entities) {
        if (entity.mesh && entity.id != selected)
            result.entityNames.append(entity.name);
    }
    if (const GrownGroom* grown = m_workspace.grown(m_workspace.selectedGroom()->id);
        grown && grown->geometry->surface)
        result.partNames = grown->geometry->surface->mesh().partNames();
    result.suggestedPosition =
        tiePositionOf(m_workspace.grown(m_workspace.selectedGroom()->id)).value_or(vec3(0));
    return result;
}

} // namespace coif

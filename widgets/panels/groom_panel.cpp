#include "widgets/panels/groom_panel.h"

#include "core/base/spelling.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/shape.h"
#include "core/groom/kernel/pigment.h"
#include "core/model/fields/field_table.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/number_field.h"
#include "widgets/model/session/key_edits.h"
#include "widgets/model/session/workspace.h"
#include "widgets/panels/field_form.h"

#include <QBoxLayout>
#include <QToolButton>

#include <algorithm>

namespace coif {
namespace {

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
    const GuideStyle& style = *grown->geometry->generated->style;
    return style.tie ? std::optional(style.surface->toMeshPoint(*style.tie)) : std::nullopt;
}

} // namespace

GroomPanel::GroomPanel(Workspace& workspace)
    : m_workspace(workspace), m_name(new ElidedLabel({}, theme::text)),
      m_counts(plainLabel({}, theme::faint)), m_form(new FieldForm(groomFields())),
      m_placeholder(wrappedLabel()), m_warnings(wrappedLabel({}, theme::warning)) {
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
    layout->addWidget(m_form, 1);
    layout->addWidget(m_placeholder, 1);
    // Below the form, so that a warning does not move the slider that caused it.
    layout->addWidget(m_warnings);

    addPaintButtons();
    m_form->addKeyButtons(workspace, KeyOwner::Groom);

    connect(m_form, &FieldForm::gestured, &workspace.queue(), &EditQueue::track);
    connect(m_form, &FieldForm::edited, this, &GroomPanel::setField);
    connect(&workspace, &Workspace::shownMoved, this, &GroomPanel::showKeyedFields);
    connect(&workspace, &Workspace::changed, this, &GroomPanel::showFields);
    connect(&workspace, &Workspace::sceneGrown, this, &GroomPanel::showFields);
}

void GroomPanel::setField(const FieldInfo& field, const FieldValue& value) {
    const Groom* groom = m_workspace.selectedGroom();
    if (!groom)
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
    showGrownValues(*groom);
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
    result.suggestedPosition =
        tiePositionOf(m_workspace.grown(m_workspace.selectedGroom()->id)).value_or(vec3(0));
    return result;
}

} // namespace coif

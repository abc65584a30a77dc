#include "widgets/panels/entity_form.h"

#include "core/model/scene/rules.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/color_swatch.h"
#include "widgets/controls/vector_field.h"
#include "widgets/model/session/workspace.h"
#include "widgets/panels/character_rows.h"
#include "widgets/timeline/key_button.h"

#include <QAbstractItemModel>
#include <QBoxLayout>
#include <QCheckBox>
#include <QFormLayout>
#include <QToolButton>

namespace coif {
namespace {

constexpr Range anyNumber{-1e6, 1e6};

} // namespace

EntityForm::EntityForm(Workspace& workspace)
    : m_workspace(workspace), m_form(formLayout(this)),
      m_position(transformField(&Transform::position,
                                {anyNumber, {-0.8, 0.8}, Unit::Metres, false, Drag::Steps},
                                tr("Position along X, Y and Z"))),
      m_rotation(transformField(&Transform::rotation,
                                {anyNumber, {-200, 200}, Unit::Degrees, false, Drag::Steps},
                                tr("Rotation about X, Y and Z, in that order"))),
      m_scale(transformField(&Transform::scale, {.range = anyNumber, .drag = Drag::Ratio},
                             tr("Scales the mesh. Its hair keeps its length."))),
      m_parent(new ChoiceBox), m_color(new ColorSwatch),
      m_resetColor(resetButton(tr("Use the mesh's own surface"))),
      m_castShadows(new QCheckBox(tr("Shadows"))) {
    m_form->setContentsMargins(theme::margin, 2, 3, 6);
    m_form->setVerticalSpacing(3);

    QToolButton* link = iconButton("link", tr("Scale all three axes together"));
    link->setCheckable(true);
    connect(link, &QToolButton::toggled, m_scale, &VectorField::setProportional);
    link->setChecked(true);
    connect(m_parent, &QComboBox::activated, this, [this] {
        m_workspace.queue().edit(
            requests::setParent(m_workspace.selectedName().entity,
                                m_parent->currentIndex() > 0 ? m_parent->currentText() : QString()));
    });

    addRow(tr("Position"), m_position, new KeyButton(workspace, keyedMember(&Transform::position)));
    addRow(tr("Rotation"), m_rotation, new KeyButton(workspace, keyedMember(&Transform::rotation)));
    addRow(tr("Scale"), m_scale, new KeyButton(workspace, keyedMember(&Transform::scale)));
    // The link button goes at the end of the Scale label, since the key button is at the end of the row.
    auto* scaleLabel = static_cast<QLabel*>(m_form->labelForField(m_scale->parentWidget()));
    link->setFixedSize(theme::slimButtonWidth, theme::slimButtonWidth);
    auto* beside = new QHBoxLayout(scaleLabel);
    beside->setContentsMargins(scaleLabel->sizeHint().width() + 3, 0, 0, 0);
    beside->addWidget(link);
    scaleLabel->setMinimumWidth(beside->minimumSize().width());
    addRow(tr("Parent"), m_parent);
    addSurfaceRows();
    new CharacterRows(workspace, *m_form);
    connect(&workspace, &Workspace::changed, this, &EntityForm::showEntity);
    workspace.onShown(this, [this] { showTransform(); });
}

VectorField* EntityForm::transformField(vec3 Transform::* member, const NumberFormat& format,
                                        const QString& toolTip) {
    auto* field = new VectorField(format);
    field->setToolTip(toolTip);
    connect(field, &VectorField::gestured, &m_workspace.queue(), &EditQueue::track);
    connect(field, &VectorField::edited, this, [this, member](vec3 value) {
        m_workspace.queue().editWith([id = m_workspace.selection().entity, member, value](EditTurn& turn) {
            if (const Entity* entity = id ? turn.workspace().shown().find(*id) : nullptr) {
                Transform transform = entity->transform;
                transform.*member = value;
                showTransformAs(turn, *id, transform);
            }
        });
    });
    return field;
}

void EntityForm::addRow(const QString& label, QWidget* field, QToolButton* button) {
    QWidget* row = sideBySide({field});
    field->setAccessibleName(label);
    if (button) {

        button->setFixedWidth(theme::slimButtonWidth);
        row->layout()->addWidget(button);
    } else {
        row->layout()->setContentsMargins(0, 0, theme::slimButtonWidth + row->layout()->spacing(), 0);
    }
    addFormRow(*m_form, label, row);
}

void EntityForm::addSurfaceRows() {
    const auto setColor = [this](const std::optional<Color>& color) {
        m_workspace.queue().edit(requests::setMeshColor(m_workspace.selectedName().entity, color));
    };
    m_color->setText(tr("Automatic"));
    m_color->setToolTip(tr("The mesh's colour. Automatic shows its texture, or clay."));
    connect(m_color, &ColorSwatch::gestured, &m_workspace.queue(), &EditQueue::track);
    connect(m_color, &ColorSwatch::edited, this, setColor);
    connect(m_resetColor, &QToolButton::clicked, this, [setColor] { setColor(std::nullopt); });
    connect(m_castShadows, &QCheckBox::clicked, this, [this](bool on) {
        m_workspace.queue().edit(requests::setMeshCastsShadows(m_workspace.selectedName().entity, on));
    });
    m_castShadows->setToolTip(tr("Lets the mesh shade hair and other meshes."));
    QWidget* surface = sideBySide({m_color, m_resetColor, m_castShadows});
    surface->layout()->setContentsMargins(0, 0, theme::margin, 0);
    m_castShadows->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    addFormRow(*m_form, tr("Colour"), surface);
    m_color->setAccessibleName(tr("Colour"));
}

void EntityForm::showTransform() {
    const Transform transform =
        m_workspace.shownEntity() ? m_workspace.shownEntity()->transform : Transform();
    m_position->setValue(transform.position);
    m_rotation->setValue(transform.rotation);
    m_scale->setValue(transform.scale);
}

void EntityForm::showEntity() {
    const Entity* selected = m_workspace.selectedEntity();
    const Entity nothing;
    const Entity& entity = selected ? *selected : nothing;
    setEnabled(selected != nullptr);
    showParents(entity);

    m_color->setEnabled(entity.mesh.has_value());
    m_color->setColor(entity.mesh ? entity.mesh->color : std::nullopt);
    m_resetColor->setVisible(entity.mesh && entity.mesh->color);
    m_castShadows->setEnabled(entity.mesh.has_value());
    m_castShadows->setChecked(entity.mesh && entity.mesh->castShadows);
}

void EntityForm::showParents(const Entity& entity) {
    const Document& document = m_workspace.document();
    QStringList choices{tr("None")};
    int current = 0;
    for (const Entity& other : document.entities) {
        if (isWithin(document, other, entity.id))
            continue;
        if (other.id == entity.parent)
            current = int(choices.size());
        choices.append(other.name);
    }
    // Every edit comes here, so keep the items that are still right, and add the rest in one go.
    int kept = 0;
    while (kept < m_parent->count() && kept < choices.size() && m_parent->itemText(kept) == choices.at(kept))
        ++kept;
    m_parent->model()->removeRows(kept, m_parent->count() - kept);
    m_parent->addItems(choices.sliced(kept));
    m_parent->setCurrentIndex(current);
}

} // namespace coif

#include "widgets/panels/lamp_list.h"

#include "core/base/spelling.h"
#include "core/model/fields/field_table.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/field_editor.h"
#include "widgets/model/edits/lighting_edits.h"
#include "widgets/model/session/workspace.h"
#include "widgets/viewport/viewport.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QKeyEvent>
#include <QSignalBlocker>
#include <QToolButton>
#include <QTreeWidget>

namespace coif {
namespace {

const char* lampIcon(LampType type) {
    return type == LampType::Spot ? "lamp-spot" : "lamp-point";
}

} // namespace

LampList::LampList(Workspace& workspace, Viewport& viewport)
    : m_workspace(workspace), m_viewport(viewport), m_list(new QTreeWidget), m_fields(new QWidget),
      m_form(formLayout(m_fields)), m_remove(iconButton("trash", tr("Remove the lamp"))) {
    m_list->setAccessibleName(tr("Lamps"));
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->installEventFilter(this);
    m_form->setContentsMargins({});
    for (const Field<Lamp>& field : lampFields())
        addField(field);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::margin, 2, theme::margin, theme::margin);
    layout->setSpacing(6);
    layout->addWidget(createButtons());
    layout->addWidget(m_list);
    layout->addWidget(m_fields);

    LampChoice& choice = viewport.lampChoice();
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, [this, &choice] {
        const int row = m_list->indexOfTopLevelItem(m_list->selectedItems().value(0));
        choice.choose(row < 0 ? std::nullopt : std::optional(std::size_t(row)));
    });
    connect(&choice, &LampChoice::changed, this, &LampList::showLamps);
    connect(&workspace, &Workspace::changed, this, &LampList::showLamps);
}

QWidget* LampList::createButtons() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    const auto offer = [&](LampType type, const char* name, const QString& text) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setIcon(theme::icon(lampIcon(type)));
        button->setText(text);
        button->setToolTip(tr("A scene can have %1 lamps.").arg(mostLamps));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(button, &QToolButton::clicked, this, [this, type] { add(type); });
        layout->addWidget(button);
        m_addButtons.push_back(button);
    };
    offer(LampType::Point, "addPoint", tr("Add point"));
    offer(LampType::Spot, "addSpot", tr("Add spot"));
    layout->addStretch();
    layout->addWidget(m_remove);
    m_remove->setObjectName("removeLamp");
    connect(m_remove, &QToolButton::clicked, this, &LampList::remove);
    return row;
}

void LampList::addField(const Field<Lamp>& field) {
    FieldEditor* editor = FieldEditor::create(field);
    // Prefix the object name, since grooms and brushes have fields of the same names.
    editor->findChild<QWidget*>(toQString(field.name))->setObjectName("lamp " + toQString(field.name));
    editor->setToolTip(plainToolTip(field.help()));
    addFormRow(*m_form, field.label(), editor);
    m_form->labelForField(editor)->setToolTip(editor->toolTip());
    m_editors.push_back(editor);

    connect(editor, &FieldEditor::gestured, &m_workspace.queue(), &EditQueue::track);
    connect(editor, &FieldEditor::edited, this, [this, &field](const FieldValue& value) {
        if (const std::optional<std::size_t> index = chosen())
            m_workspace.editEnvironment([&field, index, value](Environment& e) {
                if (*index < e.lamps.size())
                    field.set(e.lamps[*index], value);
            });
    });
}

std::optional<std::size_t> LampList::chosen() const {
    return m_viewport.lampChoice().among(m_workspace.document().environment.lamps.size());
}

void LampList::add(LampType type) {
    const std::size_t index = m_workspace.document().environment.lamps.size();
    addLamp(m_workspace, type, m_viewport.camera());
    m_viewport.lampChoice().choose(index);
    m_viewport.lampChoice().setShowsLamps(true);
}

void LampList::remove() {
    const std::optional<std::size_t> index = chosen();
    if (!index)
        return;
    const bool isLast = *index + 1 == m_workspace.document().environment.lamps.size();
    m_workspace.editEnvironment([index](Environment& e) {
        if (*index < e.lamps.size())
            e.lamps.erase(e.lamps.begin() + std::ptrdiff_t(*index));
    });
    if (isLast && *index > 0)
        m_viewport.lampChoice().choose(*index - 1);
}

void LampList::showLamps() {
    const QSignalBlocker blocker(m_list);
    const std::vector<Lamp>& lamps = m_workspace.document().environment.lamps;
    const int count = int(lamps.size());
    const std::optional<std::size_t> index = chosen();
    while (m_list->topLevelItemCount() > count)
        delete m_list->takeTopLevelItem(count);
    while (m_list->topLevelItemCount() < count)
        m_list->addTopLevelItem(new QTreeWidgetItem);
    for (int row = 0; row < count; ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        const LampType type = lamps[std::size_t(row)].type;
        item->setText(0, (type == LampType::Spot ? tr("Spot %L1") : tr("Point %L1")).arg(row + 1));
        item->setIcon(0, theme::icon(lampIcon(type)));
        item->setSizeHint(0, {0, theme::controlHeight});
        item->setSelected(index == std::size_t(row));
    }
    m_list->setFixedHeight(count * theme::controlHeight + 2 * m_list->frameWidth());
    m_list->setVisible(count > 0);
    for (QToolButton* button : m_addButtons)
        button->setEnabled(count < mostLamps);
    m_remove->setEnabled(index.has_value());
    m_fields->setVisible(index.has_value());
    if (!index)
        return;
    const Lamp& lamp = lamps[*index];
    for (std::size_t i = 0; i < m_editors.size(); ++i) {
        const Field<Lamp>& field = lampFields()[i];
        m_editors[i]->setValue(field.get(lamp), {});
        m_form->setRowVisible(m_editors[i], field.appliesTo(lamp));
    }
}

bool LampList::eventFilter(QObject*, QEvent* event) {
    // Elsewhere, Delete removes the selected groom.
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
        static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        remove();
    return true;
}

} // namespace coif

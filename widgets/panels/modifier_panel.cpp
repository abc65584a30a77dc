#include "widgets/panels/modifier_panel.h"

#include "core/base/spelling.h"
#include "core/commands/lookup.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/prompts.h"
#include "widgets/model/edits/groom_edits.h"
#include "widgets/model/requests/modifier_requests.h"
#include "widgets/model/session/workspace.h"
#include "widgets/panels/modifier_field_form.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QToolButton>

#include <algorithm>

namespace coif {

ModifierPanel::ModifierPanel(Workspace& workspace)
    : m_workspace(workspace), m_list(new ModifierList), m_form(new ModifierFieldForm),
      m_formScroller(verticalScroller(m_form)), m_notice(wrappedLabel({}, theme::warning)),
      m_placeholder(wrappedLabel(tr("Modifiers add clumps, noise, curls and colour to the hair that the "
                                    "settings grow. They apply from the top down."))),
      m_addMenu(new QMenu(tr("Modifier"), this)), m_editMenu(new QMenu(tr("Modifier"), this)) {
    createActions();
    connectList();
    addPaintButton();
    m_notice->setObjectName("modifierNotice");
    m_notice->setMargin(theme::margin);
    m_placeholder->setAlignment(Qt::AlignCenter);
    m_placeholder->setMargin(2 * theme::margin);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createButtons());
    // The list takes what it needs of two fifths of the height.
    layout->addWidget(m_list, 2);
    layout->addWidget(m_formScroller, 3);
    layout->addWidget(m_placeholder, 1);
    // Below the form, so that it moves no control.
    layout->addWidget(m_notice);

    connect(m_form, &ModifierFieldForm::gestured, &workspace.queue(), &EditQueue::track);
    connect(m_form, &ModifierFieldForm::edited, this, &ModifierPanel::setField);
    connect(&workspace, &Workspace::changed, this, &ModifierPanel::showStack);
}

void ModifierPanel::createActions() {
    m_addMenu->setToolTipsVisible(true);
    for (const ModifierType& type : modifierTypes()) {
        named("addModifier " + toQString(type.name),
              m_addMenu->addAction(menuText(type.label()), this, [this, &type] { add(type); }))
            ->setToolTip(plainToolTip(type.help()));
    }

    // Each shows the list first, since the command search can reach it while the panel is out of sight.
    const auto offer = [this](const char* name, const QString& text, const std::function<void()>& work) {
        return named(name, m_editMenu->addAction(text, this, [this, work] {
            focusList();
            work();
        }));
    };
    using Switch = ModifierList::Switch;
    m_actions.show = offer("showModifiers", tr("Show Modifiers"), [] {});
    m_actions.show->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_M);
    m_editMenu->addSeparator();
    m_actions.enabled =
        offer("enableModifier", tr("Modifier On"), [this] { toggle(m_chosenRow, Switch::Enabled); });
    m_actions.solo =
        offer("soloModifier", tr("Solo Modifier"), [this] { toggle(m_chosenRow, Switch::Solo); });
    m_actions.endSolo = offer("endSolo", tr("End Solo"), [this] { endSolo(); });
    m_editMenu->addSeparator();
    m_actions.raise =
        offer("raiseModifier", tr("Move Modifier Up"), [this] { reorder(m_chosenRow, m_chosenRow - 1); });
    m_actions.lower =
        offer("lowerModifier", tr("Move Modifier Down"), [this] { reorder(m_chosenRow, m_chosenRow + 1); });
    m_editMenu->addSeparator();
    m_actions.rename =
        offer("renameModifier", tr("Rename Modifier"), [this] { m_list->editItem(m_list->currentItem()); });
    m_actions.duplicate = offer("duplicateModifier", tr("Duplicate Modifier"),
                                [this] { editAndChoose(requests::duplicateModifier(nameOf(*chosen()))); });
    m_actions.remove = offer("deleteModifier", tr("Delete Modifier"), [this] {
        m_workspace.queue().edit(requests::deleteModifier(nameOf(*chosen())));
    });

    m_actions.enabled->setCheckable(true);
    m_actions.solo->setCheckable(true);
    m_actions.endSolo->setIcon(theme::icon("solo"));
    m_actions.duplicate->setIcon(theme::icon("copy"));
    m_actions.remove->setIcon(theme::icon("trash"));
    for (QAction* action : m_editMenu->actions())
        action->setIconVisibleInMenu(false);
}

QWidget* ModifierPanel::createButtons() {
    m_addButton = new QToolButton;
    m_addButton->setObjectName("addModifier");
    m_addButton->setIcon(theme::icon("add"));
    m_addButton->setText(tr("Add"));
    m_addButton->setAccessibleName(tr("Add a modifier"));
    m_addButton->setToolTip(tr("A groom holds at most %1 modifiers.").arg(mostModifiers));
    m_addButton->setMenu(m_addMenu);
    m_addButton->setPopupMode(QToolButton::InstantPopup);
    m_endSoloButton = actionButton(m_actions.endSolo);
    for (QToolButton* button : {m_addButton, m_endSoloButton})
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(6, 2, 3, 4);
    layout->setSpacing(0);
    layout->addWidget(m_addButton);
    layout->addStretch();
    for (QToolButton* button :
         {m_endSoloButton, actionButton(m_actions.duplicate), actionButton(m_actions.remove)}) {
        button->setFocusPolicy(Qt::NoFocus);
        layout->addWidget(button);
    }
    return row;
}

void ModifierPanel::connectList() {
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions(m_editMenu->actions().mid(2));
    connect(m_list, &ModifierList::currentRowChanged, this, [this](int row) {
        if (!m_isUpdating && row >= 0)
            choose(stack()[std::size_t(row)].name);
    });
    connect(m_list, &ModifierList::toggleWanted, this, &ModifierPanel::toggle);
    connect(m_list, &ModifierList::moveWanted, this, &ModifierPanel::reorder);
    connect(m_list, &ModifierList::duplicateWanted, m_actions.duplicate, &QAction::trigger);
    connect(m_list, &ModifierList::deleteWanted, m_actions.remove, &QAction::trigger);
    connect(m_list, &ModifierList::renameWanted, this, [this](const QString& from, const QString& to) {
        m_workspace.queue().edit(requests::renameModifier({m_workspace.selectedName(), from}, to));
    });
}

void ModifierPanel::addPaintButton() {
    m_paintButton = iconButton("paint-faint", tr("Paint the mask"));
    m_paintButton->setObjectName("paintMask");
    m_paintButton->setCheckable(true);
    m_paintButton->setFocusPolicy(Qt::NoFocus);
    FieldRow& row = m_form->rowOf("mask");
    row.addLabelButton(m_paintButton);
    connect(row.editor(), &FieldEditor::newMapWanted, this, &ModifierPanel::addMask);
    connect(m_paintButton, &QToolButton::clicked, this, [this](bool on) {
        const QString mask = chosen()->get<QString>("mask");
        if (!on)
            m_workspace.toolbox().setMode(ToolMode::View);
        else if (m_workspace.selectedGroom()->paintAndSculpt.has(MapId::fromName(mask)))
            startPainting(m_workspace, MapId::fromName(mask));
        else
            addMask();
        showPaintButton();
    });
    connect(&m_workspace.toolbox(), &Toolbox::changed, this, &ModifierPanel::showPaintButton);
}

std::span<const Modifier> ModifierPanel::stack() const {
    const Groom* groom = m_workspace.selectedGroom();
    return groom ? std::span(groom->fields.modifiers) : std::span<const Modifier>();
}

const Modifier* ModifierPanel::chosen() const {
    return std::size_t(m_chosenRow) < stack().size() ? &stack()[std::size_t(m_chosenRow)] : nullptr;
}

ModifierName ModifierPanel::nameOf(const Modifier& modifier) const {
    return {m_workspace.selectedName(), modifier.name};
}

std::vector<const FieldInfo*> ModifierPanel::fields() const {
    std::vector<const FieldInfo*> infos;
    for (const FieldRow* row : chosen() ? m_form->shownRows() : std::vector<FieldRow*>())
        infos.push_back(&row->field());
    return infos;
}

void ModifierPanel::focusList() {
    Q_EMIT wanted();
    (chosen() ? static_cast<QWidget*>(m_list) : m_addButton)->setFocus();
}

void ModifierPanel::focusModifier(const QString& name) {
    choose(name);
    focusList();
}

void ModifierPanel::focusField(const FieldInfo& field) {
    Q_EMIT wanted();
    for (FieldRow* row : m_form->shownRows()) {
        if (&row->field() != &field)
            continue;
        row->focusEditor();
        m_formScroller->ensureWidgetVisible(row);
    }
}

void ModifierPanel::add(const ModifierType& type) {
    m_workspace.queue().editWith([this, &type, groom = m_workspace.selectedName()](EditTurn& turn) {
        const QString name = freeName(type.label(), namesOf(stack()));
        focusModifier(modifierOf(turn.apply(requests::addModifier({groom, name}, type))));
    });
}

void ModifierPanel::toggle(int row, ModifierList::Switch which) {
    const Modifier& modifier = stack()[std::size_t(row)];
    m_workspace.queue().edit(
        which == ModifierList::Switch::Enabled
            ? requests::setModifierEnabled(nameOf(modifier), !modifier.enabled)
            : requests::setModifierSolo(nameOf(modifier), !(modifier.solo && modifier.enabled)));
}

void ModifierPanel::reorder(int row, int to) {
    if (to != row && to >= 0 && to < std::ssize(stack()))
        m_workspace.queue().edit(requests::moveModifier(nameOf(stack()[std::size_t(row)]), to));
}

void ModifierPanel::endSolo() {
    std::vector<Request> changes;
    for (const Modifier& modifier : stack()) {
        if (modifier.solo)
            changes.push_back(requests::setModifierSolo(nameOf(modifier), false));
    }
    m_workspace.queue().editWith([changes](EditTurn& turn) { turn.applyAll(changes); });
}

void ModifierPanel::addMask() {
    const QStringList taken = namesOf(m_workspace.selectedGroom()->paintAndSculpt.namedMaps);
    askForText(this, tr("New Map"), tr("Name"), freeName(tr("%1 mask").arg(chosen()->name), taken), tr("Add"),
               [this, modifier = nameOf(*chosen())](const QString& name) {
                   const std::vector changes{
                       requests::createMap(modifier.groom, name),
                       requests::setModifierField(modifier, m_form->rowOf("mask").field(), name)};
                   m_workspace.queue().editWith([changes, name](EditTurn& turn) {
                       turn.applyAll(changes);
                       startPainting(turn.workspace(), MapId::fromName(name));
                   });
               });
}

void ModifierPanel::setField(const FieldInfo& field, const FieldValue& value) {
    if (const Modifier* modifier = chosen())
        m_workspace.queue().edit(requests::setModifierField(nameOf(*modifier), field, value));
}

void ModifierPanel::editAndChoose(const Request& request) {
    m_workspace.queue().edit(request, [this](const Reply& reply) { choose(modifierOf(reply)); });
}

void ModifierPanel::choose(const QString& name) {
    m_chosenName = name;
    showStack();
}

void ModifierPanel::showStack() {
    const QScopedValueRollback updating(m_isUpdating, true);
    const std::span<const Modifier> modifiers = stack();
    const auto found = std::ranges::find(modifiers, m_chosenName, &Modifier::name);
    m_chosenRow = found != modifiers.end() ? int(found - modifiers.begin())
                                           : std::max(std::min(m_chosenRow, int(modifiers.size()) - 1), 0);
    const Modifier* modifier = chosen();
    m_chosenName = modifier ? modifier->name : QString();

    m_list->setStack(modifiers);
    m_list->setVisible(modifier != nullptr);
    m_formScroller->setVisible(modifier != nullptr);
    m_placeholder->setVisible(!modifier);
    if (modifier) {
        m_list->setCurrentRow(m_chosenRow);
        m_form->setModifier(*m_workspace.selectedGroom(), *modifier);
    }
    const ModifierState state =
        modifier ? stateOf(modifiers, std::size_t(m_chosenRow)) : ModifierState::Shown;
    m_notice->setText(state == ModifierState::Off ? tr("This modifier is switched off.")
                      : state == ModifierState::HiddenBySolo
                          ? tr("This modifier is hidden while another is solo.")
                          : QString());
    m_notice->setVisible(!m_notice->text().isEmpty());
    showActions();
    showPaintButton();
}

void ModifierPanel::showPaintButton() {
    if (!chosen())
        return;
    const MapId mask = MapId::fromName(chosen()->get<QString>("mask"));
    const ToolSettings& settings = m_workspace.toolbox().settings();
    const bool isPainted = m_workspace.selectedGroom()->paintAndSculpt.isPainted(mask);
    m_paintButton->setChecked(settings.mode == ToolMode::Paint && settings.map == mask);
    m_paintButton->setIcon(theme::icon(isPainted ? "painted" : "paint-faint"));
}

void ModifierPanel::showActions() {
    const Modifier* modifier = chosen();
    const bool hasGroom = m_workspace.selectedGroom() != nullptr;
    const bool hasRoom = hasGroom && stack().size() < mostModifiers;
    for (QAction* action : m_addMenu->actions())
        action->setEnabled(hasRoom);
    m_addButton->setEnabled(hasRoom);
    m_actions.show->setEnabled(hasGroom);
    for (QAction* action : {m_actions.enabled, m_actions.solo, m_actions.rename, m_actions.remove})
        action->setEnabled(modifier != nullptr);
    m_actions.duplicate->setEnabled(modifier && hasRoom);
    m_actions.raise->setEnabled(m_chosenRow > 0);
    m_actions.lower->setEnabled(m_chosenRow + 1 < std::ssize(stack()));
    m_actions.enabled->setChecked(modifier && modifier->enabled);
    m_actions.solo->setChecked(modifier && modifier->enabled && modifier->solo);
    m_actions.endSolo->setEnabled(hasSolo(stack()));
    m_endSoloButton->setVisible(hasSolo(stack()));
}

} // namespace coif

#include "widgets/panels/tie_list.h"

#include "core/base/spelling.h"
#include "core/commands/lookup.h"
#include "core/model/fields/field_table.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/prompts.h"
#include "widgets/model/edits/groom_edits.h"
#include "widgets/model/requests/drawing_requests.h"
#include "widgets/panels/field_row.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace coif {
namespace {

constexpr int shownTies = 6;

const FieldInfo& tieStyleField() {
    return *std::ranges::find(tieFields(), "style", &FieldInfo::name);
}

} // namespace

TieList::TieList(Workspace& workspace)
    : m_workspace(workspace), m_list(new QListWidget), m_fields(new QWidget), m_add(new QToolButton),
      m_remove(iconButton("trash", tr("Remove the tie, and let its hair down"))) {
    m_list->setAccessibleName(tr("Ties"));
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->installEventFilter(this);

    auto* top = new QVBoxLayout;
    top->setContentsMargins(0, 0, theme::margin, 0);
    top->addWidget(createButtons());
    top->addWidget(m_list);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::margin, 2, 0, theme::margin);
    layout->setSpacing(6);
    layout->addLayout(top);
    layout->addWidget(m_fields);
    addRows();

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (std::size_t(row) < ties().size())
            choose(ties()[std::size_t(row)].name);
    });
    connect(m_list, &QListWidget::itemChanged, this, &TieList::rename);
    connect(&workspace, &Workspace::changed, this, &TieList::showTies);
}

QString TieList::searchWords() {
    QStringList words{tr("Ties")};
    for (const FieldInfo& field : tieFields()) {
        words << field.label();
        for (int i = 0; i < int(field.options.size()); ++i)
            words << field.optionLabel(i);
    }
    return words.join(' ');
}

QWidget* TieList::createButtons() {
    auto* menu = new QMenu(this);
    const FieldInfo& styles = tieStyleField();
    for (int i = 0; i < int(styles.options.size()); ++i) {
        const auto add = [this, i, label = styles.optionLabel(i)] {
            const QString name = freeName(label, namesOf(m_workspace.selectedGroom()->fields.ties));
            editAndChoose(requests::addTie(m_workspace.selectedName(), name, TieStyle(i)), name);
        };
        named("addTie " + toQString(styles.options[std::size_t(i)].name),
              menu->addAction(styles.optionLabel(i), this, add));
    }
    m_add->setObjectName("addTie");
    m_add->setIcon(theme::icon("add"));
    m_add->setText(tr("Add tie"));
    m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_add->setMenu(menu);
    m_add->setPopupMode(QToolButton::InstantPopup);
    m_remove->setObjectName("removeTie");
    connect(m_remove, &QToolButton::clicked, this, [this] {
        m_workspace.queue().edit(requests::untie(m_workspace.selectedName(), chosen()->name));
    });

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(m_add);
    layout->addStretch();
    layout->addWidget(m_remove);
    return row;
}

void TieList::addRows() {
    QFormLayout* form = formLayout(m_fields);
    form->setContentsMargins({});
    form->setHorizontalSpacing(4);
    for (const Field<Tie>& field : tieFields()) {
        auto* row = new FieldRow(field, field.defaultValue(), "tie ");
        row->addKeyButton(nullptr);
        form->addRow(row->label(), row);
        m_rows.push_back(row);
        connect(row, &FieldRow::gestured, &m_workspace.queue(), &EditQueue::track);
        connect(row, &FieldRow::edited, this, [this, &field](const FieldInfo&, const FieldValue& value) {
            const bool isReset = std::holds_alternative<std::monostate>(value);
            if (chosen())
                m_workspace.queue().edit(
                    requests::setTieField(chosenName(), field, isReset ? field.defaultValue() : value));
        });
        connect(row->editor(), &FieldEditor::newMapWanted, this, [this, &field] { askForSection(field); });
    }
}

std::span<const Tie> TieList::ties() const {
    const Groom* groom = m_workspace.selectedGroom();
    return groom ? std::span(groom->fields.ties) : std::span<const Tie>();
}

const Tie* TieList::chosen() const {
    const std::span<const Tie> all = ties();
    const auto found = std::ranges::find(all, m_chosen, &Tie::name);
    return found != all.end() ? &*found : all.empty() ? nullptr : &all.front();
}

TieName TieList::chosenName() const {
    return {m_workspace.selectedName(), chosen()->name};
}

void TieList::choose(const QString& name) {
    m_chosen = name;
    showTies();
}

void TieList::editAndChoose(const Request& request, const QString& name) {
    m_workspace.queue().edit(request, [this, name](const Reply&) { choose(name); });
}

void TieList::rename(QListWidgetItem* item) {
    const QString name = item->text().trimmed();
    if (chosen() && name != chosen()->name)
        editAndChoose(requests::renameTie(chosenName(), name), name);
    // The rename may be refused.
    showTies();
}

void TieList::askForSection(const FieldInfo& field) {
    const QStringList taken = namesOf(m_workspace.selectedGroom()->paintAndSculpt.namedMaps);
    askForText(this, tr("New Section"), tr("Name"), freeName(tr("Section"), taken), tr("Add"),
               [this, &field, tie = chosenName()](const QString& name) {
                   const std::vector changes{requests::createSection(tie.groom, name),
                                             requests::setTieField(tie, field, name)};
                   m_workspace.queue().editWith([changes, name](EditTurn& turn) {
                       turn.applyAll(changes);
                       startPainting(turn.workspace(), MapId::fromName(name));
                   });
               });
}

void TieList::showTies() {
    const QSignalBlocker blocker(m_list);
    const Groom* groom = m_workspace.selectedGroom();
    const int count = int(ties().size());
    while (m_list->count() > count)
        delete m_list->takeItem(count);
    while (m_list->count() < count) {
        auto* item = new QListWidgetItem(m_list);
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
        item->setSizeHint({0, theme::controlHeight});
    }
    for (int row = 0; row < count; ++row)
        m_list->item(row)->setText(ties()[std::size_t(row)].name);
    m_list->setFixedHeight(std::min(count, shownTies) * theme::controlHeight + 2 * m_list->frameWidth());

    const bool showsSource = groom && groom->fields.showsSource();
    m_add->setEnabled(groom && !showsSource && ties().size() < mostTies);
    m_add->setToolTip(showsSource ? tr("To tie the strands of a file, tick Use as guides.")
                                  : tr("A groom can have %1 ties.").arg(mostTies));
    const Tie* tie = chosen();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_list, m_fields, m_remove})
        widget->setVisible(tie != nullptr);
    if (!tie)
        return;
    m_list->setCurrentRow(int(tie - ties().data()));
    const FieldContext context{.mapNames = namesOf(groom->paintAndSculpt.namedMaps)};
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const Field<Tie>& field = tieFields()[i];
        const FieldCondition<Tie>* unmet = field.unmetCondition(*tie);
        m_rows[i]->setValue(field.get(*tie), context);
        m_rows[i]->setReasonForNoEffect(unmet ? unmet->reason() : QString());
    }
}

bool TieList::eventFilter(QObject*, QEvent* event) {
    // Elsewhere, these keys rename and delete the selected groom.
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if ((key != Qt::Key_F2 && key != Qt::Key_Delete) || !chosen())
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && key == Qt::Key_F2)
        m_list->editItem(m_list->currentItem());
    else if (event->type() == QEvent::KeyPress)
        m_remove->click();
    return true;
}

} // namespace coif

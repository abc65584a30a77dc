#include "widgets/panels/field_form.h"

#include "core/base/spelling.h"
#include "core/groom/animation/moment.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/number_format.h"
#include "widgets/controls/section.h"
#include "widgets/timeline/key_button.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace coif {
namespace {

constexpr int labelWidthInLetters = 19;

/// The groups that most grooms never need start folded.
bool startsOpen(FieldGroup group) {
    return group != FieldGroup::Mask && group != FieldGroup::File && group != FieldGroup::Draw;
}

QString toolTipOf(const FieldInfo& field, const FieldValue& defaultValue, const QString& reasonForNoEffect) {
    QString facts = toQString(field.name);
    if (field.type == FieldType::Int || field.type == FieldType::Float) {
        const auto shown = [&](double value) { return formatNumber(value, numberFormat(field)); };
        const double number = field.type == FieldType::Int ? double(std::get<int>(defaultValue))
                                                           : std::get<float>(defaultValue);
        facts += " · " + FieldForm::tr("%1 to %2, default %3")
                             .arg(shown(field.range.min), shown(field.range.max), shown(number));
    } else if (field.type == FieldType::Ramp) {
        facts += " · " + FieldForm::tr("Click to add a key, drag to move it, right-click to remove it.");
    }
    QString help = field.help().toHtmlEscaped();
    if (!reasonForNoEffect.isEmpty())
        help += "<br><i>" + reasonForNoEffect.toHtmlEscaped() + "</i>";
    return QString("<b>%1</b><br>%2<br><font color='%3'>%4</font>")
        .arg(field.label().toHtmlEscaped(), help, theme::muted.name(), facts.toHtmlEscaped());
}

QString searchText(const FieldInfo& field) {
    return field.label() + ' ' + toQString(field.name) + ' ' + groupLabel(field.group);
}

} // namespace

FieldForm::FieldForm()
    : m_search(searchField(tr("Search settings"))), m_sections(new QWidget),
      m_noMatch(plainLabel(tr("No setting matches."))) {
    m_search->setObjectName("search");
    // Tab goes from value to value, past the small buttons beside them.
    QAction* buttons = addAction({}, this, &FieldForm::offerRowButtons);
    buttons->setShortcuts({Qt::ALT | Qt::Key_Return, Qt::ALT | Qt::Key_Enter});
    buttons->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(m_search, &QLineEdit::textChanged, this, &FieldForm::filter);

    m_noMatch->setAlignment(Qt::AlignCenter);
    m_noMatch->hide();
    auto* sections = new QVBoxLayout(m_sections);
    sections->setContentsMargins({});
    sections->setSpacing(0);
    sections->addWidget(m_noMatch);
    sections->addStretch();

    QWidget* searchRow = sideBySide({m_search});
    searchRow->layout()->setContentsMargins(theme::margin, 4, theme::margin, 8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(searchRow);
    layout->addWidget(verticalScroller(m_sections));
}

const FieldForm::Group& FieldForm::groupOf(const FieldInfo& field) {
    if (m_groups.empty() || m_groups.back().id != field.group) {
        auto* body = new QWidget;
        QFormLayout* form = formLayout(body);
        form->setContentsMargins(theme::margin, 2, 0, theme::margin);
        form->setHorizontalSpacing(4);
        // A group is remembered under its first field, whose name never changes.
        auto* section =
            new Section(groupLabel(field.group), toQString(field.name), body, startsOpen(field.group));
        static_cast<QVBoxLayout*>(m_sections->layout())->insertWidget(int(m_groups.size()), section);
        m_groups.push_back({field.group, section, form});
    }
    return m_groups.back();
}

void FieldForm::addRow(const FieldInfo& field, const FieldValue& defaultValue) {
    const Row row{&field, defaultValue, new ElidedLabel(field.label()), FieldEditor::create(field),
                  resetButton(tr("Reset to default"))};
    row.label->setFixedSize(labelWidthInLetters * fontMetrics().horizontalAdvance('x'), theme::controlHeight);
    row.label->setToolTip(toolTipOf(field, defaultValue, {}));
    row.editor->setToolTip(row.label->toolTip());
    row.editor->setValue(defaultValue, {});

    row.reset->setFocusPolicy(Qt::NoFocus);
    row.reset->setObjectName("reset " + toQString(field.name));

    connect(row.editor, &FieldEditor::gestured, this, &FieldForm::gestured);
    connect(row.editor, &FieldEditor::edited, this,
            [this, &field](const FieldValue& value) { Q_EMIT edited(field, value); });
    connect(row.reset, &QToolButton::clicked, this, [this, &field] { Q_EMIT edited(field, {}); });

    auto* controls = new QWidget;
    auto* layout = new QHBoxLayout(controls);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(row.editor, 1);
    layout->addWidget(row.reset, 0, Qt::AlignTop);
    groupOf(field).form->addRow(row.label, controls);
    m_rows.push_back(row);
}

void FieldForm::setValue(Row& row, const FieldValue& value, const FieldContext& context) {
    row.editor->setValue(value, context);
    row.isDefault = value == row.defaultValue;
    row.reset->setVisible(!row.isDefault || row.isMarked);
}

bool FieldForm::setReasonForNoEffect(Row& row, const QString& reason) {
    row.label->setEnabled(reason.isEmpty());
    row.editor->setEnabled(reason.isEmpty());
    if (std::exchange(row.reasonForNoEffect, reason) == reason)
        return false;
    row.label->setToolTip(toolTipOf(*row.field, row.defaultValue, reason));
    row.editor->setToolTip(row.label->toolTip());
    return true;
}

void FieldForm::showInstead(std::string_view name, const FieldValue& value) {
    for (const Row& row : m_rows) {
        if (row.field->name == name)
            row.editor->setValue(value, {});
    }
}

void FieldForm::disableEditor(std::string_view name) {
    for (const Row& row : m_rows) {
        if (row.field->name == name)
            row.editor->setEnabled(false);
    }
}

void FieldForm::mark(const std::function<bool(const FieldInfo&)>& isMarked) {
    for (Row& row : m_rows) {
        if (row.isMarked == isMarked(*row.field))
            continue;
        row.isMarked = !row.isMarked;
        row.reset->setIcon(theme::icon(row.isMarked ? "reset" : "reset-faint"));
        setTextColor(*row.label, row.isMarked ? theme::text : theme::muted);
        row.reset->setVisible(!row.isDefault || row.isMarked);
    }
}

void FieldForm::addButton(std::string_view name, QToolButton* button) {
    QLabel* label = std::ranges::find(m_rows, name, [](const Row& row) { return row.field->name; })->label;
    button->setParent(label);
    button->setFixedWidth(theme::slimButtonWidth);
    button->move(label->width() - button->width(), 0);
    label->setContentsMargins(0, 0, button->width(), 0);
}

void FieldForm::addKeyButtons(Workspace& workspace, KeyOwner owner) {
    for (const Row& row : m_rows) {
        auto* layout = static_cast<QHBoxLayout*>(row.editor->parentWidget()->layout());
        if (canBeKeyed(*row.field)) {
            auto* button = new KeyButton(workspace, {owner, row.field});
            button->setFocusPolicy(Qt::NoFocus);
            layout->insertWidget(1, button, 0, Qt::AlignTop);
        } else {
            layout->insertSpacing(1, KeyButton::slimWidth + layout->spacing());
        }
    }
}

void FieldForm::addSection(int index, Section* section, const QString& words) {
    static_cast<QVBoxLayout*>(m_sections->layout())->insertWidget(index, section);
    m_otherSections.emplace_back(section, words);
}

void FieldForm::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

std::vector<const FieldInfo*> FieldForm::fields() const {
    std::vector<const FieldInfo*> infos(m_rows.size());
    std::ranges::transform(m_rows, infos.begin(), &Row::field);
    return infos;
}

void FieldForm::focusField(const FieldInfo& field) {
    m_search->setText(field.label());
    const FieldEditor* editor = std::ranges::find(m_rows, &field, &Row::field)->editor;
    for (QWidget* control : editor->findChildren<QWidget*>()) {
        if (control->isVisible() && control->isEnabled() && (control->focusPolicy() & Qt::TabFocus) != 0) {
            control->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

void FieldForm::offerRowButtons() {
    const auto row = std::ranges::find_if(
        m_rows, [this](const Row& each) { return each.editor->isAncestorOf(focusWidget()); });
    if (row == m_rows.end())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QToolButton* button :
         row->editor->parentWidget()->findChildren<QToolButton*>(Qt::FindDirectChildrenOnly) +
             row->label->findChildren<QToolButton*>())
        menu->addAction(menuText(button->accessibleName()), button, &QToolButton::click)
            ->setEnabled(button->isVisible() && button->isEnabled());
    menu->popup(row->editor->mapToGlobal(row->editor->rect().bottomLeft()));
}

void FieldForm::filter() {
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    // The help is searched only when no name matches, or "length" would find half the panel.
    const bool hasNamedMatch = std::ranges::any_of(
        m_rows, [&](const Row& row) { return hasEveryWord(searchText(*row.field), words); });
    bool hasMatch = false;
    for (const Group& group : m_groups) {
        bool groupHasMatch = false;
        for (const Row& row : m_rows) {
            if (row.field->group != group.id)
                continue;
            const bool matches =
                hasEveryWord(hasNamedMatch ? searchText(*row.field) : row.field->help(), words);
            group.form->setRowVisible(row.label, matches);
            // A group in which no field has an effect is shown only in search results.
            groupHasMatch = groupHasMatch || (matches && (row.label->isEnabled() || !words.isEmpty()));
        }
        group.section->setVisible(groupHasMatch);
        group.section->setHeldOpen(!words.isEmpty());
        hasMatch = hasMatch || groupHasMatch;
    }
    for (const auto& [section, text] : m_otherSections) {
        section->setVisible(hasEveryWord(text, words));
        section->setHeldOpen(!words.isEmpty());
        hasMatch = hasMatch || !section->isHidden();
    }
    m_noMatch->setVisible(!hasMatch);
}

} // namespace coif

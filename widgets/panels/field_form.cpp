#include "widgets/panels/field_form.h"

#include "core/base/spelling.h"
#include "core/groom/animation/moment.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/section.h"
#include "widgets/timeline/key_button.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace coif {
namespace {

/// The groups that most grooms never need start folded.
bool startsOpen(FieldGroup group) {
    return group != FieldGroup::Mask && group != FieldGroup::File && group != FieldGroup::Draw;
}

QString searchText(const FieldInfo& field) {
    return field.label() + ' ' + toQString(field.name) + ' ' + groupLabel(field.group);
}

} // namespace

FieldForm::FieldForm()
    : m_search(searchField(tr("Search settings"))), m_sections(new QWidget),
      m_noMatch(plainLabel(tr("No setting matches."))) {
    m_search->setObjectName("search");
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
    auto* row = new FieldRow(field, defaultValue);
    connect(row, &FieldRow::gestured, this, &FieldForm::gestured);
    connect(row, &FieldRow::edited, this, &FieldForm::edited);
    groupOf(field).form->addRow(row->label(), row);
    m_rows.push_back(row);
}

FieldRow& FieldForm::rowOf(std::string_view name) const {
    return **std::ranges::find(m_rows, name, [](const FieldRow* row) { return row->field().name; });
}

void FieldForm::showInstead(std::string_view name, const FieldValue& value) {
    rowOf(name).editor()->setValue(value, {});
}

void FieldForm::disableEditor(std::string_view name) {
    rowOf(name).editor()->setEnabled(false);
}

void FieldForm::mark(const std::function<bool(const FieldInfo&)>& isMarked) {
    for (FieldRow* row : m_rows)
        row->setMarked(isMarked(row->field()));
}

void FieldForm::addButton(std::string_view name, QToolButton* button) {
    rowOf(name).addLabelButton(button);
}

void FieldForm::addKeyButtons(Workspace& workspace, KeyOwner owner) {
    for (FieldRow* row : m_rows)
        row->addKeyButton(canBeKeyed(row->field()) ? new KeyButton(workspace, {owner, &row->field()})
                                                   : nullptr);
}

void FieldForm::addSection(int index, Section* section, const QString& words, FieldGroup group) {
    static_cast<QVBoxLayout*>(m_sections->layout())->insertWidget(index, section);
    m_otherSections.push_back({section, words, group});
}

void FieldForm::showPage(std::function<bool(FieldGroup)> isOnPage) {
    m_isOnPage = std::move(isOnPage);
    m_search->clear();
    filter();
    findChild<QScrollArea*>()->verticalScrollBar()->setValue(0);
}

void FieldForm::setOffered(std::string_view name, bool isOffered) {
    if (isOffered ? m_unoffered.erase(&rowOf(name)) > 0 : m_unoffered.insert(&rowOf(name)).second)
        filter();
}

void FieldForm::focusSearch() {
    Q_EMIT wanted();
    m_search->setFocus();
    m_search->selectAll();
}

std::vector<const FieldInfo*> FieldForm::fields() const {
    std::vector<const FieldInfo*> infos(m_rows.size());
    std::ranges::transform(m_rows, infos.begin(), [](const FieldRow* row) { return &row->field(); });
    return infos;
}

void FieldForm::focusField(const FieldInfo& field) {
    Q_EMIT wanted();
    m_search->setText(field.label());
    rowOf(field.name).focusEditor();
}

void FieldForm::filter() {
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    // The help is searched only when no name matches, or "length" would find half the panel.
    const bool hasNamedMatch = std::ranges::any_of(
        m_rows, [&](const FieldRow* row) { return hasEveryWord(searchText(row->field()), words); });
    bool hasMatch = false;
    for (const Group& group : m_groups) {
        bool groupHasMatch = false;
        for (const FieldRow* row : m_rows) {
            if (row->field().group != group.id)
                continue;
            const bool matches =
                words.isEmpty()
                    ? !m_unoffered.contains(row)
                    : hasEveryWord(hasNamedMatch ? searchText(row->field()) : row->field().help(), words);
            group.form->setRowVisible(row->label(), matches);
            // A group in which no field has an effect is shown only in search results.
            groupHasMatch = groupHasMatch || (matches && (row->label()->isEnabled() || !words.isEmpty()));
        }
        groupHasMatch = groupHasMatch && (!words.isEmpty() || m_isOnPage(group.id));
        group.section->setVisible(groupHasMatch);
        group.section->setHeldOpen(!words.isEmpty());
        hasMatch = hasMatch || groupHasMatch;
    }
    for (const auto& [section, text, group] : m_otherSections) {
        section->setVisible(words.isEmpty() ? m_isOnPage(group) : hasEveryWord(text, words));
        section->setHeldOpen(!words.isEmpty());
        hasMatch = hasMatch || !section->isHidden();
    }
    m_noMatch->setVisible(!hasMatch);
}

} // namespace coif

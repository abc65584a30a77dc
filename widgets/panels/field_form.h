#pragma once

#include "widgets/panels/field_row.h"

#include <functional>
#include <set>
#include <vector>

class QFormLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace coif {

class Section;
class Workspace;
enum class KeyOwner;

/// A search box over folding groups of controls, made from a field table.
class FieldForm : public QWidget {
    Q_OBJECT

public:
    template <class Owner>
    explicit FieldForm(std::span<const Field<Owner>> fields) : FieldForm() {
        for (const Field<Owner>& field : fields)
            addRow(field, field.defaultValue());
    }

    /// `fields` is the table that the form was made from. Fields that have no effect are greyed out, and
    /// their tooltips say why.
    template <class Owner>
    void setValues(std::span<const Field<Owner>> fields, const Owner& owner,
                   const FieldContext& context = {}) {
        bool needsFiltering = false;
        for (std::size_t i = 0; i < fields.size(); ++i) {
            m_rows.at(i)->setValue(fields[i].get(owner), context);
            const FieldCondition<Owner>* unmet = fields[i].unmetCondition(owner);
            needsFiltering |= m_rows[i]->setReasonForNoEffect(unmet ? unmet->reason() : QString());
        }
        if (needsFiltering)
            filter();
    }

    /// Displays a value other than the stored one, without offering a reset, until the next setValues().
    void showInstead(std::string_view name, const FieldValue& value);
    /// Greys out a field's control, but not the buttons beside it, until the next setValues.
    void disableEditor(std::string_view name);

    /// Brightens the labels of the fields that `isMarked` picks, and lets them be reset.
    void mark(const std::function<bool(const FieldInfo&)>& isMarked);
    /// Puts a small button at the end of a field's label.
    void addButton(std::string_view name, QToolButton* button);
    /// Gives each field that can be keyed its key button.
    void addKeyButtons(Workspace& workspace, KeyOwner owner);
    /// Puts a section of other controls among the groups. A search finds it by `words`. It shows on the page
    /// that has `group`.
    void addSection(int index, Section* section, const QString& words, FieldGroup group);
    /// Ends the search, and shows only the groups that `isOnPage` picks. A search still covers them all.
    void showPage(std::function<bool(FieldGroup)> isOnPage);
    /// A row that is not offered shows only in search results.
    void setOffered(std::string_view name, bool isOffered);
    void focusSearch();
    std::vector<const FieldInfo*> fields() const;
    /// Searches for the field, and gives its control the keyboard focus.
    void focusField(const FieldInfo& field);

Q_SIGNALS:
    /// An unset value asks for the default.
    void edited(const coif::FieldInfo& field, const coif::FieldValue& value);
    void gestured(coif::Gesture gesture);
    /// The form is about to take the keyboard focus, and must be in sight.
    void wanted();

private:
    struct Group {
        FieldGroup id;
        Section* section;
        QFormLayout* form;
    };

    struct OtherSection {
        Section* section;
        QString words;
        FieldGroup group;
    };

    FieldForm();
    const Group& groupOf(const FieldInfo& field);
    void addRow(const FieldInfo& field, const FieldValue& defaultValue);
    FieldRow& rowOf(std::string_view name) const;
    /// Shows the rows and the groups that the search box asks for.
    void filter();

    QLineEdit* m_search;
    QWidget* m_sections;
    QLabel* m_noMatch;
    std::vector<Group> m_groups;
    std::vector<FieldRow*> m_rows;
    std::vector<OtherSection> m_otherSections;
    std::function<bool(FieldGroup)> m_isOnPage = [](FieldGroup) { return true; };
    std::set<const FieldRow*> m_unoffered;
};

} // namespace coif

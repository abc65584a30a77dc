#pragma once

#include "widgets/panels/field_row.h"

#include <vector>

class QFormLayout;

namespace coif {

struct Groom;
struct Modifier;
struct ModifierType;

/// The fields of one modifier: those of its type, and then those that every type has.
class ModifierFieldForm : public QWidget {
    Q_OBJECT

public:
    ModifierFieldForm();

    void setModifier(const Groom& groom, const Modifier& modifier);
    /// Those of the present modifier.
    std::vector<FieldRow*> shownRows() const;
    /// The name must be that of a field of the present modifier, or of a common one.
    FieldRow& rowOf(std::string_view name) const;

Q_SIGNALS:
    /// An unset value asks for the default.
    void edited(const coif::FieldInfo& field, const coif::FieldValue& value);
    void gestured(coif::Gesture gesture);

private:
    struct Row {
        const ModifierType* type; ///< Null for a common field.
        FieldRow* widget;
    };

    void showPigmentStrips(const Groom& groom, const Modifier& modifier) const;

    QFormLayout* m_form;
    std::vector<Row> m_rows;
    const ModifierType* m_type = nullptr;
};

} // namespace coif

#include "widgets/panels/modifier_field_form.h"

#include "core/base/spelling.h"
#include "core/groom/kernel/pigment.h"
#include "core/model/scene/document.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/number_field.h"

#include <QFormLayout>

#include <algorithm>

namespace coif {
namespace {

/// The groom's own colour with one contrasting band, as in agouti fur.
ColorRamp bandedColorOf(const GroomFields& fields) {
    const Color own = hairColor(fields.melanin, fields.redness);
    const Color band = hairColor(fields.melanin > 0.4f ? 0.15f : 0.8f, fields.redness);
    return {{{0.4f, own}, {0.65f, band}, {0.9f, own}}};
}

FieldContext modifierContextOf(const Groom& groom) {
    const GroomFields& fields = groom.fields;
    FieldContext context{.mapNames = namesOf(groom.paintAndSculpt.namedMaps),
                         .suggestedValues = {{"melanin", fields.melanin},
                                             {"redness", fields.redness},
                                             {"bands", bandedColorOf(fields)}}};
    for (const Modifier& modifier : fields.modifiers) {
        if (modifier.type->makesClumps)
            context.clumpModifierNames.append(modifier.name);
    }
    return context;
}

} // namespace

ModifierFieldForm::ModifierFieldForm() : m_form(formLayout(this)) {
    m_form->setContentsMargins(theme::margin, theme::margin, 0, theme::margin);
    m_form->setHorizontalSpacing(4);
    // Every type's rows are made now, so that Tab visits them in order.
    const auto addRows = [this](const ModifierType* type, std::span<const ModifierField> fields) {
        for (const ModifierField& field : fields) {
            auto* row =
                new FieldRow(field, field.defaultValue, (type ? toQString(type->name) : "modifier") + ' ');
            connect(row, &FieldRow::gestured, this, &ModifierFieldForm::gestured);
            connect(row, &FieldRow::edited, this, &ModifierFieldForm::edited);
            m_form->addRow(row->label(), row);
            m_form->setRowVisible(row, !type);
            m_rows.push_back({type, row});
        }
    };
    for (const ModifierType& type : modifierTypes())
        addRows(&type, type.ownFields());
    QLabel* heading = plainLabel(tr("Where it acts"), theme::text);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    heading->setFont(bold);
    heading->setContentsMargins(0, 8, 0, 2);
    m_form->addRow(heading);
    addRows(nullptr, modifierTypes().front().commonFields());
}

std::vector<FieldRow*> ModifierFieldForm::shownRows() const {
    std::vector<FieldRow*> shown;
    for (const Row& row : m_rows) {
        if (!row.type || row.type == m_type)
            shown.push_back(row.widget);
    }
    return shown;
}

FieldRow& ModifierFieldForm::rowOf(std::string_view name) const {
    const std::vector<FieldRow*> shown = shownRows();
    return **std::ranges::find(shown, name, [](const FieldRow* row) { return row->field().name; });
}

void ModifierFieldForm::setModifier(const Groom& groom, const Modifier& modifier) {
    if (m_type != modifier.type) {
        m_type = modifier.type;
        for (const Row& row : m_rows)
            m_form->setRowVisible(row.widget, !row.type || row.type == m_type);
    }
    const FieldContext context = modifierContextOf(groom);
    for (FieldRow* row : shownRows())
        row->setValue(modifier.value(row->field().name), context);
    rowOf("maskNoiseSize")
        .setReasonForNoEffect(modifier.get("maskNoise") > 0 ? QString() : tr("Needs Mask noise above 0."));
    showPigmentStrips(groom, modifier);
}

void ModifierFieldForm::showPigmentStrips(const Groom& groom, const Modifier& modifier) const {
    const auto valueOr = [&](std::string_view name, float own) {
        const auto* value = namesOf(m_type->fields).contains(toQString(name))
                                ? std::get_if<float>(&modifier.value(name))
                                : nullptr;
        return value ? *value : own;
    };
    for (const FieldRow* row : shownRows()) {
        const bool isMelanin = row->field().name == "melanin";
        if (!isMelanin && row->field().name != "redness")
            continue;
        const float other =
            isMelanin ? valueOr("redness", groom.fields.redness) : valueOr("melanin", groom.fields.melanin);
        row->findChild<NumberField*>()->setRamp([&](double value) {
            return theme::toDisplay(isMelanin ? hairColor(float(value), other)
                                              : hairColor(other, float(value)));
        });
    }
}

} // namespace coif

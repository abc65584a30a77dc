#include "widgets/panels/environment_panel.h"

#include "core/fields/field_table.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/field_form.h"

#include <algorithm>

namespace coif {

QWidget* createEnvironmentPanel(Workspace& workspace) {
    auto* form = new FieldForm(environmentFields());
    form->setContentsMargins(0, 6, 0, 0);
    QObject::connect(form, &FieldForm::gestured, &workspace, &Workspace::track);
    QObject::connect(form, &FieldForm::edited, &workspace,
                     [&](const FieldInfo& info, const FieldValue& value) {
                         const Field<Environment>& field =
                             *std::ranges::find(environmentFields(), info.name, &FieldInfo::name);
                         const bool isReset = std::holds_alternative<std::monostate>(value);
                         workspace.editEnvironment(
                             [&](Environment& e) { field.set(e, isReset ? field.defaultValue() : value); });
                     });
    QObject::connect(&workspace, &Workspace::changed, form, [form, &workspace] {
        form->setValues(environmentFields(), workspace.document().environment);
    });
    return form;
}

} // namespace coif

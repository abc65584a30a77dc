#include "widgets/panels/environment_panel.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/model/fields/field_table.h"
#include "core/model/fields/light_presets.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/prompts.h"
#include "widgets/controls/section.h"
#include "widgets/model/files/missing_files.h"
#include "widgets/model/requests/studio_requests.h"
#include "widgets/model/session/key_edits.h"
#include "widgets/panels/field_form.h"
#include "widgets/panels/lamp_list.h"
#include "widgets/viewport/viewport.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace coif {
namespace {

void addLightPresets(FieldForm& form, Workspace& workspace, LampChoice& lampChoice) {
    constexpr int columns = 2;
    auto* body = new QWidget;
    auto* grid = new QGridLayout(body);
    grid->setContentsMargins(theme::margin, 2, theme::margin, theme::margin);
    grid->setSpacing(4);
    QStringList words{Text::tr("Light presets")};
    for (const LightPreset& lightPreset : lightPresets()) {
        auto* button = new QPushButton(lightPreset.label());
        button->setObjectName("rig " + toQString(lightPreset.name));
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setToolTip(
            Text::tr("Replaces the sun, the sky and the lamps with a set-up sized to the scene."));
        QObject::connect(button, &QPushButton::clicked, &workspace, [&workspace, &lampChoice, &lightPreset] {
            lampChoice.choose(std::nullopt);
            workspace.queue().run({requests::applyLightPreset(lightPreset)});
        });
        grid->addWidget(button, grid->count() / columns, grid->count() % columns);
        words << lightPreset.label();
    }
    form.addSection(0, new Section(words.front(), "rigs", body), words.join(' '), FieldGroup::Light);
}

void addLamps(FieldForm& form, Workspace& workspace, Viewport& viewport) {
    QStringList words{Text::tr("Lamps"), Text::tr("Point"), Text::tr("Spot")};
    for (const FieldInfo& field : lampFields())
        words << field.label();
    form.addSection(1, new Section(words.front(), "lamps", new LampList(workspace, viewport)),
                    words.join(' '), FieldGroup::Light);
}

QToolButton* locateButton(Workspace& workspace, QString Environment::* file, const QString& filter) {
    QToolButton* button = iconButton("warning", Text::tr("The file is missing. Locate…"));
    QObject::connect(button, &QToolButton::clicked, button, [button, &workspace, file, filter] {
        const QString lost = workspace.document().environment.*file;
        askForFile(button, {Text::tr("Locate “%1”").arg(QFileInfo(lost).fileName()), filter}, {},
                   [&workspace, lost](const QString& found) { relocateFile(workspace, lost, found); });
    });
    button->hide();
    QObject::connect(&workspace, &Workspace::sceneGrown, button, [button, &workspace, file] {
        const QString& path = workspace.document().environment.*file;
        button->setVisible(!path.isEmpty() && !QFileInfo::exists(path));
    });
    return button;
}

void addLocateButtons(FieldForm& form, Workspace& workspace) {
    QToolButton* sky = locateButton(workspace, &Environment::hdri, skyFilter());
    QToolButton* reference = locateButton(workspace, &Environment::reference, referenceFilter());
    sky->setObjectName("locateSky");
    reference->setObjectName("locateReference");
    form.addButton("hdri", sky);
    form.addButton("reference", reference);
}

} // namespace

QWidget* createEnvironmentPanel(Workspace& workspace, Viewport& viewport) {
    auto* form = new FieldForm(environmentFields());
    form->setContentsMargins(0, 6, 0, 0);
    addLightPresets(*form, workspace, viewport.lampChoice());
    addLamps(*form, workspace, viewport);
    addLocateButtons(*form, workspace);
    form->addKeyButtons(workspace, KeyOwner::Environment);
    QObject::connect(form, &FieldForm::gestured, &workspace.queue(), &EditQueue::track);
    QObject::connect(form, &FieldForm::edited, &workspace,
                     [&](const FieldInfo& info, const FieldValue& value) {
                         const Field<Environment>& field =
                             *std::ranges::find(environmentFields(), info.name, &FieldInfo::name);
                         const bool isReset = std::holds_alternative<std::monostate>(value);
                         workspace.editEnvironment([&field, isReset, value](Environment& e) {
                             field.set(e, isReset ? field.defaultValue() : value);
                         });
                     });
    workspace.onShown(
        form, [form, &workspace] { form->setValues(environmentFields(), workspace.shown().environment); });
    return form;
}

} // namespace coif

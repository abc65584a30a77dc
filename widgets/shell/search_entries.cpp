#include "widgets/shell/search_entries.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/command.h"
#include "widgets/controls/basics.h"
#include "widgets/model/session/workspace.h"
#include "widgets/panels/field_form.h"
#include "widgets/panels/modifier_panel.h"
#include "widgets/panels/presets/preset_browser.h"
#include "widgets/shell/console_panel.h"
#include "widgets/shell/docks.h"
#include "widgets/shell/shortcuts.h"

#include <QAction>
#include <QDockWidget>

namespace coif {

QList<SearchEntry> searchEntries(QWidget& window, const Workspace& workspace, const Shortcuts& shortcuts) {
    QList<SearchEntry> entries;
    for (const MenuCommand& command : shortcuts.commands()) {
        QAction* action = command.action;
        entries.append({command.label(), command.place, {}, keyText(action->shortcuts().mid(0, 1))});
        if (action->isEnabled())
            entries.last().run = [action] { action->trigger(); };
    }

    for (FieldForm* form : window.findChildren<FieldForm*>()) {
        for (const FieldInfo* field : form->fields()) {
            entries.append({field->label(), dockOf(*form).windowTitle() + " › " + groupLabel(field->group),
                            toQString(field->name)});
            if (form->isHidden())
                continue;
            entries.last().run = [form, field] {
                bringForward(dockOf(*form));
                form->focusField(*field);
            };
        }
    }

    auto* modifiers = window.findChild<ModifierPanel*>();
    const QString stackPlace = dockOf(*modifiers).windowTitle() + " › " + Text::tr("Modifiers");
    for (const Modifier& modifier : modifiers->stack()) {
        entries.append(
            {modifier.name, stackPlace, modifier.type->label(), {}, [modifiers, name = modifier.name] {
                 modifiers->focusModifier(name);
             }});
    }
    for (const FieldInfo* field : modifiers->fields()) {
        entries.append({field->label(),
                        stackPlace + " › " + modifiers->chosen()->name,
                        toQString(field->name),
                        {},
                        [modifiers, field] { modifiers->focusField(*field); }});
    }

    auto* browser = window.findChild<PresetBrowser*>();
    for (const Preset& preset : browser->presets()) {
        entries.append(
            {preset.label, dockOf(*browser).windowTitle(), preset.name, {}, [browser, name = preset.name] {
                 browser->wear(name);
             }});
    }

    auto* console = window.findChild<ConsolePanel*>();
    for (const auto& command : workspace.session().commands()) {
        entries.append(
            {command->name, dockOf(*console).windowTitle(), {}, {}, [console, name = command->name] {
                 bringForward(dockOf(*console));
                 console->offer(name);
             }});
    }
    return entries;
}

} // namespace coif

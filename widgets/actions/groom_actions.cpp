#include "widgets/actions/groom_actions.h"

#include "core/base/spelling.h"
#include "core/brushes/mirroring.h"
#include "core/commands/lookup.h"
#include "widgets/common/theme.h"
#include "widgets/controls/prompts.h"
#include "widgets/dialogs/map_file_dialog.h"
#include "widgets/model/edits/groom_edits.h"
#include "widgets/model/edits/guide_edits.h"
#include "widgets/model/session/workspace.h"

#include <QMenu>

namespace coif {

GroomActions::GroomActions(QWidget& window, Workspace& workspace, QMenu& menu)
    : QObject(&menu), m_workspace(workspace) {
    menu.addSeparator();
    addNamedMapActions(window, menu);
    addMapActions(window, menu);
    menu.addSeparator();
    unfreeze = menu.addAction(tr("&Unfreeze All Hair"), this, [&workspace] {
        workspace.queue().run({requests::unfreeze(workspace.selectedName())});
    });
    removePartings = menu.addAction(tr("Remove All Partings"), this, [&workspace] {
        workspace.queue().run({requests::removePartings(workspace.selectedName(), std::nullopt)});
    });
    removeFlow = menu.addAction(tr("Remove All Flow Strokes and Whorls"), this, [&workspace] {
        workspace.queue().run({requests::removeFlow(workspace.selectedName(), std::nullopt)});
    });
    removeFlow->setObjectName("removeFlow");
    unfreeze->setObjectName("thaw");
    removePartings->setObjectName("removePartings");
    connect(&workspace, &Workspace::changed, this, &GroomActions::showState);
    connect(&workspace.toolbox(), &Toolbox::changed, this, &GroomActions::showState);
}

void GroomActions::addNamedMapActions(QWidget& window, QMenu& menu) {
    newMap = menu.addAction(theme::icon("add"), tr("New Map…"), this, [this, &window] {
        const QStringList taken = namesOf(m_workspace.selectedGroom()->paintAndSculpt.namedMaps);
        askForText(&window, tr("New Map"), tr("Name"), freeName(tr("Mask"), taken), tr("Add"),
                   [this](const QString& name) { addMapToPaint(m_workspace, name); });
    });
    newSection = menu.addAction(tr("New Section…"), this, [this, &window] {
        const QStringList taken = namesOf(m_workspace.selectedGroom()->paintAndSculpt.namedMaps);
        askForText(&window, tr("New Section"), tr("Name"), freeName(tr("Section"), taken), tr("Add"),
                   [this](const QString& name) { addSectionToFill(m_workspace, name); });
    });
    newSection->setObjectName("newSection");
    deleteMap = menu.addAction(theme::icon("trash"), tr("Delete Map"), this, [this] {
        m_workspace.queue().edit(
            requests::deleteMap(m_workspace.selectedName(), m_workspace.toolbox().settings().map.name()));
    });
    for (QAction* action : {newMap, deleteMap})
        action->setIconVisibleInMenu(false);
    newMap->setObjectName("newMap");
    deleteMap->setObjectName("deleteMap");
}

void GroomActions::addMapActions(QWidget& window, QMenu& menu) {
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key, auto action) {
        ofMap.append(menu.addAction(text, key, this, [this, action] {
            action(MapName{m_workspace.selectedName(), m_workspace.toolbox().settings().map});
        }));
        ofMap.last()->setObjectName(name);
        return ofMap.last();
    };
    const auto run = [this](const Request& request) { m_workspace.queue().run({request}); };
    add("fillMap", tr("&Fill Map with Value"), Qt::SHIFT | Qt::Key_F, [this, run](const MapName& map) {
        const ToolSettings& settings = m_workspace.toolbox().settings();
        run(map.id.isDye() ? requests::fillDye(map.groom, settings.dyeColor)
                           : requests::fillMap(map, settings.value()));
    });
    add("eraseMap", tr("&Erase Whole Map"), {}, [run](const MapName& map) {
        run(map.id.isDye() ? requests::clearMap(map) : requests::fillMap(map, 0));
    });
    add("invertMap", tr("&Invert Map"), Qt::SHIFT | Qt::Key_I,
        [run](const MapName& map) { run(requests::invertMap(map)); });
    for (const auto& [name, text, side] :
         {std::tuple("mirrorMapFromPlusX", tr("Mirror Map from +X to −X"), MirrorFrom::PlusX),
          {"mirrorMapFromMinusX", tr("Mirror Map from −X to +X"), MirrorFrom::MinusX},
          {"flipMap", tr("Flip Map Across X"), MirrorFrom::BothSides}})
        add(name, text, {}, [run, from = side](const MapName& map) { run(requests::mirrorMap(map, from)); });
    m_clearMap = add("clearMap", tr("C&lear All Paint from Map"), {},
                     [run](const MapName& map) { run(requests::clearMap(map)); });
    add("importMap", tr("Import Map…"), {},
        [this, &window](const MapName& map) { MapFileDialog::askToImport(&window, m_workspace, map); });
    add("exportMap", tr("E&xport Map…"), {},
        [this, &window](const MapName& map) { MapFileDialog::askToExport(&window, m_workspace, map); });
}

void GroomActions::showState() {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    const Groom* groom = m_workspace.selectedGroom();
    const bool isPainting =
        groom && settings.mode == ToolMode::Paint && !(groom->fields.showsSource() && settings.map.kind());
    for (QAction* action : std::as_const(ofMap))
        action->setEnabled(isPainting &&
                           (action != m_clearMap || groom->paintAndSculpt.isPainted(settings.map)));
    newMap->setEnabled(groom != nullptr);
    newSection->setEnabled(groom && !groom->fields.showsSource());
    deleteMap->setEnabled(isPainting && settings.map.isNamed());
    unfreeze->setEnabled(groom && !groom->paintAndSculpt.frozen.edits.isEmpty());
    removePartings->setEnabled(groom && !groom->paintAndSculpt.partings.empty());
    removeFlow->setEnabled(groom && !groom->paintAndSculpt.flow.isEmpty());
}

} // namespace coif

#include "widgets/panels/scene_panel.h"

#include "widgets/controls/basics.h"
#include "widgets/controls/section.h"
#include "widgets/model/groom_edits.h"
#include "widgets/model/scene_edits.h"
#include "widgets/panels/entity_form.h"
#include "widgets/panels/outliner.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace coif {

ScenePanel::ScenePanel(Workspace& workspace)
    : m_addMenu(new QMenu(tr("&Add"), this)), m_outliner(new Outliner(workspace)) {
    QAction* groom = m_addMenu->addAction(tr("&Groom"), this, [&workspace] { addGroom(workspace, {}); });
    QAction* toPaint =
        m_addMenu->addAction(tr("Groom to &Paint"), this, [&workspace] { addGroomToPaint(workspace); });
    toPaint->setObjectName("addGroomToPaint");
    connect(&workspace, &Workspace::changed, groom, [&workspace, groom, toPaint] {
        groom->setEnabled(workspace.selectedEntity() && workspace.selectedEntity()->mesh);
        toPaint->setEnabled(groom->isEnabled());
    });
    m_addMenu->addSeparator();
    const std::pair<QString, std::optional<BuiltInMesh>> entities[] = {
        {tr("Bust"), BuiltInMesh::Bust},
        {tr("Sphere"), BuiltInMesh::Sphere},
        {tr("Capsule"), BuiltInMesh::Capsule},
        {tr("Cube"), BuiltInMesh::Cube},
        {tr("Cylinder"), BuiltInMesh::Cylinder},
        {tr("Plane"), BuiltInMesh::Plane},
        {tr("Group"), std::nullopt}};
    for (const auto& entity : entities)
        m_addMenu->addAction(entity.first, this,
                             [&workspace, entity] { addEntity(workspace, entity.first, entity.second); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_outliner, 1);
    layout->addWidget(new Section(tr("Transform"), "entity", new EntityForm(workspace)));
}

QList<QWidget*> ScenePanel::createButtons() {
    QToolButton* add = iconButton("add", tr("Add a groom or a mesh"));
    add->setMenu(m_addMenu);
    add->setPopupMode(QToolButton::InstantPopup);
    return {add, actionButton(m_outliner->deleteAction())};
}

} // namespace coif

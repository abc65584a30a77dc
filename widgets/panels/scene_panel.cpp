#include "widgets/panels/scene_panel.h"

#include "widgets/controls/basics.h"
#include "widgets/controls/section.h"
#include "widgets/model/edits/groom_edits.h"
#include "widgets/model/edits/scene_edits.h"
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
    groom->setObjectName("addGroom");
    toPaint->setObjectName("addGroomToPaint");
    connect(&workspace, &Workspace::changed, groom, [&workspace, groom, toPaint] {
        groom->setEnabled(workspace.selectedEntity() && workspace.selectedEntity()->mesh);
        toPaint->setEnabled(groom->isEnabled());
    });
    m_addMenu->addSeparator();
    const auto add = [&](const char* name, const QString& label, std::optional<BuiltInMesh> mesh) {
        named(name, m_addMenu->addAction(label, this,
                                         [&workspace, label, mesh] { addEntity(workspace, label, mesh); }));
    };
    add("addBust", tr("Bust"), BuiltInMesh::Bust);
    add("addWolf", tr("Wolf"), BuiltInMesh::Wolf);
    add("addSphere", tr("Sphere"), BuiltInMesh::Sphere);
    add("addCapsule", tr("Capsule"), BuiltInMesh::Capsule);
    add("addCube", tr("Cube"), BuiltInMesh::Cube);
    add("addCylinder", tr("Cylinder"), BuiltInMesh::Cylinder);
    add("addPlane", tr("Plane"), BuiltInMesh::Plane);
    add("addGroup", tr("Group"), std::nullopt);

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

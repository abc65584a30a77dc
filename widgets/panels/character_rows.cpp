#include "widgets/panels/character_rows.h"

#include "core/io/meshes/rest_pose.h"
#include "core/model/mesh/rig.h"
#include "core/storage/project/scene_json.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/number_field.h"
#include "widgets/model/session/workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScrollArea>

#include <algorithm>

namespace coif {

CharacterRows::CharacterRows(Workspace& workspace, QFormLayout& form)
    : QObject(&form), m_workspace(workspace), m_form(form), m_restPose(new ChoiceBox),
      m_placeTextures(new QCheckBox(tr("Transforms and tiles"))),
      m_resetShapes(new QPushButton(tr("Use the File's Weights"))),
      m_shapeList(verticalScroller(new QWidget)) {
    m_restPose->setObjectName("restPose");
    m_restPose->addItems({tr("Bind pose"), tr("As the file was saved")});
    m_restPose->setToolTip(tr("The pose in which hair grows. Engines bind hair to the bind pose."));
    connect(m_restPose, &QComboBox::activated, this, [this](int index) {
        m_workspace.queue().edit(requests::setRestPose(m_workspace.selectedName().entity, RestPose(index)));
    });
    m_placeTextures->setObjectName("placeTextures");
    m_placeTextures->setToolTip(tr("Applies the file's texture transforms and UDIM tiles."));
    connect(m_placeTextures, &QCheckBox::clicked, this, [this](bool on) {
        m_workspace.queue().edit(requests::setPlacesTextures(m_workspace.selectedName().entity, on));
    });
    m_resetShapes->setObjectName("resetBlendShapes");
    connect(m_resetShapes, &QPushButton::clicked, this, [this] {
        m_workspace.queue().edit(requests::resetBlendShapes(m_workspace.selectedName().entity));
    });

    addFormRow(form, tr("Rest pose"), m_restPose);
    addFormRow(form, tr("Textures"), m_placeTextures);
    addFormRow(form, tr("Blend shapes"), m_resetShapes);
    form.addRow(m_shapeList);
    connect(&workspace, &Workspace::changed, this, &CharacterRows::showEntity);
    connect(&workspace, &Workspace::sceneGrown, this, &CharacterRows::showEntity);
    showEntity();
}

void CharacterRows::showEntity() {
    const Entity* entity = m_workspace.selectedEntity();
    const auto* file = entity && entity->mesh ? std::get_if<MeshFile>(&entity->mesh->source) : nullptr;
    const ImportedMesh* mesh = file ? m_workspace.importedMesh(entity->id) : nullptr;
    const Rig* rig = mesh ? mesh->rig.get() : nullptr;
    const std::vector<const BlendShape*> shapes =
        rig ? rig->distinctShapes() : std::vector<const BlendShape*>();

    m_form.setRowVisible(m_restPose, rig && !rig->bindJoints.empty());
    m_form.setRowVisible(m_placeTextures, mesh && mesh->hasTexturePlacement);
    m_form.setRowVisible(m_resetShapes, !shapes.empty());
    m_form.setRowVisible(m_shapeList, !shapes.empty());
    if (!mesh)
        return;
    m_restPose->setCurrentIndex(int(file->restPose));
    m_placeTextures->setChecked(file->placeTextures);

    QStringList names;
    for (const BlendShape* shape : shapes)
        names << shape->name;
    if (names != m_shapes)
        makeSliders(names);
    for (std::size_t i = 0; i < shapes.size(); ++i)
        m_sliders[i]->setValue(restingWeight(*shapes[i], *file));
    m_resetShapes->setEnabled(std::ranges::any_of(shapes, [&](const BlendShape* shape) {
        return restingWeight(*shape, *file) != shape->defaultWeight;
    }));
}

void CharacterRows::makeSliders(const QStringList& shapes) {
    constexpr int shownSliders = 5;
    constexpr int spacing = 3;
    m_shapes = shapes;
    m_sliders.clear();
    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const QString& shape : shapes) {
        NumberField* slider =
            m_sliders.emplace_back(new NumberField({.range = blendShapeWeights, .slider = {0, 1}}));
        slider->setObjectName("blendShape");
        slider->setCaption(shape);
        slider->setAccessibleName(shape);
        slider->setToolTip(plainToolTip(shape));
        connect(slider, &NumberField::gestured, &m_workspace.queue(), &EditQueue::track);
        connect(slider, &NumberField::edited, this, [this, shape](double weight) {
            m_workspace.queue().edit(
                requests::setBlendShape(m_workspace.selectedName().entity, shape, float(weight)));
        });
        layout->addWidget(slider);
    }
    m_shapeList->setWidget(list);
    if (!m_sliders.empty())
        m_shapeList->setFixedHeight(std::min(int(shapes.size()), shownSliders) *
                                    (m_sliders[0]->sizeHint().height() + spacing));
}

} // namespace coif

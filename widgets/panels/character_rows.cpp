#include "widgets/panels/character_rows.h"

#include "core/io/meshes/rest_pose.h"
#include "core/model/mesh/rig.h"
#include "core/storage/project/scene_json.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/prompts.h"
#include "widgets/model/session/workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QMenu>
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

    addFileRows();
    addFormRow(form, tr("Rest pose"), m_restPose);
    addFormRow(form, tr("Textures"), m_placeTextures);
    addFormRow(form, tr("Blend shapes"), m_resetShapes);
    form.addRow(m_shapeList);
    connect(&workspace, &Workspace::changed, this, &CharacterRows::showEntity);
    connect(&workspace, &Workspace::sceneGrown, this, &CharacterRows::showEntity);
    showEntity();
}

void CharacterRows::addFileRows() {
    const auto run = [this](const auto& request, const auto& value) {
        m_workspace.queue().run({request(m_workspace.selectedName().entity, value)});
    };
    m_subdivision = new ChoiceBox;
    m_subdivision->setObjectName("subdivision");
    m_subdivision->addItems({tr("As the file says"), tr("None")});
    for (int levels = 1; levels <= subdivisionLevels.max; ++levels)
        m_subdivision->addItem(QString::number(levels));
    m_subdivision->setToolTip(
        tr("Smooths a coarse mesh, so that hair grows on the surface that will be rendered."));
    connect(m_subdivision, &QComboBox::activated, this, [run](int index) {
        run(requests::setSubdivision, index > 0 ? std::optional(index - 1) : std::nullopt);
    });
    m_uvSet = new ChoiceBox;
    m_uvSet->setObjectName("uvSet");
    m_uvSet->setToolTip(tr("The UVs that maps and exported roots use."));
    connect(m_uvSet, &QComboBox::activated, this, [this, run](int index) {
        run(requests::setUvSet, index > 0 ? m_uvSet->itemText(index) : QString());
    });
    m_materials = new QCheckBox(tr("Colours and normal maps"));
    m_materials->setObjectName("materials");
    connect(m_materials, &QCheckBox::clicked, this, [run](bool on) { run(requests::setUsesMaterials, on); });
    m_clipFiles = new QPushButton(tr("Clips from Files"));
    m_clipFiles->setObjectName("clipFiles");
    auto* menu = new QMenu(m_clipFiles);
    m_clipFiles->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, run] {
        menu->clear();
        menu->addAction(tr("Add…"), this, [this, run] {
            askForFile(m_clipFiles->window(), {tr("Add Clips"), meshFilter()}, {},
                       [this, run](const QString& path) {
                           run(requests::setClipFiles, m_clipPaths + QStringList{path});
                       });
        });
        for (qsizetype i = 0; i < m_clipPaths.size(); ++i)
            menu->addAction(menuText(tr("Remove %1").arg(QFileInfo(m_clipPaths[i]).fileName())), this,
                            [this, run, i] {
                                run(requests::setClipFiles, m_clipPaths.mid(0, i) + m_clipPaths.mid(i + 1));
                            });
    });
    addFormRow(m_form, tr("Subdivide"), m_subdivision);
    addFormRow(m_form, tr("UV set"), m_uvSet);
    addFormRow(m_form, tr("Materials"), m_materials);
    addFormRow(m_form, tr("Animation"), m_clipFiles);
}

void CharacterRows::showFileRows(const MeshFile* file, const ImportedMesh* mesh) {
    m_form.setRowVisible(m_subdivision, file != nullptr);
    m_form.setRowVisible(m_uvSet, mesh && mesh->uvSets.size() > 1);
    m_form.setRowVisible(m_materials, file && !file->usesMaterials);
    m_form.setRowVisible(m_clipFiles, mesh && mesh->rig && mesh->rig->joints.size() > 1);
    if (!file)
        return;
    m_subdivision->setCurrentIndex(file->subdivision.value_or(-1) + 1);
    m_materials->setChecked(file->usesMaterials);
    m_clipPaths = file->clipFiles;
    m_uvSet->clear();
    m_uvSet->addItems(QStringList{tr("That of the textures")} + (mesh ? mesh->uvSets : QStringList()));
    m_uvSet->setCurrentIndex(std::max(0, m_uvSet->findText(file->uvSet)));
}

void CharacterRows::showEntity() {
    const Entity* entity = m_workspace.selectedEntity();
    const auto* file = entity && entity->mesh ? std::get_if<MeshFile>(&entity->mesh->source) : nullptr;
    const ImportedMesh* mesh = file ? m_workspace.importedMesh(entity->id) : nullptr;
    const Rig* rig = mesh ? mesh->rig.get() : nullptr;
    const std::vector<const BlendShape*> shapes =
        rig ? rig->distinctShapes() : std::vector<const BlendShape*>();

    showFileRows(file, mesh);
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

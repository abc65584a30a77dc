#include "widgets/panels/camera_field.h"

#include "widgets/controls/basics.h"
#include "widgets/controls/prompts.h"
#include "widgets/model/session/workspace.h"
#include "widgets/viewport/viewport.h"

#include <QBoxLayout>
#include <QToolButton>

#include <algorithm>

namespace coif {
namespace {

Camera viewFrom(const SavedCamera& saved) {
    return {saved.eye, saved.target, saved.fov};
}

} // namespace

CameraField::CameraField(Workspace& workspace, Viewport& viewport)
    : m_workspace(workspace), m_viewport(viewport), m_box(new ChoiceBox),
      m_remove(iconButton("trash", tr("Remove the saved camera"))) {
    QToolButton* saveButton = iconButton("bookmark", tr("Save this view with the project…"));
    saveButton->setObjectName("saveCamera");
    m_remove->setObjectName("removeCamera");
    m_box->setObjectName("cameras");
    m_box->setAccessibleName(tr("Saved cameras"));
    m_box->setPlaceholderText(tr("Viewport"));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_box, 1);
    layout->addWidget(saveButton);
    layout->addWidget(m_remove);

    connect(saveButton, &QToolButton::clicked, this, &CameraField::askToSave);
    connect(m_remove, &QToolButton::clicked, this, [this] {
        m_workspace.editEnvironment([name = m_box->currentText()](Environment& e) {
            std::erase_if(e.cameras, [&](const SavedCamera& each) { return each.name == name; });
        });
    });
    connect(m_box, &QComboBox::activated, this, [this](int index) {
        const SavedCamera& saved = m_workspace.document().environment.cameras.at(std::size_t(index));
        m_latest = saved.name;
        m_viewport.setShot(viewFrom(saved));
        showCameras();
    });
    connect(&workspace, &Workspace::changed, this, &CameraField::showCameras);
    connect(&viewport, &Viewport::cameraMoved, this, &CameraField::showCameras);
}

void CameraField::askToSave() {
    const auto isTaken = [this](const QString& name) { return m_box->findText(name) >= 0; };
    int number = 1;
    while (isTaken(tr("Camera %L1").arg(number)))
        ++number;
    askForText(this, tr("Save Camera"), tr("Name"), tr("Camera %L1").arg(number), tr("Save"),
               [this, isTaken](const QString& name) {
                   if (name.isEmpty())
                       m_workspace.announce(Severity::Warning, tr("A saved camera needs a name."));
                   else if (isTaken(name))
                       confirm(this, tr("There is a camera called “%1”.").arg(name), tr("Replace"),
                               [this, name] { save(name); });
                   else
                       save(name);
               });
}

void CameraField::save(const QString& name) {
    const Camera view = m_viewport.shot();
    m_latest = name;
    m_workspace.editEnvironment([name, view](Environment& e) {
        const auto same = std::ranges::find(e.cameras, name, &SavedCamera::name);
        (same == e.cameras.end() ? e.cameras.emplace_back() : *same) = {name, view.eye, view.target,
                                                                        view.fovDegrees};
    });
}

void CameraField::showCameras() {
    m_box->clear();
    int current = -1;
    for (const SavedCamera& saved : m_workspace.document().environment.cameras) {
        if (viewFrom(saved) == m_viewport.shot() && (current < 0 || saved.name == m_latest))
            current = m_box->count();
        m_box->addItem(saved.name);
    }
    m_box->setCurrentIndex(current);
    m_box->setEnabled(m_box->count() > 0);
    m_remove->setEnabled(current >= 0);
}

} // namespace coif

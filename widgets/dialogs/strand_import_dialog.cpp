#include "widgets/dialogs/strand_import_dialog.h"

#include "widgets/controls/basics.h"
#include "widgets/model/scene_edits.h"

#include <QCheckBox>

namespace coif {

StrandImportDialog::StrandImportDialog(QWidget* parent, Workspace& workspace, const StrandProbe& probe)
    : ImportDialog(parent, workspace, tr("Import Strands"), probe.path), m_probe(probe),
      m_entity(new ChoiceBox) {
    m_entity->addItem(tr("A new entity"));
    for (const Entity& entity : workspace.document().entities)
        m_entity->addItem(entity.name, entity.name);
    // Strands brought to a bare mesh were most likely made for it.
    if (const Entity* selected = workspace.selectedEntity(); selected && selected->grooms.empty())
        m_entity->setCurrentIndex(m_entity->findData(selected->name));
    connect(m_entity, &QComboBox::activated, this, &StrandImportDialog::choicesChanged);
    addFormRow(form(), tr("Put on"), m_entity);
    offerToReplaceBust();

    setUnitMetres(plausibleUnit(std::max({probe.size.x, probe.size.y, probe.size.z})));
    StrandImportDialog::choicesChanged();
}

void StrandImportDialog::choicesChanged() {
    const vec3 size = m_probe.size * unitMetres();
    showSize(upAxis() == UpAxis::Z ? vec3(size.x, size.z, size.y) : size,
             tr("%Ln strand(s)", nullptr, int(m_probe.strands)));
    if (m_replace)
        m_replace->setEnabled(m_entity->currentIndex() == 0);
}

void StrandImportDialog::accept() {
    QDialog::accept();
    addImportedStrands(
        m_workspace,
        {{m_probe.path, unitMetres(), upAxis()}, m_entity->currentData().toString(), replacesBust()});
}

} // namespace coif

#include "widgets/dialogs/strand_import_dialog.h"

#include "widgets/controls/basics.h"
#include "widgets/model/scene_edits.h"

#include <QCheckBox>
#include <QFormLayout>
#include <glm/matrix.hpp>

namespace coif {
namespace {

constexpr float usualGroomMetres = 0.35f;

} // namespace

StrandImportDialog::StrandImportDialog(QWidget* parent, Workspace& workspace, const StrandProbe& probe)
    : ImportDialog(parent, workspace, tr("Import Strands"), probe.path), m_probe(probe),
      m_entity(new ChoiceBox), m_asGuides(new QCheckBox(tr("Use as guides, and grow hair between them"))) {
    m_entity->setObjectName("entity");
    m_entity->addItem(tr("A new entity"));
    for (const Entity& entity : workspace.document().entities)
        m_entity->addItem(entity.name, entity.name);
    // Strands brought to a bare mesh were most likely made for it.
    if (const Entity* selected = workspace.selectedEntity(); selected && selected->grooms.empty())
        m_entity->setCurrentIndex(m_entity->findData(selected->name));
    connect(m_entity, &QComboBox::activated, this, &StrandImportDialog::guessUnit);
    addFormRow(form(), tr("Put on"), m_entity);
    m_asGuides->setObjectName("asGuides");
    m_asGuides->setToolTip(
        tr("Needs an entity with a mesh. The groom can then be painted, parted, curled and clumped."));
    form().addRow(QString(), m_asGuides);
    offerToReplaceBust();

    guessUnit();
}

float StrandImportDialog::entityScale() const {
    const Document& document = m_workspace.document();
    const Entity* entity = document.find(m_entity->currentData().toString());
    return entity ? std::cbrt(std::abs(glm::determinant(document.placement(*entity).stretch))) : 1;
}

void StrandImportDialog::guessUnit() {
    const float extent = std::max({m_probe.size.x, m_probe.size.y, m_probe.size.z});
    const int usualUnits = int(lengthUnits().size());
    m_unit->removeItem(usualUnits);
    setUnitMetres(plausibleUnit(extent));

    // The file is either in its mesh's unit or, like our own exports, in a real one.
    if (const float scale = entityScale(); std::abs(scale - 1) > 1e-4f) {
        m_unit->addItem(tr("The same as the mesh's"), scale);
        const auto oddness = [&](float metres) {
            return std::abs(std::log(extent * metres / usualGroomMetres));
        };
        if (oddness(scale) < oddness(unitMetres()))
            m_unit->setCurrentIndex(usualUnits);
    }
    StrandImportDialog::choicesChanged();
}

void StrandImportDialog::choicesChanged() {
    const vec3 size = m_probe.size * unitMetres();
    showSize(upAxis() == UpAxis::Z ? vec3(size.x, size.z, size.y) : size,
             tr("%Ln strand(s)", nullptr, int(m_probe.strands)));
    const Entity* entity = m_workspace.document().find(m_entity->currentData().toString());
    m_asGuides->setEnabled(entity && entity->mesh);
    if (m_replace)
        m_replace->setEnabled(m_entity->currentIndex() == 0);
}

void StrandImportDialog::accept() {
    QDialog::accept();
    addImportedStrands(m_workspace, {{m_probe.path, unitMetres() / entityScale(), upAxis(),
                                      m_asGuides->isEnabled() && m_asGuides->isChecked()},
                                     m_entity->currentData().toString(),
                                     replacesBust()});
}

} // namespace coif

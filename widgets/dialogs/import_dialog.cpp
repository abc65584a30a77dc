#include "widgets/dialogs/import_dialog.h"

#include "widgets/controls/basics.h"
#include "widgets/model/edits/import_probe.h"
#include "widgets/model/edits/scene_edits.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>

namespace coif {

ImportDialog::ImportDialog(QWidget* parent, Workspace& workspace, const QString& title, const QString& path)
    : FormDialog(parent, title, QFileInfo(path).fileName(), tr("Import")), m_workspace(workspace),
      m_unit(new ChoiceBox), m_size(new ElidedLabel({}, theme::accent)),
      m_contents(new ElidedLabel({}, theme::text)), m_upAxis(new ChoiceBox) {
    m_size->setObjectName("size");
    m_unit->setObjectName("unit");
    for (const LengthUnit& unit : lengthUnits())
        m_unit->addItem(unit.label, unit.metres);
    m_upAxis->addItems({tr("Y (Maya, glTF)"), tr("Z (Blender, 3ds Max, Unreal)")});
    for (ChoiceBox* box : {m_unit, m_upAxis})
        connect(box, &QComboBox::activated, this, [this] { choicesChanged(); });
    for (QLabel* label : {m_contents, m_size}) {
        label->setFixedHeight(theme::controlHeight);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    addFormRow(form(), tr("Contents"), m_contents);
    addFormRow(form(), tr("Size"), m_size);
    addFormRow(form(), tr("File's unit"), m_unit);
    addFormRow(form(), tr("Up axis"), m_upAxis);
}

float ImportDialog::unitMetres() const {
    return m_unit->currentData().toFloat();
}

void ImportDialog::setUnitMetres(float metres) {
    m_unit->setCurrentIndex(m_unit->findData(metres));
}

UpAxis ImportDialog::upAxis() const {
    return m_upAxis->currentIndex() == 0 ? UpAxis::Y : UpAxis::Z;
}

void ImportDialog::setUpAxis(UpAxis axis) {
    m_upAxis->setCurrentIndex(axis == UpAxis::Y ? 0 : 1);
}

bool ImportDialog::replacesBust() const {
    return m_replace && m_replace->isEnabled() && m_replace->isChecked();
}

void ImportDialog::showSize(vec3 metres, const QString& contents) {
    const auto centimetres = [this](float length) {
        return locale().toString(100 * length, 'f', length < 0.01f ? 2 : length < 1 ? 1 : 0);
    };
    m_size->setText(tr("%1 wide × %2 tall × %3 deep, in cm")
                        .arg(centimetres(metres.x), centimetres(metres.y), centimetres(metres.z)));
    m_contents->setText(contents);
}

void ImportDialog::offerToReplaceBust() {
    const Entity* bust = loneBust(m_workspace.document());
    if (!bust)
        return;
    m_replace = new QCheckBox(tr("Replace the bust and its hair"));
    m_replace->setChecked(wearsOnlyPresets(*bust));
    form().addRow(QString(), m_replace);
}

} // namespace coif

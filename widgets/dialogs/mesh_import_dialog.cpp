#include "widgets/dialogs/mesh_import_dialog.h"

#include "core/storage/project/presets.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/number_field.h"
#include "widgets/model/edits/scene_edits.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace coif {
namespace {

/// A head within this factor of an adult's was modelled to scale.
constexpr float lifeSizeTolerance = 1.3f;
/// In metres.
constexpr float smallestCharacter = 0.02f, largestCharacter = 12;
constexpr int shownParts = 6;
/// Under the contents.
constexpr int asHairRow = 1;

float longestOf(vec3 size) {
    return std::max({size.x, size.y, size.z});
}

/// The usual unit that differs from this one only by rounding, or else this one.
float listedOrOwnUnit(float metres) {
    const float usual = nearestUnit(1, metres);
    return std::abs(usual / metres - 1) < 1e-4f ? usual : metres;
}

} // namespace

MeshImportDialog::MeshImportDialog(QWidget* parent, Workspace& workspace, const MeshProbe& probe)
    : ImportDialog(parent, workspace, tr("Import Mesh"), probe.file.path), m_probe(probe),
      m_fit(new QCheckBox(tr("Fit to head size"))), m_preset(new ChoiceBox) {
    m_fit->setObjectName("fit");
    m_fit->setToolTip(
        tr("Scales the mesh so that its head is an adult's, which the hair presets are made for."));
    connect(m_fit, &QCheckBox::clicked, this, &MeshImportDialog::choicesChanged);
    connect(m_fit, &QCheckBox::clicked, this, [this] { m_isScaleChosen = true; });
    connect(m_unit, &QComboBox::activated, this, [this] {
        m_isScaleChosen = true;
        m_realSize.reset();
        choicesChanged();
    });
    form().addRow(QString(), m_fit);
    addRealSize();
    addDeclaredUnit();
    addRig();
    addParts();
    addPresets();
    offerToReplaceBust();

    setUpAxis(probe.file.upAxis);
    guessScale();
    guessPreset();
    MeshImportDialog::choicesChanged();
}

MeshImportDialog::~MeshImportDialog() {
    if (m_probing)
        m_probing->cancel();
}

void MeshImportDialog::guessScale() {
    if (m_isScaleChosen)
        return;

    setUnitMetres(m_probe.metresPerUnit ? listedOrOwnUnit(*m_probe.metresPerUnit)
                  : m_probe.hasHead     ? nearestUnit(1, m_probe.headScale)
                                        : plausibleUnit(longestOf(m_probe.size)));
    m_fit->setChecked(m_probe.hasHead &&
                      std::abs(std::log(unitMetres() / m_probe.headScale)) > std::log(lifeSizeTolerance));
}

void MeshImportDialog::addRealSize() {
    m_longestSide = new NumberField({.range = {0.001, 1000}, .slider = {0.05, 5}, .unit = Unit::Metres});
    m_longestSide->setObjectName("longestSide");
    m_longestSide->setToolTip(
        tr("Scales the mesh to its size in the real world, such as an animal's length from nose to tail."));
    connect(m_longestSide, &NumberField::edited, this, [this](double metres) {
        m_isScaleChosen = true;
        m_realSize = float(metres);
        m_fit->setChecked(false);
        choicesChanged();
    });
    addFormRow(form(), tr("Longest side"), m_longestSide);
    m_unlikelySize = wrappedLabel(tr("That is an unlikely size for a character. Type its real longest side."),
                                  theme::warning);
    m_unlikelySize->setObjectName("unlikelySize");
    m_unlikelySize->setFixedWidth(lineWidth());
    form().addRow(m_unlikelySize);
}

void MeshImportDialog::addDeclaredUnit() {
    if (!m_probe.metresPerUnit)
        return;
    if (const float metres = listedOrOwnUnit(*m_probe.metresPerUnit); m_unit->findData(metres) < 0)
        m_unit->addItem(tr("%L1 m, as the file declares").arg(metres), metres);
}

void MeshImportDialog::addRig() {
    if (m_probe.joints == 0 && m_probe.clips.isEmpty())
        return;
    auto* rig = new ElidedLabel(tr("%Ln joint(s)", nullptr, int(m_probe.joints)) + ", " +
                                    tr("%Ln clip(s)", nullptr, int(m_probe.clips.size())),
                                theme::text);
    rig->setObjectName("rig");
    rig->setFixedHeight(theme::controlHeight);
    rig->setToolTip(plainToolTip(m_probe.clips.join('\n')));
    form().insertRow(1, plainLabel(tr("Rig")), rig);
}

void MeshImportDialog::addParts() {
    if (m_probe.partNames.size() < 2)
        return;
    m_parts = new QListWidget;
    for (const QString& name : std::as_const(m_probe.partNames))
        (new QListWidgetItem(name, m_parts))->setCheckState(Qt::Checked);
    m_parts->setSelectionMode(QAbstractItemView::NoSelection);
    m_parts->setFixedHeight(std::min(m_parts->count(), shownParts) * (m_parts->sizeHintForRow(0) + 2) + 4);
    m_parts->setSpacing(1);
    connect(m_parts, &QListWidget::itemChanged, this, &MeshImportDialog::choicesChanged);
    addFormRow(form(), tr("Parts"), m_parts);

    const auto button = [this](const QString& text, Qt::CheckState state) {
        auto* result = new QPushButton(text);
        result->setAutoDefault(false);
        connect(result, &QPushButton::clicked, this, [this, state] { checkAllParts(state); });
        return result;
    };
    form().addRow(QString(),
                  sideBySide({button(tr("All Parts"), Qt::Checked), button(tr("No Parts"), Qt::Unchecked)}));
}

void MeshImportDialog::checkAllParts(Qt::CheckState state) {
    QSignalBlocker blocker(m_parts);
    for (int row = 0; row < m_parts->count(); ++row)
        m_parts->item(row)->setCheckState(state);
    blocker.unblock();
    choicesChanged();
}

void MeshImportDialog::addPresets() {
    m_preset->setObjectName("preset");
    m_preset->addItem(tr("Nothing yet"));
    for (const Preset& preset : loadPresets().presets) {
        if (preset.category != PresetCategory::Color)
            m_preset->addItem(preset.label, preset.name);
    }
    connect(m_preset, &QComboBox::activated, this, [this] { m_isPresetChosen = true; });
    addFormRow(form(), tr("Grow"), m_preset);
}

void MeshImportDialog::guessPreset() {
    if (m_probe.isAnimal && !m_isPresetChosen)
        m_preset->setCurrentIndex(std::max(0, m_preset->findData("wolf_coat")));
    if (m_probe.hasHead && !m_isPresetChosen) {
        const Entity* bust = loneBust(m_workspace.document());
        const QString worn = bust && !bust->grooms.empty() ? bust->grooms.front().preset : QString();
        m_preset->setCurrentIndex(
            std::max(0, m_preset->findData(worn.isEmpty() ? QString(defaultPreset) : worn)));
    }
}

void MeshImportDialog::suggestNoPreset() {
    m_preset->setCurrentIndex(0);
    m_isPresetChosen = true;
}

void MeshImportDialog::replaceMeshOf(const QString& entity) {
    m_replacedEntity = entity;
    setWindowTitle(tr("Replace Mesh"));
    mainButton().setText(tr("Replace"));
    form().setRowVisible(m_preset, false);
    if (m_replace)
        form().setRowVisible(m_replace, false);
}

void MeshImportDialog::offerAsHair(const HairHost& host) {
    const Entity* entity = m_workspace.document().find(host.entity);
    if (!entity)
        return;
    m_hairHost = host.entity;
    const QString name = fontMetrics().elidedText(host.entity, Qt::ElideRight, lineWidth() / 3);
    m_asHair = new QCheckBox(menuText(tr("Grow as hair on “%1”").arg(name)));
    m_asHair->setObjectName("asHair");
    m_asHair->setEnabled(host.fits);
    m_asHair->setChecked(host.fits && !m_probe.hasHead && !m_probe.hasLimbs);
    m_asHair->setToolTip(host.fits
                             ? tr("Traces hair cards, tubes or a shell, and grows a groom in their shape.")
                             : tr("The mesh does not lie on that head's skin in any usual unit."));
    m_replacesHair = new QCheckBox(tr("Replace the hair that it has"));
    m_replacesHair->setObjectName("replacesHair");
    m_replacesHair->setEnabled(!entity->grooms.empty());
    m_replacesHair->setChecked(entity->grooms.size() == 1 && wearsOnlyPresets(*entity));
    form().insertRow(asHairRow, QString(), m_asHair);
    form().insertRow(asHairRow + 1, QString(), m_replacesHair);
    QWidget::setTabOrder({m_asHair, m_replacesHair, m_unit});
    connect(m_asHair, &QCheckBox::clicked, this, &MeshImportDialog::showRowsForUse);
    showRowsForUse();
}

bool MeshImportDialog::growsAsHair() const {
    return m_asHair && m_asHair->isChecked();
}

void MeshImportDialog::showRowsForUse() {
    // Tracing finds the unit and the axis itself, and takes all the parts.
    for (int row = asHairRow + 2; row < form().rowCount(); ++row)
        form().setRowVisible(row, !growsAsHair());
    form().setRowVisible(m_replacesHair, growsAsHair() && m_replacesHair->isEnabled());
    choicesChanged();
}

MeshFile MeshImportDialog::chosenFile() const {
    MeshFile file{.path = m_probe.file.path, .upAxis = upAxis()};
    for (int row = 0; m_parts && row < m_parts->count(); ++row) {
        if (m_parts->item(row)->checkState() == Qt::Checked)
            file.parts.append(m_parts->item(row)->text());
    }
    if (m_parts && file.parts.size() == m_parts->count())
        file.parts.clear();
    return file;
}

float MeshImportDialog::chosenScale() const {
    return m_fit->isChecked() ? m_probe.headScale
           : m_realSize       ? *m_realSize / longestOf(m_probe.size)
                              : unitMetres();
}

void MeshImportDialog::choicesChanged() {
    bool hasParts = !m_parts;
    for (int row = 0; m_parts && row < m_parts->count(); ++row)
        hasParts = hasParts || m_parts->item(row)->checkState() == Qt::Checked;
    const MeshFile file = chosenFile();
    const bool isProbed = file == m_probe.file;
    mainButton().setEnabled(growsAsHair() || (hasParts && isProbed));
    m_unit->setEnabled(!m_fit->isChecked());
    const float longestSide = longestOf(m_probe.size) * chosenScale();
    m_longestSide->setValue(longestSide);
    form().setRowVisible(m_unlikelySize,
                         !growsAsHair() && m_probe.hasLimbs && !m_realSize &&
                             (longestSide < smallestCharacter || longestSide > largestCharacter));
    form().setRowVisible(m_fit, !growsAsHair() && (!m_probe.isAnimal || m_fit->isChecked()));

    if (!hasParts) {
        showSize(vec3(0), tr("Keep at least one part."));
        return;
    }
    const QString triangles = tr("%Ln triangle(s)", nullptr, int(m_probe.triangles));
    showSize(m_probe.size * chosenScale(), growsAsHair()      ? triangles
                                           : !isProbed        ? tr("Reading…")
                                           : m_probe.isAnimal ? tr("An animal, %1").arg(triangles)
                                           : m_probe.hasHead  ? tr("A head, %1").arg(triangles)
                                           : m_probe.hasLimbs ? tr("A character, %1").arg(triangles)
                                                              : tr("%1, no head found").arg(triangles));
    if (!isProbed)
        probeAgain(file);
}

void MeshImportDialog::probeAgain(const MeshFile& file) {
    if (m_probing)
        m_probing->cancel();
    m_probing =
        m_workspace.start(tr("Reading the mesh"), this,
                          [this, file, &grower = m_workspace.session().grower()](const Progress& progress) {
                              return [this, probe = probeMesh(grower, file, progress)] {
                                  if (probe.file != chosenFile())
                                      return;
                                  m_probe = probe;
                                  // Guess again: a head is often recognised only once props are left out or
                                  // the up axis is right.
                                  guessScale();
                                  guessPreset();
                                  choicesChanged();
                              };
                          });
    connect(m_probing, &Job::failed, this, [this](const QString& message) { showSize(vec3(0), message); });
}

void MeshImportDialog::accept() {
    QDialog::accept();
    if (growsAsHair()) {
        growMeshAsHair(m_workspace, m_hairHost, m_probe.file.path, m_replacesHair->isChecked());
        return;
    }
    if (!m_replacedEntity.isEmpty())
        replaceMesh(m_workspace, m_replacedEntity, m_probe.file, chosenScale());
    else
        addImportedMesh(m_workspace,
                        {m_probe.file, chosenScale(), m_preset->currentData().toString(), replacesBust()});
    if (!m_probe.clips.isEmpty())
        m_workspace.announce(Severity::Done,
                             tr("To play a clip, choose it at the right end of the timeline."));
    m_workspace.announce(Severity::Warning, m_probe.warnings.join('\n'));
}

} // namespace coif

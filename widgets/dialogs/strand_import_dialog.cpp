#include "widgets/dialogs/strand_import_dialog.h"

#include "widgets/controls/basics.h"
#include "widgets/model/edits/scene_edits.h"

#include <QCheckBox>
#include <QFormLayout>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace coif {
namespace {

constexpr float usualGroomMetres = 0.35f;

/// The factor on strand widths for a file that has none. A game's groom has a tenth of a real head's strands,
/// and looks bald at the width of real hair.
float wideningFor(const StrandProbe& probe) {
    constexpr float strandsOfHead = 100'000;
    return probe.hasWidths
               ? 1
               : std::clamp(std::round(std::sqrt(strandsOfHead / float(probe.strands))), 1.0f, 4.0f);
}

QString contentsOf(const StrandProbe& probe) {
    QStringList parts{StrandImportDialog::tr("%Ln strand(s)", nullptr, int(probe.strands))};
    if (probe.guides > 0)
        parts << StrandImportDialog::tr("%Ln guide(s)", nullptr, int(probe.guides));
    return parts.join(", ");
}

} // namespace

StrandImportDialog::StrandImportDialog(QWidget* parent, Workspace& workspace, const StrandProbe& probe)
    : ImportDialog(parent, workspace, tr("Import Strands"), probe.path), m_probe(probe),
      m_entity(new ChoiceBox), m_asGuides(new QCheckBox(tr("Use as guides, and grow hair between them"))),
      m_replacesHair(new QCheckBox(tr("Replace the hair that it has"))), m_binding(new ElidedLabel) {
    if (probe.groups.size() > 1) {
        auto* groups = new ElidedLabel(
            tr("%L1: %2").arg(probe.groups.size()).arg(probe.groups.mid(0, 40).join(", ")), theme::text);
        groups->setObjectName("groups");
        groups->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        groups->setToolTip(tr("They come in as one groom, and an export writes them as groups again."));
        form().insertRow(1, plainLabel(tr("Groups")), groups);
    }
    m_entity->setObjectName("entity");
    m_entity->addItem(tr("A new entity"));
    for (const Entity& entity : workspace.document().entities)
        m_entity->addItem(entity.name, entity.name);
    // Strands brought to a bare mesh, or to the user's own, were most likely made for it.
    if (const Entity* selected = workspace.selectedEntity();
        selected && (selected->grooms.empty() ||
                     (selected->mesh && std::holds_alternative<MeshFile>(selected->mesh->source))))
        m_entity->setCurrentIndex(m_entity->findData(selected->name));
    connect(m_entity, &QComboBox::activated, this, &StrandImportDialog::takeEntity);
    addFormRow(form(), tr("Put on"), m_entity);
    m_binding->setObjectName("binding");
    m_binding->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form().addRow(QString(), m_binding);
    m_asGuides->setObjectName("asGuides");
    m_asGuides->setToolTip(
        tr("Needs an entity with a mesh. The groom can then be painted, parted, curled and clumped."));
    form().addRow(QString(), m_asGuides);
    m_replacesHair->setObjectName("replacesHair");
    form().addRow(QString(), m_replacesHair);
    offerToReplaceBust();
    if (!probe.warnings.isEmpty()) {
        QLabel* warnings = wrappedLabel(probe.warnings.join('\n'), theme::warning);
        warnings->setFixedWidth(lineWidth());
        form().addRow(warnings);
    }
    takeEntity();
}

const Entity* StrandImportDialog::chosenEntity() const {
    return m_workspace.document().find(m_entity->currentData().toString());
}

void StrandImportDialog::takeEntity() {
    const Entity* entity = chosenEntity();
    const bool hasHair = entity && !entity->grooms.empty();
    form().setRowVisible(m_replacesHair, hasHair);
    // Replace by default if the entity's only groom is an unedited preset, as importing a mesh adds.
    m_replacesHair->setChecked(hasHair && entity->grooms.size() == 1 && wearsOnlyPresets(*entity));
    guessUnit();
}

float StrandImportDialog::entityScale() const {
    const Document& document = m_workspace.document();
    const Entity* entity = chosenEntity();
    return entity ? std::cbrt(std::abs(glm::determinant(document.placement(*entity).stretch))) : 1;
}

void StrandImportDialog::guessUnit() {
    const float extent = std::max({m_probe.sample.size.x, m_probe.sample.size.y, m_probe.sample.size.z});
    const int usualUnits = int(lengthUnits().size());
    while (m_unit->count() > usualUnits)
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
    m_isChosenByHand = false;
    measureFits();
    showFit();
}

StrandPlacement StrandImportDialog::placementFor(float metres, UpAxis axis) const {
    return {metres / entityScale(), axis == UpAxis::Z};
}

void StrandImportDialog::measureFits() {
    m_fits.reset();
    const Entity* entity = chosenEntity();
    if (!entity || !entity->mesh)
        return;
    std::vector<StrandPlacement> choices;
    for (int i = 0; i < m_unit->count(); ++i) {
        for (const UpAxis axis : {UpAxis::Y, UpAxis::Z})
            choices.push_back(placementFor(m_unit->itemData(i).toFloat(), axis));
    }
    m_workspace.start(
        tr("Fitting the strands"), this,
        [this, name = entity->name, choices, sample = m_probe.sample, source = entity->mesh->source,
         stretch = m_workspace.document().placement(*entity).stretch,
         &grower = m_workspace.session().grower()](const Progress& progress) {
            return
                [this, name,
                 fits = fitStrands(sample, grower.mesh(source, progress)->mesh, stretch, choices, progress)] {
                    if (name == m_entity->currentData().toString())
                        takeFits(fits);
                };
        });
}

void StrandImportDialog::takeFits(const StrandFits& fits) {
    m_fits = fits;
    if (!m_isChosenByHand && fits.found.isOnSkin()) {
        const StrandPlacement& found = fits.found.placement;
        const float metres = found.scale * (found.takesEntityScale ? entityScale() : 1);
        // A usual unit times the entity's scale may be none on the list.
        int index = 0;
        while (index < m_unit->count() && !qFuzzyCompare(m_unit->itemData(index).toFloat(), metres))
            ++index;
        if (index == m_unit->count())
            m_unit->addItem(tr("%L1 cm").arg(100 * metres, 0, 'g', 4), metres);
        m_unit->setCurrentIndex(index);
        setUpAxis(found.zUp ? UpAxis::Z : UpAxis::Y);
    }
    showFit();
}

const RootFit* StrandImportDialog::chosenFit() const {
    if (!m_fits)
        return nullptr;
    if (!m_isChosenByHand && m_fits->found.isOnSkin())
        return &m_fits->found;
    const auto found =
        std::ranges::find(m_fits->byChoice, placementFor(unitMetres(), upAxis()), &RootFit::placement);
    return found == m_fits->byChoice.end() ? nullptr : &*found;
}

bool StrandImportDialog::needsAutomaticPlacement() const {
    if (!m_fits || chosenFit() != &m_fits->found || m_fits->found.placement.takesEntityScale)
        return false;
    // importScale can cancel a uniform scale, but not a non-uniform or mirrored one.
    const mat3 stretch = m_workspace.document().placement(*chosenEntity()).stretch;
    return stretch[0][0] < 0 || stretch != mat3(stretch[0][0]);
}

void StrandImportDialog::choicesChanged() {
    m_isChosenByHand = true;
    showFit();
}

void StrandImportDialog::showFit() {
    const vec3 size = m_probe.sample.size * unitMetres();
    showSize(upAxis() == UpAxis::Z ? vec3(size.x, size.z, size.y) : size, contentsOf(m_probe));
    const Entity* entity = chosenEntity();
    m_asGuides->setEnabled(entity && entity->mesh);
    const RootFit* fit = chosenFit();
    const bool isOff = fit && !fit->isOnSkin();
    m_binding->setText(
        !m_asGuides->isEnabled() ? tr("Choose a mesh to bind the roots to its skin.")
        : !fit                   ? tr("The roots are bound to its skin.")
        : isOff
            ? tr("Roots are %L1 cm off its skin. Check unit and axis.")
                  .arg(100 * fit->meanGapMetres, 0, 'f', 1)
            : tr("Roots sit within %L1 mm of its skin, and ride it.").arg(1000 * fit->gapMetres, 0, 'f', 1));
    setTextColor(*m_binding, isOff ? theme::warning : theme::muted);
    if (m_replace)
        m_replace->setEnabled(m_entity->currentIndex() == 0);
}

void StrandImportDialog::accept() {
    QDialog::accept();
    const bool isGuides = m_asGuides->isEnabled() && m_asGuides->isChecked();
    addImportedStrands(m_workspace, {{m_probe.path, unitMetres() / entityScale(), upAxis(), isGuides,
                                      !needsAutomaticPlacement()},
                                     m_entity->currentData().toString(),
                                     replacesBust(),
                                     m_replacesHair->isChecked(),
                                     isGuides ? 1 : wideningFor(m_probe)});
}

} // namespace coif

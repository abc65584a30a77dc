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
/// Roots sit on a mesh if they are nearer to it than this share of the groom's size.
constexpr float attachedShare = 0.02f;

bool isAttached(const RootFit& fit, const StrandProbe& probe) {
    return fit.gapMetres < attachedShare * glm::length(probe.size) * fit.unitMetres;
}

/// A game's groom has a tenth of a head's strands, and counts on wider ones. At a hair's width it looks bald.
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
    // What the mesh grew when it was imported was only a start.
    m_replacesHair->setChecked(hasHair && entity->grooms.size() == 1 && wearsOnlyPresets(*entity));
    guessUnit();
}

float StrandImportDialog::entityScale() const {
    const Document& document = m_workspace.document();
    const Entity* entity = chosenEntity();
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
    m_isChosenByHand = false;
    measureFits();
    showFit();
}

void StrandImportDialog::measureFits() {
    m_fits.clear();
    const Entity* entity = chosenEntity();
    if (!entity || !entity->mesh)
        return;
    std::vector<float> units(std::size_t(m_unit->count()));
    for (int i = 0; i < m_unit->count(); ++i)
        units[std::size_t(i)] = m_unit->itemData(i).toFloat();
    m_workspace.start(
        tr("Fitting the strands"), this,
        [this, name = entity->name, units, roots = m_probe.roots, source = entity->mesh->source,
         scale = entityScale(), &grower = m_workspace.session().grower()](const Progress& progress) {
            return [this, name,
                    fits = fitRoots(roots, grower.mesh(source, progress)->mesh, scale, units, progress)] {
                if (name == m_entity->currentData().toString())
                    takeFits(fits);
            };
        });
}

void StrandImportDialog::takeFits(std::vector<RootFit> fits) {
    m_fits = std::move(fits);
    const auto best = std::ranges::min_element(
        m_fits, {}, [](const RootFit& fit) { return fit.gapMetres / fit.unitMetres; });
    const RootFit* guessed = chosenFit();
    if (!m_isChosenByHand && guessed && !isAttached(*guessed, m_probe) && isAttached(*best, m_probe)) {
        setUnitMetres(best->unitMetres);
        setUpAxis(best->upAxis);
    }
    showFit();
}

const RootFit* StrandImportDialog::chosenFit() const {
    const auto found = std::ranges::find_if(m_fits, [this](const RootFit& fit) {
        return fit.unitMetres == unitMetres() && fit.upAxis == upAxis();
    });
    return found == m_fits.end() ? nullptr : &*found;
}

void StrandImportDialog::choicesChanged() {
    m_isChosenByHand = true;
    showFit();
}

void StrandImportDialog::showFit() {
    const vec3 size = m_probe.size * unitMetres();
    showSize(upAxis() == UpAxis::Z ? vec3(size.x, size.z, size.y) : size, contentsOf(m_probe));
    const Entity* entity = chosenEntity();
    m_asGuides->setEnabled(entity && entity->mesh);
    const RootFit* fit = chosenFit();
    const bool isOff = fit && !isAttached(*fit, m_probe);
    m_binding->setText(
        !m_asGuides->isEnabled() ? tr("Choose a mesh to bind the roots to its skin.")
        : !fit                   ? tr("The roots are bound to its skin.")
        : isOff
            ? tr("Roots are %L1 cm off its skin. Check unit and axis.").arg(100 * fit->gapMetres, 0, 'f', 1)
            : tr("Roots sit within %L1 mm of its skin, and ride it.").arg(1000 * fit->gapMetres, 0, 'f', 1));
    setTextColor(*m_binding, isOff ? theme::warning : theme::muted);
    if (m_replace)
        m_replace->setEnabled(m_entity->currentIndex() == 0);
}

void StrandImportDialog::accept() {
    QDialog::accept();
    const bool isGuides = m_asGuides->isEnabled() && m_asGuides->isChecked();
    addImportedStrands(m_workspace, {{m_probe.path, unitMetres() / entityScale(), upAxis(), isGuides},
                                     m_entity->currentData().toString(),
                                     replacesBust(),
                                     m_replacesHair->isChecked(),
                                     isGuides ? 1 : wideningFor(m_probe)});
}

} // namespace coif

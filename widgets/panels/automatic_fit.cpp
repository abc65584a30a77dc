#include "widgets/panels/automatic_fit.h"

#include "core/groom/grown/geometry.h"
#include "core/growth/grower.h"
#include "core/io/strands/imported_strands.h"
#include "widgets/model/session/workspace.h"

#include <cmath>

namespace coif {
namespace {

StrandPlacement equivalentByHand(const Strands& file, const StrandPlacement& given, const Surface& surface) {
    const mat3 stretch(surface.fromMeshPoint({1, 0, 0}), surface.fromMeshPoint({0, 1, 0}),
                       surface.fromMeshPoint({0, 0, 1}));
    const StrandPlacement found = findFit(StrandEnds(file), given, surface.tree(), stretch).placement;
    // A scale that is set by hand is always multiplied by the entity's.
    const float entityScale = found.takesEntityScale ? 1 : std::cbrt(std::abs(glm::determinant(stretch)));
    return {found.scale / entityScale, found.zUp};
}

} // namespace

AutomaticFit::AutomaticFit(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace) {
    connect(&workspace, &Workspace::changed, this, &AutomaticFit::measure);
    connect(&workspace, &Workspace::sceneGrown, this, &AutomaticFit::measure);
}

bool AutomaticFit::applies() const {
    const Groom* groom = m_workspace.selectedGroom();
    const GrownGroom* grown = groom ? m_workspace.grown(groom->id) : nullptr;
    return grown && grown->geometry->surface && !groom->fields.source.isEmpty() &&
           !isPlacedByHand(groom->fields) && !isMeshSource(groom->fields.source);
}

std::shared_ptr<const GuideStyle> AutomaticFit::fittedStyle() const {
    return applies() ? m_workspace.grown(m_workspace.selectedGroom()->id)->geometry->generated->style
                     : nullptr;
}

std::optional<StrandPlacement> AutomaticFit::placement() const {
    const std::shared_ptr<const GuideStyle> style = fittedStyle();
    return style && style == m_measuredStyle.lock() ? m_placement : std::nullopt;
}

void AutomaticFit::measure() {
    const std::shared_ptr<const GuideStyle> style = fittedStyle();
    if (!style || m_isMeasuring || style == m_measuredStyle.lock())
        return;
    // The scene lags the document, and may still be that of before the file was chosen.
    const GrownGroom& grown = *m_workspace.grown(m_workspace.selectedGroom()->id);
    if (grown.fields.source.isEmpty() || isMeshSource(grown.fields.source) || isPlacedByHand(grown.fields))
        return;
    m_isMeasuring = true;
    m_measuredStyle = style;
    m_placement.reset();
    // Not one of the workspace's jobs: it is nothing to wait for, and growth has reported any failure.
    const auto* job = new Job(
        {}, this,
        [this, &grower = m_workspace.session().grower(), path = grown.fields.source,
         given = StrandPlacement{grown.fields.importScale, grown.fields.importZUp},
         surface = grown.geometry->surface](const Progress& progress) {
            return [this, found = equivalentByHand(grower.strands(path, progress)->strands, given,
                                                   *surface)] { m_placement = found; };
        },
        this);
    connect(job, &Job::ended, this, [this] {
        m_isMeasuring = false;
        measure();
        Q_EMIT measured();
    });
}

} // namespace coif

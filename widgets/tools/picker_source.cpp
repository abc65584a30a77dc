#include "widgets/tools/picker_source.h"

#include "core/groom/grown/geometry.h"
#include "core/groom/grown/map_values.h"
#include "core/groom/surface/surface.h"
#include "widgets/model/session/workspace.h"
#include "widgets/tools/tool_view.h"

namespace coif {

PickerSource::PickerSource(Workspace& workspace, const ToolView& view)
    : m_workspace(workspace), m_view(view) {
    connect(&workspace, &Workspace::changed, this, &PickerSource::prepare);
    connect(&workspace, &Workspace::sceneGrown, this, &PickerSource::prepare);
    connect(&workspace.toolbox(), &Toolbox::changed, this, &PickerSource::prepare);
}

std::optional<Picker> PickerSource::picker() const {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    const Groom* groom = m_workspace.selectedGroom();
    const GrownGroom* grown = groom ? m_workspace.grown(groom->id) : nullptr;
    const bool needsGrownHair = settings.mode == ToolMode::Part || settings.mode == ToolMode::Tie;
    if (!settings.isGrooming() || !grown || (needsGrownHair && !grown->geometry->mask) ||
        (settings.mode == ToolMode::Paint && !canPaint(*grown, settings.map)))
        return std::nullopt;
    return Picker(*grown, m_view.camera(), m_view.viewSize().height());
}

std::optional<Picker> PickerSource::readyPicker() const {
    std::optional<Picker> result = picker();
    if (result && result->groom().geometry->surface && result->groom().geometry->surface != m_prepared.lock())
        result.reset();
    return result;
}

void PickerSource::prepare() {
    const std::optional<Picker> wanted = picker();
    const std::shared_ptr<const Surface> surface = wanted ? wanted->groom().geometry->surface : nullptr;
    if (!surface || surface == m_preparing.lock())
        return;
    m_preparing = surface;
    m_workspace.start(tr("Preparing the mesh"), this, [this, surface](const Progress&) {
        surface->tree();
        return [this, surface] {
            if (surface == m_preparing.lock())
                m_prepared = surface;
            Q_EMIT prepared();
        };
    });
}

} // namespace coif

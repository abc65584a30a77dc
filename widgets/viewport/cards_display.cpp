#include "widgets/viewport/cards_display.h"

#include "widgets/model/requests/export_settings.h"
#include "widgets/model/session/workspace.h"

#include <utility>

namespace coif {

CardsDisplay::CardsDisplay(Workspace& workspace) : m_workspace(workspace), m_scene(workspace.scene()) {
    m_settings.triangles = storedExport().triangles;
    connect(&workspace, &Workspace::sceneGrown, this, &CardsDisplay::takeScene);
    connect(&workspace, &Workspace::restarted, this, [this] { setPlace(std::nullopt); });
    connect(&workspace.toolbox(), &Toolbox::modeChanged, this, [this] {
        if (m_isOn)
            takeScene();
    });
}

bool CardsDisplay::isWanted() const {
    return m_isOn && !m_workspace.toolbox().settings().isGrooming();
}

void CardsDisplay::setPlace(std::optional<CardsPlace> place) {
    if (place == this->place())
        return;
    const bool wasBeside = this->place() == CardsPlace::Beside && !m_wantsFraming;
    m_isOn = place.has_value();
    m_settings.place = place.value_or(m_settings.place);
    m_wantsFraming = m_isOn && (wasBeside || place == CardsPlace::Beside);
    if (m_isOn && !isWanted())
        m_workspace.toolbox().setMode(ToolMode::View);
    takeChoice();
    if (wasBeside && !m_isOn)
        Q_EMIT framingWanted();
}

void CardsDisplay::setLevel(int level) {
    if (std::exchange(m_settings.level, level) != level)
        takeChoice();
}

void CardsDisplay::setTriangles(int triangles) {
    if (std::exchange(m_settings.triangles, triangles) != triangles)
        takeChoice();
}

void CardsDisplay::show(std::shared_ptr<const GrownScene> scene) {
    if (std::exchange(m_scene, std::move(scene)) != m_scene)
        Q_EMIT sceneChanged();
}

void CardsDisplay::setWireframe(bool on) {
    if (std::exchange(m_settings.isWireframe, on) != on)
        takeChoice();
}

void CardsDisplay::takeChoice() {
    if (m_job)
        m_job->cancel();
    Q_EMIT choiceChanged();
    if (isWanted())
        make();
    else
        show(m_workspace.scene());
}

void CardsDisplay::takeScene() {
    if (!isWanted()) {
        if (m_job)
            m_job->cancel();
        show(m_workspace.scene());
        return;
    }
    if (m_settings.place == CardsPlace::Beside) {
        // Show the edited strands at once, and keep the old cards until new ones are made.
        GrownScene mixed = *m_workspace.scene();
        mixed.cards = m_scene->cards;
        mixed.cardsAside = m_scene->cardsAside;
        show(std::make_shared<const GrownScene>(std::move(mixed)));
    }
    make();
}

void CardsDisplay::make() {
    m_isStale = !m_job.isNull();
    if (m_job)
        return;
    const auto work = [this, preview = m_preview, grown = m_workspace.scene(),
                       settings = m_settings](const Progress& progress) {
        return [this, settings, withCards = preview->shownIn(*grown, settings, progress)] {
            if (!isWanted() || settings != m_settings || (m_isStale && settings.place == CardsPlace::Beside))
                return;
            show(withCards);
            if (std::exchange(m_wantsFraming, false))
                Q_EMIT framingWanted();
        };
    };
    m_job = m_workspace.start(tr("Making cards"), this, work);
    connect(m_job, &Job::failed, this, [this] { setPlace(std::nullopt); });
    connect(m_job, &Job::ended, this, [this] {
        const bool wasCancelled = std::exchange(m_job, nullptr)->isCancelled();
        if (isWanted() && m_isStale)
            make();
        else if (isWanted() && wasCancelled)
            setPlace(std::nullopt);
    });
}

} // namespace coif

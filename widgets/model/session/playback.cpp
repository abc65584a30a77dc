#include "widgets/model/session/playback.h"

#include "widgets/model/requests/animation_requests.h"
#include "widgets/model/session/workspace.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace coif {

Playback::Playback(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace, &Workspace::changed, this, &Playback::takeDocument);
    connect(&workspace, &Workspace::sceneGrown, this, [this] {
        m_length = timelineLength(*m_workspace.scene());
        takeDocument();
    });
    connect(&workspace, &Workspace::restarted, this, [this] {
        m_held.reset();
        seek(m_storedSeconds);
    });
}

void Playback::takeDocument() {
    const Document& document = m_workspace.document();
    if (std::exchange(m_storedSeconds, document.timeline.seconds) != document.timeline.seconds)
        seek(m_storedSeconds);
    if (m_held && m_isLetGo && m_workspace.scene()->document.entities == document.entities) {
        m_held.reset();
        Q_EMIT moved();
    }
}

void Playback::leaveRestPose() {
    if (m_workspace.toolbox().settings().isGrooming())
        m_workspace.toolbox().setMode(ToolMode::View);
    Q_EMIT timelineUsed();
}

void Playback::setPlaying(bool playing) {
    if (playing)
        leaveRestPose();
    if (std::exchange(m_isPlaying, playing) == playing)
        return;
    const bool isAtEnd = m_length > 0 && m_seconds >= m_length - keySpacingSeconds;
    if (playing && isAtEnd)
        seek(0);
    else if (!playing && m_length > 0)
        seek(isAtEnd ? m_seconds : roundedTime(m_seconds));
    Q_EMIT playingChanged(playing);
}

void Playback::seek(double seconds) {
    m_seconds = std::clamp(seconds, 0.0, latestSeconds);
    ++m_seeks;
    Q_EMIT moved();
}

void Playback::scrubTo(double seconds) {
    leaveRestPose();
    setPlaying(false);
    seek(seconds);
}

void Playback::follow(double seconds, uint64_t seeks) {
    if (!m_isPlaying || seeks != m_seeks || std::exchange(m_seconds, seconds) == seconds)
        return;
    Q_EMIT moved();
    if (!m_workspace.document().timeline.loop && m_length > 0 && seconds >= m_length - keySpacingSeconds)
        setPlaying(false);
}

void Playback::store() {
    if (m_seconds != m_storedSeconds)
        m_workspace.queue().edit(requests::setTime(m_seconds));
}

void Playback::hold(const HeldEntity& held) {
    m_held = held;
    m_isLetGo = false;
    Q_EMIT moved();
}

void Playback::letGo() {
    m_isLetGo = true;
    takeDocument();
}

double roundedTime(double seconds) {
    return std::clamp(std::round(seconds * Playback::stepsPerSecond) / Playback::stepsPerSecond, 0.0,
                      latestSeconds);
}

} // namespace coif

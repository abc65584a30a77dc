#pragma once

#include "core/groom/animation/moment.h"

#include <QObject>

namespace coif {

class Workspace;

/// The moment that the editor shows: the playhead, whether it runs, and the entity that is being dragged.
/// None of it is an edit. The document learns the time only when it is saved.
class Playback : public QObject {
    Q_OBJECT
public:
    /// The playhead and keys that the user sets snap to this grid, so that their times can be typed exactly.
    static constexpr double stepsPerSecond = 100;

    explicit Playback(Workspace& workspace);

    /// The wind and the hair run with the timeline.
    bool isPlaying() const { return m_isPlaying; }
    /// Brushes work on the rest pose, so playing leaves the grooming modes.
    void setPlaying(bool playing);

    double seconds() const { return m_seconds; }
    /// Where the timeline ends, by the latest grown scene. 0 if nothing is animated.
    double length() const { return m_length; }
    /// Moves the playhead, which plays on from there if it was playing.
    void seek(double seconds);
    /// Pauses, leaves the grooming modes, and moves the playhead.
    void scrubTo(double seconds);

    /// The number of seeks so far, used to recognise a frame that was drawn before the latest seek.
    uint64_t seeks() const { return m_seeks; }
    /// Moves the playhead to the time of a frame that the viewport has drawn, unless a seek came since.
    void follow(double seconds, uint64_t seeks);
    /// Writes the playhead into the document.
    void store();

    const std::optional<HeldEntity>& held() const { return m_held; }
    void hold(const HeldEntity& held);
    /// Ends a drag. The entity stays at the dragged position until the scene has regrown from the document.
    void letGo();

Q_SIGNALS:
    void playingChanged(bool playing);
    /// Playing or scrubbing is about to start, so modes that need the rest pose must end.
    void timelineUsed();
    /// The playhead or the dragged entity has moved.
    void moved();

private:
    void leaveRestPose();
    void takeDocument();

    Workspace& m_workspace;
    bool m_isPlaying = false;
    double m_seconds = 0;
    double m_storedSeconds = 0;
    double m_length = 0;
    uint64_t m_seeks = 0;
    std::optional<HeldEntity> m_held;
    bool m_isLetGo = false;
};

/// The nearest step that is on the timeline.
double roundedTime(double seconds);

} // namespace coif

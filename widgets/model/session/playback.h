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
    /// The playhead and the keys that are set by hand land on these, so that their times can be typed.
    static constexpr double stepsPerSecond = 100;

    explicit Playback(Workspace& workspace);

    /// The wind and the hair run with the timeline.
    bool isPlaying() const { return m_isPlaying; }
    /// Brushes work on the rest pose, so playing puts them down.
    void setPlaying(bool playing);

    double seconds() const { return m_seconds; }
    /// Where the timeline ends, by the latest grown scene. 0 if nothing is animated.
    double length() const { return m_length; }
    /// Moves the playhead, which plays on from there if it was playing.
    void seek(double seconds);
    /// Shows that moment: it also pauses, and puts the brushes down.
    void scrubTo(double seconds);

    /// Counts the seeks, so that a frame which was drawn before the latest can be told from the rest.
    uint64_t seeks() const { return m_seeks; }
    /// Takes the time of a frame that the viewport has drawn.
    void follow(double seconds, uint64_t seeks);
    /// Writes the playhead into the document.
    void store();

    const std::optional<HeldEntity>& held() const { return m_held; }
    void hold(const HeldEntity& held);
    /// The entity stays where it was held until the scene has grown from the present document.
    void letGo();

Q_SIGNALS:
    void playingChanged(bool playing);
    /// It is about to play or to be scrubbed, so whatever holds the rest pose must let go.
    void timelineUsed();
    /// The playhead or the held entity.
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

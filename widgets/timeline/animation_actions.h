#pragma once

#include <QObject>

#include <optional>

class QAction;
class QMenu;

namespace coif {

class Viewport;
class Workspace;
enum class SettlePose;

/// What the Animation menu, the timeline and the options bar offer.
class AnimationActions : public QObject {
    Q_OBJECT
public:
    AnimationActions(Workspace& workspace, Viewport& viewport, QMenu& menu);

    QAction* play = nullptr;
    QAction* rewind = nullptr;
    QAction* previousKey = nullptr;
    QAction* nextKey = nullptr;
    QAction* loop = nullptr;
    QAction* keyTransform = nullptr;
    QAction* resetHair = nullptr;
    QAction* settle = nullptr;
    QAction* keepPose = nullptr;

private:
    void addTransport(QMenu& menu);
    void addHairActions(QMenu& menu);
    /// The time of the nearest key after the playhead, or with a `direction` of -1 before it.
    std::optional<double> neighbouringKey(int direction) const;
    void bake(SettlePose pose);
    void showState();

    Workspace& m_workspace;
    Viewport& m_viewport;
};

} // namespace coif

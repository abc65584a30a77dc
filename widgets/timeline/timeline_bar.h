#pragma once

#include <QWidget>

namespace coif {

class AnimationActions;
class Workspace;

/// The row under the viewport: the transport, the time, the ruler, the length and the clip.
class TimelineBar : public QWidget {
    Q_OBJECT
public:
    TimelineBar(Workspace& workspace, const AnimationActions& actions);

private:
    QWidget* createTimeField();
    QWidget* createLengthField();

    Workspace& m_workspace;
};

} // namespace coif

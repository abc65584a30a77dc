#pragma once

#include <QWidget>

namespace coif {

class Banner;
class Gpu;
class Viewport;
class Workspace;

/// The banners above the viewport: why it cannot draw, what is wrong with the scene, and the latest notice.
class MessageArea : public QWidget {
    Q_OBJECT

public:
    MessageArea(Workspace& workspace, Viewport& viewport, const Gpu& gpu);

Q_SIGNALS:
    /// The user wants to say where a missing file is.
    void locatingWanted();

private:
    Banner* addBanner(const QString& name);
    void showFailuresOf(Viewport& viewport);
    void showProblems();

    const Workspace& m_workspace;
    Banner* m_problems = nullptr;
    Banner* m_notice = nullptr;
    QStringList m_shownProblems;
};

} // namespace coif

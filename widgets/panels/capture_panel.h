#pragma once

#include <QWidget>

class QLabel;

namespace coif {

class Gpu;
class JobButton;
class NumberField;
class PathField;
class PictureView;
class SizeField;
class Viewport;
class Workspace;

/// Renders what the viewport's camera sees to a file, and shows the result.
class CapturePanel : public QWidget {
    Q_OBJECT

public:
    CapturePanel(Workspace& workspace, Viewport& viewport, const Gpu& gpu);

private:
    void capture(const QString& path);
    void showResult(const QString& path, const QImage& picture);

    Workspace& m_workspace;
    Viewport& m_viewport;
    bool m_sharesProcessor;
    SizeField* m_size;
    NumberField* m_samples;
    PathField* m_path;
    JobButton* m_button;
    PictureView* m_preview;
    QLabel* m_caption;
};

} // namespace coif

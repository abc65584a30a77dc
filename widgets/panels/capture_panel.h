#pragma once

#include "render/common/frame_types.h"

#include <QWidget>

#include <map>

class QCheckBox;

namespace coif {

class CaptureGallery;
class ChoiceBox;
class Gpu;
class JobButton;
class NumberField;
class PathField;
class SizeField;
class Viewport;
class Workspace;
struct CaptureOptions;
struct PictureSettings;

/// Renders what the viewport's camera sees to a picture or an animation, and shows the results.
class CapturePanel : public QWidget {
    Q_OBJECT

public:
    CapturePanel(Workspace& workspace, Viewport& viewport, const Gpu& gpu);

    /// The viewport shows the capture's frame while the panel is in front, or this action is ticked.
    QAction* frameAction() const { return m_showsFrame; }
    void setInFront(bool isInFront);

private:
    void showFrame();
    QWidget* createStillPage();
    QWidget* createPasses();
    void setUpFormat();
    QString suffix() const;
    PictureSettings picture() const;
    CaptureOptions options(int samples) const;
    void capture(const QString& path);

    Workspace& m_workspace;
    Viewport& m_viewport;
    bool m_sharesProcessor;
    SizeField* m_size;
    NumberField* m_samples;
    QCheckBox* m_transparent;
    ChoiceBox* m_format;
    std::map<View, QCheckBox*> m_passes;
    PathField* m_path;
    JobButton* m_button;
    CaptureGallery* m_gallery;
    QAction* m_showsFrame;
    bool m_isInFront = false;
};

} // namespace coif

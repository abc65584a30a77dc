#pragma once

#include <QWidget>

class QToolButton;

namespace coif {

class ChoiceBox;
class Viewport;
class Workspace;

/// The project's saved cameras. Choosing one moves the viewport there, so a capture is always what is seen.
class CameraField : public QWidget {
    Q_OBJECT

public:
    CameraField(Workspace& workspace, Viewport& viewport);

private:
    void askToSave();
    void save(const QString& name);
    void showCameras();

    Workspace& m_workspace;
    Viewport& m_viewport;
    ChoiceBox* m_box;
    QToolButton* m_remove;
    QString m_latest; ///< The camera to show as chosen when several saved cameras have the same view.
};

} // namespace coif

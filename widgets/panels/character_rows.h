#pragma once

#include <QObject>
#include <QStringList>

#include <vector>

class QCheckBox;
class QFormLayout;
class QPushButton;
class QScrollArea;

namespace coif {

class ChoiceBox;
class NumberField;
class Workspace;

/// The rows of the entity's form that say how its mesh file is read: the rest pose, the placing of textures
/// and the blend shapes. Each shows only for a file to which it makes a difference. The form owns this
/// object.
class CharacterRows : public QObject {
    Q_OBJECT

public:
    CharacterRows(Workspace& workspace, QFormLayout& form);

private:
    void showEntity();
    void makeSliders(const QStringList& shapes);

    Workspace& m_workspace;
    QFormLayout& m_form;
    ChoiceBox* m_restPose;
    QCheckBox* m_placeTextures;
    QPushButton* m_resetShapes;
    QScrollArea* m_shapeList;
    QStringList m_shapes;
    std::vector<NumberField*> m_sliders; ///< One for each of m_shapes.
};

} // namespace coif

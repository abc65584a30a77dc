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
struct ImportedMesh;
struct MeshFile;

/// The rows of the entity's form that say how its mesh file is read: the subdivision, the UV set, the clips,
/// the rest pose, the placing of textures and the blend shapes. Each shows only for a file to which it makes
/// a difference. The form owns this object.
class CharacterRows : public QObject {
    Q_OBJECT

public:
    CharacterRows(Workspace& workspace, QFormLayout& form);

private:
    void addFileRows();
    void showFileRows(const MeshFile* file, const ImportedMesh* mesh);
    void showEntity();
    void makeSliders(const QStringList& shapes);

    Workspace& m_workspace;
    QFormLayout& m_form;
    ChoiceBox* m_subdivision = nullptr;
    ChoiceBox* m_uvSet = nullptr;
    QCheckBox* m_materials = nullptr;
    QPushButton* m_clipFiles = nullptr;
    QStringList m_clipPaths;
    ChoiceBox* m_restPose;
    QCheckBox* m_placeTextures;
    QPushButton* m_resetShapes;
    QScrollArea* m_shapeList;
    QStringList m_shapes;
    std::vector<NumberField*> m_sliders; ///< One for each of m_shapes.
};

} // namespace coif

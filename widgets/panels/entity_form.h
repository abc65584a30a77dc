#pragma once

#include "widgets/controls/number_format.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;
class QToolButton;

namespace coif {

class ChoiceBox;
class ColorSwatch;
class VectorField;
class Workspace;
struct Entity;
struct Transform;

/// The selected entity's transform, parent and surface.
class EntityForm : public QWidget {
    Q_OBJECT

public:
    explicit EntityForm(Workspace& workspace);

private:
    VectorField* transformField(vec3 Transform::* member, const NumberFormat& format, const QString& toolTip);
    void addRow(const QString& label, QWidget* field, QToolButton* button = nullptr);
    void addSurfaceRows();
    void showTransform();
    void showEntity();
    void showParents(const Entity& entity);

    Workspace& m_workspace;
    QFormLayout* m_form;
    VectorField* m_position;
    VectorField* m_rotation;
    VectorField* m_scale;
    ChoiceBox* m_parent;
    ColorSwatch* m_color;
    QToolButton* m_resetColor;
    QCheckBox* m_castShadows;
};

} // namespace coif

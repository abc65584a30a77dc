#pragma once

#include "core/model/fields/map_id.h"
#include "widgets/controls/field_editor.h"

class QLabel;
class QToolButton;

namespace coif {

class FieldForm;
struct Groom;
class Workspace;

/// Every field of the selected groom.
class GroomPanel : public QWidget {
    Q_OBJECT

public:
    explicit GroomPanel(Workspace& workspace);

    void focusSearch();

private:
    void setField(const FieldInfo& field, const FieldValue& value);
    void addPaintButtons();
    void showPaintButtons();
    void showFields();
    void showKeyedFields();
    /// Shows the values that growth computed for automatic fields.
    void showGrownValues(const Groom& groom);
    void showGrowth();
    FieldContext context() const;

    Workspace& m_workspace;
    QLabel* m_name;
    QLabel* m_counts;
    FieldForm* m_form;
    QLabel* m_placeholder;
    QLabel* m_warnings;
    QList<std::pair<MapId, QToolButton*>> m_paintButtons;
};

} // namespace coif

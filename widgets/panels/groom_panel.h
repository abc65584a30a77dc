#pragma once

#include "core/model/fields/map_id.h"
#include "widgets/controls/field_editor.h"

class QLabel;
class QStackedWidget;
class QTabBar;
class QToolButton;

namespace coif {

class AutomaticFit;
class FieldForm;
struct Groom;
class ModifierPanel;
class Workspace;

/// The selected groom in pages: its shape with its ties, its colour, its motion, and its stack of modifiers.
class GroomPanel : public QWidget {
    Q_OBJECT

public:
    explicit GroomPanel(Workspace& workspace);

    void focusSearch();
    ModifierPanel& modifiers() const { return *m_modifiers; }

private:
    QWidget* createPageChoice();
    void showPageChoice();
    void showPage(int page);
    /// Returns whether the edit was one of the import scale or the up axis, and has been made.
    bool setPlacement(const FieldInfo& field, const FieldValue& value);
    void setField(const FieldInfo& field, const FieldValue& value);
    void addPaintButtons();
    void showPaintButtons();
    void showFields();
    void showKeyedFields();
    /// Shows the values that growth computed for automatic fields.
    void showGrownValues(const Groom& groom);
    void showAutomaticFit();
    void showGrowth();
    FieldContext context() const;

    Workspace& m_workspace;
    QLabel* m_name;
    QLabel* m_counts;
    AutomaticFit* m_fit;
    QTabBar* m_pageChoice;
    QStackedWidget* m_pages;
    ModifierPanel* m_modifiers;
    FieldForm* m_form;
    QLabel* m_placeholder;
    QLabel* m_warnings;
    QList<std::pair<MapId, QToolButton*>> m_paintButtons;
};

} // namespace coif

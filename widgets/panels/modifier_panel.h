#pragma once

#include "widgets/panels/modifier_list.h"

class QLabel;
class QMenu;
class QScrollArea;
class QToolButton;

namespace coif {

class ModifierFieldForm;
struct ModifierName;
struct Request;
class Workspace;

/// The selected groom's stack, over the fields of the modifier that is chosen in it.
class ModifierPanel : public QWidget {
    Q_OBJECT

public:
    explicit ModifierPanel(Workspace& workspace);

    /// For the menu bar: one of the types to add, and one of what can be done to the chosen modifier.
    QMenu* addMenu() const { return m_addMenu; }
    QMenu* editMenu() const { return m_editMenu; }

    /// Empty if no groom is selected.
    std::span<const Modifier> stack() const;
    /// Null if the stack is empty.
    const Modifier* chosen() const;
    /// Those of the chosen modifier.
    std::vector<const FieldInfo*> fields() const;

    /// These three bring the panel into sight and give it the keyboard focus.
    void focusList();
    void focusModifier(const QString& name);
    void focusField(const FieldInfo& field);

Q_SIGNALS:
    /// The panel is about to take the keyboard focus, and must be in sight.
    void wanted();

private:
    void createActions();
    QWidget* createButtons();
    void connectList();
    void addPaintButton();
    ModifierName nameOf(const Modifier& modifier) const;

    void add(const ModifierType& type);
    void toggle(int row, ModifierList::Switch which);
    void reorder(int row, int to);
    void endSolo();
    /// Asks for a name, makes a map of that name the chosen modifier's mask, and starts painting it.
    void addMask();
    void setField(const FieldInfo& field, const FieldValue& value);
    /// Chooses the modifier that the edit's reply names.
    void editAndChoose(const Request& request);

    void choose(const QString& name);
    void showStack();
    void showActions();
    void showPaintButton();

    Workspace& m_workspace;
    ModifierList* m_list;
    ModifierFieldForm* m_form;
    QScrollArea* m_formScroller;
    QLabel* m_notice;
    QLabel* m_placeholder;
    QMenu* m_addMenu;
    QMenu* m_editMenu;
    QToolButton* m_addButton = nullptr;
    QToolButton* m_endSoloButton = nullptr;
    QToolButton* m_paintButton = nullptr;
    struct {
        QAction* show;
        QAction* enabled;
        QAction* solo;
        QAction* endSolo;
        QAction* raise;
        QAction* lower;
        QAction* rename;
        QAction* duplicate;
        QAction* remove;
    } m_actions{};

    /// The choice follows the name, and keeps its row if the name has gone.
    QString m_chosenName;
    int m_chosenRow = 0;
    bool m_isUpdating = false;
};

} // namespace coif

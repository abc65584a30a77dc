#pragma once

#include "core/model/fields/environment.h"
#include "core/model/fields/field.h"

#include <QWidget>

#include <optional>
#include <vector>

class QFormLayout;
class QToolButton;
class QTreeWidget;

namespace coif {

class FieldEditor;
class Viewport;
class Workspace;

/// The scene's lamps, and the fields of the chosen one.
class LampList : public QWidget {
    Q_OBJECT

public:
    LampList(Workspace& workspace, Viewport& viewport);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* createButtons();
    void addField(const Field<Lamp>& field);
    std::optional<std::size_t> chosen() const;
    void add(LampType type);
    void remove();
    void showLamps();

    Workspace& m_workspace;
    Viewport& m_viewport;
    QTreeWidget* m_list;
    QWidget* m_fields;
    QFormLayout* m_form;
    std::vector<FieldEditor*> m_editors; ///< In the order of the table.
    std::vector<QToolButton*> m_addButtons;
    QToolButton* m_remove;
};

} // namespace coif

#pragma once

#include "widgets/model/session/workspace.h"

#include <QTreeWidget>

#include <map>
#include <set>
#include <string_view>

namespace coif {

/// The entities as a tree, each with its grooms: select, rename, show, hide, solo, copy, mirror and delete.
class Outliner : public QTreeWidget {
    Q_OBJECT

public:
    explicit Outliner(Workspace& workspace);

    QAction* deleteAction() const { return m_delete; }
    QSize sizeHint() const override { return {200, 110}; }
    /// Room for an entity and a few grooms, however many rows the panel shows under the list.
    QSize minimumSizeHint() const override {
        return {QTreeWidget::minimumSizeHint().width(), sizeHint().height()};
    }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    /// All that a line of the tree shows, so that an edit that changes none of it leaves the tree alone.
    struct Row {
        Selection target;
        int depth = 0;
        QString name;
        const char* icon = nullptr;
        QString toolTip;
        std::optional<bool> isVisible;
        bool isLeftOutBySolo = false;
        enum class Kind { Own, PartList, Part };
        Kind kind = Kind::Own; ///< The last two are of the target's mesh. A part may be a material.

        bool operator==(const Row&) const = default;
    };

    /// The children of each entity, and under no id those of the world.
    using Children = std::multimap<std::optional<EntityId>, const Entity*>;

    /// Items that share an icon also share the parsing and drawing of its file.
    using Icons = std::map<std::string_view, QIcon>;

    static void showRow(QTreeWidgetItem& item, const Row& row, Icons& icons);
    void collectRows(std::vector<Row>& rows, const Children& children, std::optional<EntityId> parent,
                     int depth) const;
    void addPartRows(std::vector<Row>& rows, const Entity& entity, int depth) const;
    void showDocument();
    void addMissingItems();
    void showSelection();
    const Row* rowOf(const QTreeWidgetItem* item) const;
    GroomName nameOf(const Row& row) const;
    bool toggleVisibilityAt(QPoint position);
    void rename(QTreeWidgetItem* item);
    void deleteCurrent();
    void addGroomActions();
    void addTransferMenu(const QString& title, bool keepsOriginal);

    Workspace& m_workspace;
    QAction* m_rename;
    QAction* m_delete;
    std::vector<Row> m_rows;
    std::vector<QTreeWidgetItem*> m_items; ///< One item for each Row.
    std::set<EntityId> m_collapsed;
    std::optional<Selection> m_clicked;
    bool m_isUpdating = false;
};

} // namespace coif

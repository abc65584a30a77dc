#pragma once

#include <QWidget>

class QLabel;
class QToolButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace coif {

class NumberField;
class Workspace;
struct SculptLayer;

/// The selected groom's sculpt layers, the top one first. The brushes write to the highlighted one.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    explicit LayersPanel(Workspace& workspace);

    /// For the dock's title bar.
    QList<QWidget*> buttons() const;
    QSize sizeHint() const override { return {200, 150}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpList();
    const SculptLayer* activeLayer() const;
    const SculptLayer* layerOf(const QTreeWidgetItem* item) const;
    void showLayers();
    void setUpLayerButtons();
    void addLayer();
    void mergeDown();
    void moveLayer(int by);
    void rename(QTreeWidgetItem* item);

    Workspace& m_workspace;
    QTreeWidget* m_list;
    QLabel* m_placeholder;
    NumberField* m_weight;
    QToolButton* m_add;
    QToolButton* m_duplicate;
    QToolButton* m_merge;
    QToolButton* m_mirror;
    QToolButton* m_raise;
    QToolButton* m_lower;
    QToolButton* m_delete;
    bool m_isUpdating = false;
};

} // namespace coif

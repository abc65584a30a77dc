#include "widgets/panels/layers_panel.h"

#include "core/brushes/mirroring.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/number_field.h"
#include "widgets/model/requests/groom_requests.h"
#include "widgets/model/session/workspace.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QToolButton>
#include <QTreeWidget>

namespace coif {
namespace {

enum LayerColumn { LayerName, LayerWeight, LayerEye };

/// Chooses the layer that the edit's reply names.
void editAndChoose(Workspace& workspace, const Request& request) {
    workspace.queue().edit(request, [&workspace, groom = workspace.selection().groom](const Reply& reply) {
        if (groom)
            workspace.toolbox().chooseLayer(*groom, reply.layer());
    });
}

} // namespace

LayersPanel::LayersPanel(Workspace& workspace)
    : m_workspace(workspace), m_list(new QTreeWidget), m_placeholder(wrappedLabel()),
      m_weight(new NumberField({.range = {0, 1}}, 1)), m_add(iconButton("add", tr("Add a layer"))),
      m_duplicate(iconButton("copy", tr("Duplicate the layer, and hide the original"))),
      m_merge(iconButton("merge", tr("Merge the layer into the one below"))),
      m_mirror(iconButton("mirror", tr("Mirror the layer"))),
      m_raise(iconButton("arrow-up", tr("Move the layer up"))),
      m_lower(iconButton("arrow-down", tr("Move the layer down"))),
      m_delete(iconButton("trash", tr("Delete the layer and the work in it"))) {
    setUpList();
    setUpLayerButtons();
    m_add->setObjectName("addLayer");
    m_raise->setObjectName("raiseLayer");
    m_lower->setObjectName("lowerLayer");
    m_delete->setObjectName("deleteLayer");
    m_weight->setObjectName("layerWeight");
    m_weight->setCaption(tr("Weight"));
    m_weight->setAccessibleName(tr("Weight"));
    m_weight->setToolTip(tr("How much of the layer's combing shows."));
    m_placeholder->setAlignment(Qt::AlignCenter);
    m_placeholder->setMargin(theme::margin);

    QWidget* weightRow = sideBySide({m_weight});
    weightRow->layout()->setContentsMargins(theme::margin, 6, theme::margin, 6);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_placeholder, 1);
    layout->addWidget(weightRow);

    connect(m_add, &QToolButton::clicked, this, &LayersPanel::addLayer);
    connect(m_raise, &QToolButton::clicked, this, [this] { moveLayer(1); });
    connect(m_lower, &QToolButton::clicked, this, [this] { moveLayer(-1); });
    connect(m_delete, &QToolButton::clicked, this, [this] {
        m_workspace.queue().edit(requests::deleteLayer(m_workspace.selectedName(), activeLayer()->name));
    });
    connect(m_weight, &NumberField::gestured, &workspace.queue(), &EditQueue::track);
    connect(m_weight, &NumberField::edited, this, [this](double weight) {
        if (const SculptLayer* layer = activeLayer())
            m_workspace.queue().edit(
                requests::setLayerWeight(m_workspace.selectedName(), layer->name, float(weight)));
    });
    connect(&workspace, &Workspace::changed, this, &LayersPanel::showLayers);
    connect(&workspace.toolbox(), &Toolbox::changed, this, &LayersPanel::showLayers);
}

void LayersPanel::setUpList() {
    m_list->setAccessibleName(tr("Layers"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setMinimumHeight(2 * theme::controlHeight);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setMinimumSectionSize(26);
    m_list->header()->setSectionResizeMode(LayerName, QHeaderView::Stretch);
    m_list->header()->resizeSection(LayerWeight, 52);
    m_list->header()->resizeSection(LayerEye, 26);
    m_list->installEventFilter(this);
    m_list->viewport()->installEventFilter(this);

    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (const SculptLayer* layer = m_isUpdating ? nullptr : layerOf(item))
            m_workspace.toolbox().chooseLayer(*m_workspace.selection().groom, layer->name);
    });
    connect(m_list, &QTreeWidget::itemDoubleClicked, this,
            [this](QTreeWidgetItem* item) { m_list->editItem(item, LayerName); });
    connect(m_list, &QTreeWidget::itemChanged, this, &LayersPanel::rename);
}

void LayersPanel::setUpLayerButtons() {
    m_duplicate->setObjectName("duplicateLayer");
    m_merge->setObjectName("mergeLayer");
    m_mirror->setObjectName("mirrorLayer");
    connect(m_duplicate, &QToolButton::clicked, this, [this] {
        editAndChoose(m_workspace, requests::duplicateLayer(m_workspace.selectedName(), activeLayer()->name));
    });
    connect(m_merge, &QToolButton::clicked, this, &LayersPanel::mergeDown);

    auto* menu = new QMenu(this);
    const auto offer = [&](const QString& text, MirrorFrom side) {
        menu->addAction(text, this, [this, side] {
            if (const SculptLayer* layer = activeLayer())
                m_workspace.queue().run(
                    {requests::mirrorLayer(m_workspace.selectedName(), layer->name, side)});
        });
    };
    offer(tr("Copy the Head's Left to Its Right"), MirrorFrom::PlusX);
    offer(tr("Copy the Head's Right to Its Left"), MirrorFrom::MinusX);
    offer(tr("Swap Left and Right"), MirrorFrom::BothSides);
    m_mirror->setMenu(menu);
    m_mirror->setPopupMode(QToolButton::InstantPopup);
}

QList<QWidget*> LayersPanel::buttons() const {
    return {m_add, m_duplicate, m_merge, m_mirror, m_raise, m_lower, m_delete};
}

const SculptLayer* LayersPanel::activeLayer() const {
    const Groom* groom = m_workspace.selectedGroom();
    return groom ? m_workspace.toolbox().settings().activeLayer(*groom) : nullptr;
}

const SculptLayer* LayersPanel::layerOf(const QTreeWidgetItem* item) const {
    const Groom* groom = m_workspace.selectedGroom();
    const int row = m_list->indexFromItem(item).row();
    if (!groom || row < 0 || std::size_t(row) >= groom->paintAndSculpt.layers.size())
        return nullptr;
    return &groom->paintAndSculpt.layers.rbegin()[row];
}

void LayersPanel::showLayers() {
    const QScopedValueRollback updating(m_isUpdating, true);
    const Groom* groom = m_workspace.selectedGroom();
    const int count = groom ? int(groom->paintAndSculpt.layers.size()) : 0;
    while (m_list->topLevelItemCount() > count)
        delete m_list->takeTopLevelItem(count);
    while (m_list->topLevelItemCount() < count)
        (new QTreeWidgetItem(m_list))
            ->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);

    const SculptLayer* active = activeLayer();
    for (int row = 0; row < count; ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        const SculptLayer& layer = *layerOf(item);
        item->setText(LayerName, layer.name);
        item->setForeground(LayerName, layer.isActive() ? theme::text : theme::faint);
        item->setText(LayerWeight, tr("%L1%").arg(qRound(100 * layer.weight)));
        item->setForeground(LayerWeight, theme::muted);
        item->setIcon(LayerEye, theme::icon(layer.visible ? "eye" : "eye-closed"));
        item->setToolTip(LayerEye, layer.visible ? tr("Hide") : tr("Show"));
        if (&layer == active)
            m_list->setCurrentItem(item);
    }
    m_list->setVisible(count > 0);
    m_placeholder->setVisible(count == 0);
    m_placeholder->setText(groom ? tr("Combing is kept in layers.\nYour first stroke makes one.")
                                 : tr("Select a groom."));
    m_add->setEnabled(groom != nullptr);
    m_raise->setEnabled(active && active != &groom->paintAndSculpt.layers.back());
    m_lower->setEnabled(active && active != &groom->paintAndSculpt.layers.front());
    m_merge->setEnabled(m_lower->isEnabled());
    for (QToolButton* button : {m_duplicate, m_mirror, m_delete})
        button->setEnabled(active != nullptr);
    m_weight->setEnabled(active != nullptr);
    m_weight->setValue(active ? active->weight : 1);
}

void LayersPanel::addLayer() {
    editAndChoose(m_workspace, requests::createLayer(m_workspace.selectedName()));
}

void LayersPanel::mergeDown() {
    const SculptLayer* upper = activeLayer();
    m_workspace.queue().run({requests::mergeLayerDown(m_workspace.selectedName(), upper->name)},
                            [this, groom = *m_workspace.selection().groom, lower = std::prev(upper)->name] {
                                m_workspace.toolbox().chooseLayer(groom, lower);
                            });
}

void LayersPanel::moveLayer(int by) {
    const Groom& groom = *m_workspace.selectedGroom();
    const QString name = activeLayer()->name;
    const int index = int(activeLayer() - groom.paintAndSculpt.layers.data()) + by;
    m_workspace.toolbox().chooseLayer(groom.id, name);
    m_workspace.queue().edit(requests::moveLayer(m_workspace.selectedName(), name, index));
}

void LayersPanel::rename(QTreeWidgetItem* item) {
    const SculptLayer* layer = m_isUpdating ? nullptr : layerOf(item);
    if (!layer || item->text(LayerName) == layer->name)
        return;
    const QString name = item->text(LayerName).trimmed();
    editAndChoose(m_workspace, requests::renameLayer(m_workspace.selectedName(), layer->name, name));
}

bool LayersPanel::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == m_list && (type == QEvent::ShortcutOverride || type == QEvent::KeyPress)) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if ((key != Qt::Key_F2 && key != Qt::Key_Delete) || !activeLayer())
            return false;
        event->accept();
        if (type == QEvent::KeyPress && key == Qt::Key_F2)
            m_list->editItem(m_list->currentItem(), LayerName);
        else if (type == QEvent::KeyPress)
            m_delete->click();
        return true;
    }
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseButtonDblClick)
        return false;
    // A click on the eye icon toggles the layer's visibility without making the layer active.
    const QPoint position = static_cast<QMouseEvent*>(event)->pos();
    const SculptLayer* layer = layerOf(m_list->itemAt(position));
    if (!layer || m_list->columnAt(position.x()) != LayerEye)
        return false;
    m_workspace.queue().edit(
        requests::setLayerVisible(m_workspace.selectedName(), layer->name, !layer->visible));
    return true;
}

} // namespace coif

#include "widgets/panels/outliner.h"

#include "widgets/controls/basics.h"
#include "widgets/model/edits/groom_edits.h"
#include "widgets/model/requests/groom_requests.h"

#include <QDir>
#include <QHeaderView>
#include <QMenu>
#include <QMouseEvent>
#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace coif {
namespace {

constexpr int nameColumn = 0;
constexpr int eyeColumn = 1;

QString sourceOf(const Entity& entity) {
    const MeshFile* file = entity.mesh ? std::get_if<MeshFile>(&entity.mesh->source) : nullptr;
    return file ? QDir::toNativeSeparators(file->path) : QString();
}

} // namespace

Outliner::Outliner(Workspace& workspace)
    : m_workspace(workspace), m_rename(new QAction(tr("&Rename"), this)),
      m_delete(new QAction(theme::icon("trash"), tr("&Delete"), this)) {
    setAccessibleName(tr("Outliner"));
    setStatusTip(tr("Double-click renames  ·  The eye hides  ·  Right-click for more"));
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(16);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setEditTriggers(NoEditTriggers);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(26);
    header()->setSectionResizeMode(nameColumn, QHeaderView::Stretch);
    header()->resizeSection(eyeColumn, 26);

    m_rename->setObjectName("rename");
    m_delete->setObjectName("delete");
    m_rename->setShortcut(Qt::Key_F2);
    m_delete->setShortcut(QKeySequence::Delete);
    m_delete->setShortcutContext(Qt::WidgetShortcut);
    m_delete->setIconVisibleInMenu(false);
    addActions({m_rename, m_delete});
    addGroomActions();
    addTransferMenu(tr("&Copy Hair To"), true);
    addTransferMenu(tr("&Move Hair To"), false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_rename, &QAction::triggered, this, [this] { editItem(currentItem(), nameColumn); });
    connect(m_delete, &QAction::triggered, this, &Outliner::deleteCurrent);

    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        const Row* row = rowOf(item);
        if (!row || m_isUpdating || row->kind != Row::Kind::Own)
            return;
        m_clicked = row->target;
        m_workspace.select(row->target);
    });
    connect(this, &QTreeWidget::itemChanged, this, &Outliner::rename);
    connect(this, &QTreeWidget::itemCollapsed, this, [this](const QTreeWidgetItem* item) {
        if (rowOf(item)->kind == Row::Kind::Own)
            m_collapsed.insert(*rowOf(item)->target.entity);
    });
    connect(this, &QTreeWidget::itemExpanded, this,
            [this](const QTreeWidgetItem* item) { m_collapsed.erase(*rowOf(item)->target.entity); });
    connect(&workspace, &Workspace::changed, this, &Outliner::showDocument);
    connect(&workspace, &Workspace::sceneGrown, this, &Outliner::showDocument);
}

void Outliner::addGroomActions() {
    QAction* duplicate = addAction(tr("Duplic&ate Groom"), Qt::CTRL | Qt::Key_D, this, [this] {
        const GroomName groom = m_workspace.selectedName();
        transferGroom(m_workspace, groom, groom.entity, true);
    });
    QAction* mirror = addAction(tr("Mirror &Groom"), this, [this] {
        m_workspace.queue().run({requests::mirrorGroom(m_workspace.selectedName())});
    });
    QAction* solo = addAction(tr("S&olo Groom"), Qt::Key_Slash, &m_workspace, &Workspace::setSolo);
    duplicate->setObjectName("duplicateGroom");
    mirror->setObjectName("mirrorGroom");
    solo->setObjectName("soloGroom");
    solo->setCheckable(true);
    solo->setStatusTip(
        tr("The viewport draws only the selected groom. Captures and exports are not affected."));
    connect(&m_workspace, &Workspace::changed, this, [this, duplicate, mirror, solo] {
        const bool hasGroom = m_workspace.selectedGroom() != nullptr;
        duplicate->setEnabled(hasGroom);
        mirror->setEnabled(hasGroom);
        solo->setEnabled(hasGroom || m_workspace.isSolo());
        solo->setChecked(m_workspace.isSolo());
    });
}

void Outliner::addTransferMenu(const QString& title, bool keepsOriginal) {
    auto* menu = new QMenu(title, this);
    menu->setObjectName(keepsOriginal ? "copyHair" : "moveHair");
    addAction(menu->menuAction());
    connect(&m_workspace, &Workspace::changed, menu,
            [this, menu] { menu->menuAction()->setEnabled(m_workspace.selectedGroom() != nullptr); });
    connect(menu, &QMenu::aboutToShow, this, [this, menu, keepsOriginal] {
        menu->clear();
        const Row* row = rowOf(currentItem());
        const GroomName from = row ? nameOf(*row) : m_workspace.selectedName();
        for (const Entity& entity : m_workspace.document().entities) {
            if (entity.mesh && (keepsOriginal || entity.name != from.entity))
                menu->addAction(menuText(entity.name), this, [this, from, to = entity.name, keepsOriginal] {
                    transferGroom(m_workspace, from, to, keepsOriginal);
                });
        }
        if (menu->isEmpty())
            menu->addAction(tr("The scene has no other mesh"))->setEnabled(false);
    });
}

void Outliner::collectRows(std::vector<Row>& rows, const Children& children, std::optional<EntityId> parent,
                           int depth) const {
    for (auto [child, end] = children.equal_range(parent); child != end; ++child) {
        const Entity& entity = *child->second;
        rows.push_back({{entity.id},
                        depth,
                        entity.name,
                        entity.mesh ? "mesh" : "group",
                        sourceOf(entity),
                        entity.mesh ? std::optional(entity.mesh->visible) : std::nullopt});
        for (const Groom& groom : entity.grooms) {
            const GrownGroom* grown = m_workspace.grown(groom.id);
            const QString warnings = grown ? grown->warnings.join('\n') : QString();
            const std::optional<GroomId> solo = m_workspace.soloGroom();
            rows.push_back({{entity.id, groom.id},
                            depth + 1,
                            groom.name,
                            solo == groom.id     ? "solo"
                            : warnings.isEmpty() ? "groom"
                                                 : "warning",
                            warnings,
                            groom.fields.visible,
                            solo && solo != groom.id});
        }
        addPartRows(rows, entity, depth + 1);
        collectRows(rows, children, entity.id, depth + 1);
    }
}

void Outliner::addPartRows(std::vector<Row>& rows, const Entity& entity, int depth) const {
    const ImportedMesh* imported = entity.mesh ? m_workspace.importedMesh(entity.id) : nullptr;
    if (!imported || imported->mesh.parts.size() < 2)
        return;
    const std::vector<MeshPart>& parts = imported->mesh.parts;
    rows.push_back({.target = {entity.id},
                    .depth = depth,
                    .name = tr("Parts and materials"),
                    .icon = "group",
                    .kind = Row::Kind::PartList});
    for (const QString& name : imported->mesh.partNames()) {
        const bool isPart = std::ranges::count(parts, name, &MeshPart::name) > 0;
        rows.push_back({.target = {entity.id},
                        .depth = depth + 1,
                        .name = name,
                        .icon = isPart ? "mesh" : "paint",
                        .toolTip = isPart ? tr("A part") : tr("A material"),
                        .isVisible = !entity.mesh->hiddenParts.contains(name),
                        .kind = Row::Kind::Part});
    }
}

void Outliner::showDocument() {
    const QScopedValueRollback updating(m_isUpdating, true);
    Children children;
    for (const Entity& entity : m_workspace.document().entities)
        children.emplace(entity.parent, &entity);
    std::vector<Row> rows;
    collectRows(rows, children, std::nullopt, 0);
    // Keep the items if rows only changed their look, as on a click in solo, or were added at the end, as by
    // each line of a script that builds a scene.
    const auto isSameLine = [](const Row& a, const Row& b) {
        return a.target == b.target && a.depth == b.depth && a.kind == b.kind;
    };
    if (std::ranges::mismatch(m_rows, rows, isSameLine).in1 != m_rows.end()) {
        m_items.clear();
        clear();
    }
    const std::vector<Row> before = std::exchange(m_rows, std::move(rows));
    const std::size_t kept = m_items.size();
    addMissingItems();
    Icons icons;
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        if (i >= kept || m_rows[i] != before[i])
            showRow(*m_items[i], m_rows[i], icons);
    }
    showSelection();
}

void Outliner::showRow(QTreeWidgetItem& item, const Row& row, Icons& icons) {
    const auto iconNamed = [&](const char* name) {
        if (!icons.contains(name))
            icons[name] = theme::icon(name);
        return icons[name];
    };
    const bool isVisible = row.isVisible.value_or(true);
    item.setText(nameColumn, row.name);
    item.setIcon(nameColumn, iconNamed(row.icon));
    item.setToolTip(nameColumn, plainToolTip(row.toolTip));
    item.setForeground(nameColumn, isVisible && !row.isLeftOutBySolo ? theme::text : theme::faint);
    item.setIcon(eyeColumn, row.isVisible ? iconNamed(isVisible ? "eye" : "eye-closed") : QIcon());
    item.setToolTip(eyeColumn, !row.isVisible ? QString() : isVisible ? tr("Hide") : tr("Show"));
}

void Outliner::addMissingItems() {
    while (m_items.size() < m_rows.size()) {
        const Row& row = m_rows[m_items.size()];
        auto* item = new QTreeWidgetItem;
        item->setFlags(row.kind == Row::Kind::Own
                           ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable
                           : Qt::ItemIsEnabled);
        if (row.depth == 0) {
            addTopLevelItem(item);
        } else {
            QTreeWidgetItem* above = m_items.back();
            const Row& previous = m_rows[m_items.size() - 1];
            for (int depth = previous.depth; depth >= row.depth; --depth)
                above = above->parent();
            above->addChild(item);
            if (above->childCount() == 1 && previous.kind == Row::Kind::Own)
                above->setExpanded(!m_collapsed.contains(*previous.target.entity));
        }
        m_items.push_back(item);
    }
}

void Outliner::showSelection() {
    const Selection selection = m_workspace.selection();
    m_rename->setEnabled(selection.entity.has_value());
    m_delete->setEnabled(selection.entity.has_value());

    // An entity's own line selects its first groom too, and stays current if that is the one that was
    // clicked.
    const Entity* entity = m_workspace.selectedEntity();
    const bool showsEntity = entity && m_clicked == Selection{entity->id} &&
                             (entity->grooms.empty() || entity->grooms.front().id == selection.groom);
    const auto row = std::ranges::find(m_rows, showsEntity ? *m_clicked : selection, &Row::target);
    if (row != m_rows.end())
        setCurrentItem(m_items[row - m_rows.begin()]);
}

const Outliner::Row* Outliner::rowOf(const QTreeWidgetItem* item) const {
    const auto found = std::ranges::find(m_items, item);
    return found == m_items.end() ? nullptr : &m_rows[found - m_items.begin()];
}

GroomName Outliner::nameOf(const Row& row) const {
    return {m_workspace.document().find(*row.target.entity)->name, row.target.groom ? row.name : QString()};
}

bool Outliner::toggleVisibilityAt(QPoint position) {
    const Row* row = rowOf(itemAt(position));
    if (!row || !row->isVisible || columnAt(position.x()) != eyeColumn)
        return false;
    if (row->kind == Row::Kind::Part) {
        QStringList hidden;
        for (const Row& other : m_rows) {
            if (other.kind == Row::Kind::Part && other.target == row->target &&
                other.isVisible == (&other == row))
                hidden << other.name;
        }
        m_workspace.queue().edit(requests::setHiddenParts(nameOf(*row).entity, hidden));
        return true;
    }
    m_workspace.queue().edit(row->target.groom ? requests::setGroomVisible(nameOf(*row), !*row->isVisible)
                                               : requests::setMeshVisible(row->name, !*row->isVisible));
    return true;
}

void Outliner::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !toggleVisibilityAt(event->pos()))
        QTreeWidget::mousePressEvent(event);
}

void Outliner::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !toggleVisibilityAt(event->pos()) && itemAt(event->pos()))
        m_rename->trigger();
}

void Outliner::rename(QTreeWidgetItem* item) {
    const Row* row = rowOf(item);
    if (m_isUpdating || !row || item->text(nameColumn) == row->name)
        return;
    const QString name = item->text(nameColumn).trimmed();
    const Request request = row->target.groom ? requests::renameGroom(nameOf(*row), name)
                                              : requests::renameEntity(row->name, name);
    // Restore the old text: the rename may be refused, and the tree is updated from the document.
    item->setText(nameColumn, row->name);
    // The edit rebuilds the tree, so it waits until the view is done with the item.
    QMetaObject::invokeMethod(
        this, [this, request] { m_workspace.queue().edit(request); }, Qt::QueuedConnection);
}

void Outliner::deleteCurrent() {
    if (const Row* row = rowOf(currentItem()); row && row->kind == Row::Kind::Own)
        m_workspace.queue().edit(row->target.groom ? requests::deleteGroom(nameOf(*row))
                                                   : requests::deleteEntity(row->name));
}

} // namespace coif

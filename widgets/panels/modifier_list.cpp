#include "widgets/panels/modifier_list.h"

#include "widgets/controls/basics.h"

#include <QApplication>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

#include <algorithm>
#include <utility>

namespace coif {
namespace {

enum ModifierRole { TypeLabelRole = Qt::UserRole, StateRole };

constexpr int fewestRowsShown = 2;

ModifierState stateAt(const QModelIndex& index) {
    return ModifierState(index.data(StateRole).toInt());
}

class ModifierDelegate : public QStyledItemDelegate {
public:
    explicit ModifierDelegate(ModifierList* list) : QStyledItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return {0, theme::controlHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const ModifierState state = stateAt(index);
        const bool isSeen = state == ModifierState::Shown || state == ModifierState::Solo;
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const bool isHot = isChosen || option.state.testFlag(QStyle::State_MouseOver);
        painter->save();
        if (isHot)
            painter->fillRect(option.rect, isChosen ? theme::fill : theme::control);
        if (isChosen && m_list.hasFocus())
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), theme::accent);

        // The type is written only where the name neither says it nor needs the room.
        const QRect solo = ModifierList::switchRect(option.rect, ModifierList::Switch::Solo);
        const QRect words(QPoint(option.rect.left() + theme::margin, option.rect.top()),
                          solo.bottomLeft() - QPoint(4, 0));
        const QString name = index.data().toString();
        const QString type = index.data(TypeLabelRole).toString();
        const QColor dim = isChosen ? theme::muted : theme::faint;
        painter->setPen(isSeen ? theme::text : dim);
        painter->drawText(words, Qt::AlignVCenter | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(name, Qt::ElideRight, words.width()));
        painter->setPen(dim);
        if (!name.startsWith(type) &&
            option.fontMetrics.horizontalAdvance(name + "   " + type) <= words.width())
            painter->drawText(words, Qt::AlignVCenter | Qt::AlignRight, type);

        // A switch in its usual position is drawn only on the row at hand, to keep a long stack calm.
        const auto drawSwitch = [&](const QRect& place, const char* icon) {
            theme::icon(icon).paint(painter, place.adjusted(4, 4, -4, -4));
        };
        if (state == ModifierState::Solo || isHot)
            drawSwitch(solo, state == ModifierState::Solo ? "solo" : "solo-faint");
        if (state == ModifierState::Off || isHot)
            drawSwitch(ModifierList::switchRect(option.rect, ModifierList::Switch::Enabled),
                       state == ModifierState::Off ? "eye-closed" : "eye");
        painter->restore();
    }

    /// The row keeps its text, since the new name may be refused.
    void setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex& index) const override {
        const QString from = index.data().toString();
        if (const QString to = static_cast<QLineEdit*>(editor)->text().trimmed(); to != from)
            Q_EMIT m_list.renameWanted(from, to);
    }

private:
    ModifierList& m_list;
};

} // namespace

bool hasSolo(std::span<const Modifier> stack) {
    return std::ranges::any_of(stack, [](const Modifier& each) { return each.enabled && each.solo; });
}

ModifierState stateOf(std::span<const Modifier> stack, std::size_t index) {
    if (!stack[index].enabled)
        return ModifierState::Off;
    if (stack[index].solo)
        return ModifierState::Solo;
    return hasSolo(stack) ? ModifierState::HiddenBySolo : ModifierState::Shown;
}

ModifierList::ModifierList() {
    setAccessibleName(tr("Modifiers"));
    setStatusTip(tr(
        "Drag or Ctrl+Up and Down reorders  ·  Double-click renames  ·  Space switches off  ·  S for solo"));
    setItemDelegate(new ModifierDelegate(this));
    setEditTriggers(NoEditTriggers);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
}

void ModifierList::setStack(std::span<const Modifier> stack) {
    const int rows = int(stack.size());
    if (rows != count())
        endDrag();
    while (count() > rows)
        delete takeItem(rows);
    while (count() < rows)
        (new QListWidgetItem(this))->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
    for (std::size_t i = 0; i < stack.size(); ++i) {
        QListWidgetItem* line = item(int(i));
        const ModifierState state = stateOf(stack, i);
        QStringList facts{stack[i].type->label()};
        if (state != ModifierState::Shown)
            facts << (state == ModifierState::Solo  ? tr("Solo")
                      : state == ModifierState::Off ? tr("Switched off")
                                                    : tr("Hidden while another modifier is solo"));
        line->setText(stack[i].name);
        line->setData(TypeLabelRole, facts.front());
        line->setData(StateRole, int(state));
        line->setData(Qt::AccessibleDescriptionRole, facts.join(", "));
        line->setToolTip(
            plainToolTip(stack[i].name + '\n' + facts.join(" · ") + '\n' + stack[i].type->help()));
    }
    setMaximumHeight(sizeHint().height());
}

QRect ModifierList::switchRect(const QRect& row, Switch which) {
    const int side = theme::controlHeight;
    return {row.right() - (which == Switch::Solo ? 2 : 1) * side, row.top(), side, side};
}

QSize ModifierList::sizeHint() const {
    return {0, std::max(count(), fewestRowsShown) * theme::controlHeight + 2 * frameWidth()};
}

QSize ModifierList::minimumSizeHint() const {
    return {0, fewestRowsShown * theme::controlHeight};
}

std::function<void()> ModifierList::actionOf(const QKeyEvent& event) {
    const int at = currentRow();
    if (at < 0 || state() == EditingState)
        return {};
    if (m_drag && event.key() == Qt::Key_Escape)
        return [this] { endDrag(); };
    const auto is = [&](Qt::Key key, Qt::KeyboardModifiers held = {}) {
        return event.key() == key && (event.modifiers() & ~Qt::KeypadModifier) == held;
    };
    if (is(Qt::Key_F2) || is(Qt::Key_Return) || is(Qt::Key_Enter))
        return [this] { editItem(currentItem()); };
    if (is(Qt::Key_Delete) || is(Qt::Key_Backspace))
        return [this] { Q_EMIT deleteWanted(); };
    if (is(Qt::Key_D, Qt::ControlModifier))
        return [this] { Q_EMIT duplicateWanted(); };
    if (is(Qt::Key_Space) || is(Qt::Key_S))
        return [this, at, which = is(Qt::Key_S) ? Switch::Solo : Switch::Enabled] {
            Q_EMIT toggleWanted(at, which);
        };
    if (is(Qt::Key_Up, Qt::ControlModifier) || is(Qt::Key_Down, Qt::ControlModifier))
        return [this, at, to = at + (event.key() == Qt::Key_Up ? -1 : 1)] { Q_EMIT moveWanted(at, to); };
    return {};
}

bool ModifierList::event(QEvent* event) {
    // Elsewhere these keys rename the groom, play the timeline or choose a tool.
    if (event->type() == QEvent::ShortcutOverride && actionOf(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QListWidget::event(event);
}

bool ModifierList::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const std::optional<Switch> which = switchAt(help->pos())) {
            QToolTip::showText(help->globalPos(),
                               which == Switch::Solo ? tr("Solo: shows it without the other modifiers")
                                                     : tr("Switches it on or off"),
                               viewport());
            return true;
        }
    }
    return QListWidget::viewportEvent(event);
}

void ModifierList::keyPressEvent(QKeyEvent* event) {
    if (const std::function<void()> action = actionOf(*event))
        action();
    else
        QListWidget::keyPressEvent(event);
}

std::optional<ModifierList::Switch> ModifierList::switchAt(QPoint position) const {
    const QModelIndex index = indexAt(position);
    for (const Switch which : {Switch::Solo, Switch::Enabled}) {
        if (index.isValid() && switchRect(visualRect(index), which).contains(position))
            return which;
    }
    return std::nullopt;
}

void ModifierList::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    const bool isLeft = event->button() == Qt::LeftButton;
    endDrag();
    if (const std::optional<Switch> which = switchAt(event->pos()); which && isLeft) {
        Q_EMIT toggleWanted(index.row(), *which);
    } else if (index.isValid()) {
        setCurrentRow(index.row());
        if (isLeft)
            m_drag = RowDrag{.row = index.row(), .startY = event->pos().y()};
    }
}

void ModifierList::mouseMoveEvent(QMouseEvent* event) {
    const int y = event->pos().y();
    if (!m_drag || (!m_drag->gap && std::abs(y - m_drag->startY) < QApplication::startDragDistance()))
        return;
    if (y < 0 || y > viewport()->height())
        verticalScrollBar()->triggerAction(y < 0 ? QScrollBar::SliderSingleStepSub
                                                 : QScrollBar::SliderSingleStepAdd);
    const int fromTop = std::clamp(y, 0, viewport()->height()) - visualItemRect(item(0)).top();
    m_drag->gap = std::clamp(qRound(double(fromTop) / theme::controlHeight), 0, count());
    viewport()->setCursor(Qt::ClosedHandCursor);
    viewport()->update();
}

void ModifierList::mouseReleaseEvent(QMouseEvent*) {
    const std::optional<RowDrag> drag = m_drag;
    endDrag();
    if (drag && drag->gap)
        Q_EMIT moveWanted(drag->row, *drag->gap > drag->row ? *drag->gap - 1 : *drag->gap);
}

void ModifierList::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || switchAt(event->pos()) || !itemAt(event->pos())) {
        mousePressEvent(event);
        return;
    }
    endDrag();
    editItem(itemAt(event->pos()));
}

void ModifierList::endDrag() {
    if (!std::exchange(m_drag, std::nullopt))
        return;
    viewport()->unsetCursor();
    viewport()->update();
}

void ModifierList::hideEvent(QHideEvent* event) {
    endDrag();
    QListWidget::hideEvent(event);
}

void ModifierList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (!m_drag || !m_drag->gap)
        return;
    const int y = visualItemRect(item(0)).top() + *m_drag->gap * theme::controlHeight;
    QPainter(viewport())
        .fillRect(0, std::clamp(y - 1, 0, viewport()->height() - 2), viewport()->width(), 2, theme::accent);
}

} // namespace coif

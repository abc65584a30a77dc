#include "widgets/panels/presets/preset_grid.h"

#include "widgets/controls/basics.h"
#include "widgets/controls/fitted_text.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace coif {
namespace {

enum TileRole { NameRole = Qt::UserRole, SectionRole, PictureRole, WornRole };

constexpr int narrowestTile = 80;
constexpr int tilePadding = 3;

class TileDelegate : public QStyledItemDelegate {
public:
    explicit TileDelegate(QListView* view) : QStyledItemDelegate(view), m_view(*view) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return m_view.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const int side = option.rect.width() - 2 * tilePadding;
        const QRect frame(option.rect.topLeft() + QPoint(tilePadding, tilePadding), QSize(side, side));
        const bool isWorn = index.data(WornRole).toBool();
        const bool isHot = option.state.testFlag(QStyle::State_MouseOver) ||
                           option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);

        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paintPicture(*painter, frame, index.data(PictureRole).value<QImage>());
        if (isWorn || isHot) {
            painter->setPen(QPen(isWorn ? theme::accent : theme::muted, isWorn ? 2 : 1));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(QRectF(frame), theme::cornerRadius + 1, theme::cornerRadius + 1);
        }
        painter->setPen(isWorn || isHot ? theme::text : theme::muted);
        const QRect caption = option.rect.adjusted(1, side + 2 * tilePadding, -1, 0);
        drawFittedText(*painter, caption, Qt::AlignHCenter | Qt::AlignTop, index.data().toString());
        painter->restore();
    }

private:
    static void paintPicture(QPainter& painter, const QRect& frame, const QImage& picture) {
        QPainterPath outline;
        outline.addRoundedRect(frame, theme::cornerRadius, theme::cornerRadius);
        if (picture.isNull()) {
            painter.fillPath(outline, theme::sunken);
            theme::icon("groom").paint(&painter, QRect(frame.center() - QPoint(12, 12), QSize(24, 24)),
                                       Qt::AlignCenter, QIcon::Disabled);
            return;
        }
        const double ratio = painter.device()->devicePixelRatio();
        QBrush brush(picture.scaled(frame.size() * ratio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        brush.setTransform(QTransform::fromTranslate(frame.x(), frame.y()).scale(1 / ratio, 1 / ratio));
        painter.fillPath(outline, brush);
    }

    const QListView& m_view;
};

} // namespace

PresetGrid::PresetGrid() {
    setAccessibleName(tr("Presets"));
    setStyleSheet("QListView { background: transparent; }");
    setStatusTip(tr("Click puts it on the selection  ·  Right-click adds it as another groom"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Always show the scroll bar: toggling it resizes the tiles, whose size decides whether it is needed.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setViewportMargins(theme::margin - tilePadding, 0, 0, 0);
    setItemDelegate(new TileDelegate(this));
    setMouseTracking(true);
    verticalScrollBar()->setEnabled(false);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int least, int most) { verticalScrollBar()->setEnabled(most > least); });
}

void PresetGrid::setPresets(const std::vector<Preset>& presets) {
    clear();
    for (const Preset& preset : presets) {
        auto* tile = new QListWidgetItem(preset.label, this);
        tile->setData(NameRole, preset.name);
        tile->setData(SectionRole, int(preset.section));
        tile->setToolTip(QString("<b>%1</b><br>%2<br><font color='%3'>%4</font>")
                             .arg(preset.label.toHtmlEscaped(), preset.description.toHtmlEscaped(),
                                  theme::muted.name(), preset.name.toHtmlEscaped()));
    }
    showSection(m_section);
}

void PresetGrid::setPicture(const QString& preset, const QImage& picture) {
    if (QListWidgetItem* tile = tileOf(preset))
        tile->setData(PictureRole, picture);
}

void PresetGrid::markCurrentPresets(const QStringList& presets) {
    for (int row = 0; row < count(); ++row)
        item(row)->setData(WornRole, presets.contains(presetOf(*item(row))));
}

void PresetGrid::showSection(std::optional<PresetSection> section) {
    m_section = section;
    for (int row = 0; row < count(); ++row)
        item(row)->setHidden(section && item(row)->data(SectionRole).toInt() != int(*section));
}

QListWidgetItem* PresetGrid::tileOf(const QString& preset) const {
    for (int row = 0; row < count(); ++row) {
        if (presetOf(*item(row)) == preset)
            return item(row);
    }
    return nullptr;
}

QString PresetGrid::presetOf(const QListWidgetItem& tile) {
    return tile.data(NameRole).toString();
}

void PresetGrid::resizeEvent(QResizeEvent* event) {
    const int available = std::max(viewport()->width() - 1, narrowestTile);
    const int side = available / (available / narrowestTile);
    // Two lines are left for the name.
    setGridSize({side, side + 2 * fontMetrics().lineSpacing() + tilePadding});
    QListWidget::resizeEvent(event);
    verticalScrollBar()->setSingleStep(side / 4);
}

void PresetGrid::keyPressEvent(QKeyEvent* event) {
    if (currentItem() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        Q_EMIT chosen(presetOf(*currentItem()));
    else
        QListWidget::keyPressEvent(event);
}

void PresetGrid::mouseReleaseEvent(QMouseEvent* event) {
    QListWidget::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && currentItem() && itemAt(event->pos()) == currentItem())
        Q_EMIT chosen(presetOf(*currentItem()));
}

void PresetGrid::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    for (int row = 0; row < count(); ++row) {
        if (!isRowHidden(row))
            return;
    }
    QPainter painter(viewport());
    painter.setPen(theme::muted);
    painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("Grooms that you save as presets appear here."));
}

} // namespace coif

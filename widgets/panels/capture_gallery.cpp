#include "widgets/panels/capture_gallery.h"

#include "core/base/error.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/wipe_view.h"
#include "widgets/model/files/capture_file.h"
#include "widgets/model/session/workspace.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDesktopServices>
#include <QDialog>
#include <QDir>
#include <QGuiApplication>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QScreen>
#include <QSettings>
#include <QToolButton>
#include <QUrl>

#include <algorithm>

namespace coif {
namespace {

constexpr QLatin1StringView galleryKey{"captures"};
constexpr qsizetype galleryCount = 24;
constexpr int galleryPictureSide = 4096;
constexpr QSize galleryThumbnail(66, 44);
constexpr QSize galleryCell(74, 50);

QIcon galleryIcon(const QImage& thumbnail, const QString& tag, qreal pixelRatio) {
    QPixmap tile(galleryThumbnail * pixelRatio);
    tile.setDevicePixelRatio(pixelRatio);
    tile.fill(theme::control);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    QRectF place({}, QSizeF(thumbnail.size()).scaled(galleryThumbnail, Qt::KeepAspectRatioByExpanding));
    place.moveCenter(QRectF({}, galleryThumbnail).center());
    painter.drawImage(place, thumbnail);
    if (!tag.isEmpty())
        paintWipeTag(painter, {}, tag);
    painter.end();
    return tile;
}

} // namespace

CaptureGallery::CaptureGallery(Workspace& workspace)
    : m_workspace(workspace), m_paths(QSettings().value(galleryKey).toStringList().mid(0, galleryCount)),
      m_view(new WipeView), m_caption(new ElidedLabel),
      m_compare(iconButton("wipe", tr("Compare with another capture. Ctrl-click one to make it B."))),
      m_copy(iconButton("copy", tr("Copy the picture"))), m_list(new QListWidget) {
    m_paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    m_view->setSizePolicy(policy);
    connect(m_view, &WipeView::doubleClicked, this, &CaptureGallery::enlarge);
    setUpList();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_view);
    layout->addWidget(createButtons());
    layout->addWidget(m_list);
    if (m_paths.isEmpty())
        hide();
}

QWidget* CaptureGallery::createButtons() {
    QToolButton* large = iconButton("frame", tr("Show it large"));
    QToolButton* open = iconButton("folder", tr("Open its folder"));
    large->setObjectName("enlargeCapture");
    m_compare->setObjectName("compareCaptures");
    m_compare->setCheckable(true);
    m_copy->setObjectName("copyCapture");
    connect(m_compare, &QToolButton::clicked, this, &CaptureGallery::compare);
    connect(m_copy, &QToolButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setImage(m_a.picture);
        m_workspace.announce(Severity::Done, tr("Copied %1").arg(QFileInfo(m_a.path).fileName()));
    });
    connect(large, &QToolButton::clicked, this, &CaptureGallery::enlarge);
    connect(open, &QToolButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(m_a.path).path())); });

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(m_caption, 1);
    for (QToolButton* button : {m_compare, large, m_copy, open})
        layout->addWidget(button);
    return row;
}

void CaptureGallery::setUpList() {
    m_list->setAccessibleName(tr("Earlier captures"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setIconSize(galleryThumbnail);
    m_list->setGridSize(galleryCell);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    const auto pick = [this](const QModelIndex& index) {
        const bool isB = QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier);
        choose(isB ? m_b : m_a, m_paths.value(index.row()));
    };
    connect(m_list, &QListWidget::clicked, this, pick);
    connect(m_list, &QListWidget::activated, this, pick);
    connect(m_list, &QWidget::customContextMenuRequested, this, &CaptureGallery::offerMenu);
}

void CaptureGallery::add(const QString& path) {
    m_paths.removeAll(path);
    m_paths.prepend(path);
    m_paths = m_paths.mid(0, galleryCount);
    m_thumbnails.remove(path);
    remember();
    // The capture may have overwritten the file shown as A, so reload A. B keeps its old picture for
    // comparison.
    m_a = {};
    choose(m_a, path);
    show();
    readNextThumbnail();
}

void CaptureGallery::forget(const QString& path) {
    m_paths.removeAll(path);
    m_thumbnails.remove(path);
    remember();
    if (m_b.path == path || m_paths.size() < 2)
        m_b = {};
    choose(m_a, m_a.path == path ? m_paths.value(0) : m_a.path);
    setVisible(!m_paths.isEmpty());
}

void CaptureGallery::remember() {
    QSettings().setValue(galleryKey, m_paths);
}

void CaptureGallery::read(const QString& path, int longestSide, std::function<void(const QImage&)> done) {
    // Not a workspace job, since nothing is lost if loading a picture is cut short.
    const auto work = [this, path, longestSide,
                       onRead = std::move(done)](const Progress&) -> Job::Continuation {
        try {
            return [onRead, picture = readCapture(path, longestSide)] { onRead(picture); };
        } catch (const std::exception&) {
            return [this, path, onRead, message = currentFailure()] {
                m_workspace.announce(Severity::Warning, message);
                forget(path);
                onRead({});
            };
        }
    };
    new Job(tr("Reading the picture"), this, work, this);
}

void CaptureGallery::readNextThumbnail() {
    const auto next =
        std::ranges::find_if(m_paths, [this](const QString& path) { return !m_thumbnails.contains(path); });
    if (next == m_paths.end() || std::exchange(m_isReadingThumbnail, true))
        return;
    read(*next, 2 * galleryThumbnail.width(), [this, path = *next](const QImage& picture) {
        m_thumbnails.insert(path, picture);
        m_isReadingThumbnail = false;
        showList();
        readNextThumbnail();
    });
}

void CaptureGallery::choose(Side& side, const QString& path) {
    if (std::exchange(side.path, path) != path && !path.isEmpty()) {
        read(path, galleryPictureSide, [this, &side, path](const QImage& picture) {
            if (side.path != path)
                return;
            side.picture = picture;
            showState();
        });
        // The views keep the last picture meanwhile, so that they do not flicker.
        side.picture = {};
    }
    if (path.isEmpty())
        side = {};
    showState();
}

void CaptureGallery::compare(bool compares) {
    const qsizetype shown = m_paths.indexOf(m_a.path);
    choose(m_b, compares ? m_paths.value(shown + 1, m_paths.value(shown - 1)) : QString());
}

void CaptureGallery::enlarge() {
    if (!m_largeView) {
        auto* dialog = new QDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        m_largeView = new WipeView;
        auto* layout = new QVBoxLayout(dialog);
        layout->setContentsMargins({});
        layout->addWidget(m_largeView);
        const QSize room = screen()->availableSize() * 0.8;
        dialog->resize(m_a.picture.isNull() ? room : m_a.picture.size().scaled(room, Qt::KeepAspectRatio));
        showState();
    }
    m_largeView->window()->show();
    m_largeView->window()->raise();
}

void CaptureGallery::offerMenu(QPoint position) {
    const QString path = m_paths.value(m_list->indexAt(position).row());
    if (path.isEmpty())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Show as &A"), this, [this, path] { choose(m_a, path); });
    menu->addAction(tr("Compare as &B"), this, [this, path] { choose(m_b, path); });
    menu->addAction(tr("&Open"), this, [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
    menu->addAction(tr("&Remove from the Gallery"), this, [this, path] { forget(path); });
    menu->popup(m_list->viewport()->mapToGlobal(position));
}

void CaptureGallery::showState() {
    const bool compares = !m_b.path.isEmpty();
    const QString name = QFileInfo(m_a.path).fileName();
    m_caption->setText(compares ? name + "  |  " + QFileInfo(m_b.path).fileName() : name);
    m_caption->setToolTip(plainToolTip(m_caption->text()));
    m_compare->setChecked(compares);
    m_compare->setEnabled(compares || m_paths.size() > 1);
    m_copy->setEnabled(!m_a.picture.isNull());
    if (!m_a.picture.isNull() && compares != m_b.picture.isNull()) {
        m_view->setPictures(m_a.picture, m_b.picture);
        if (m_largeView) {
            m_largeView->setPictures(m_a.picture, m_b.picture);
            m_largeView->window()->setWindowTitle(m_caption->text());
        }
    }
    showList();
}

void CaptureGallery::showList() {
    const int count = int(m_paths.size());
    while (m_list->count() > count)
        delete m_list->takeItem(count);
    while (m_list->count() < count)
        m_list->addItem(new QListWidgetItem);
    for (int row = 0; row < count; ++row) {
        const QString& path = m_paths.at(row);
        const QString tag = path == m_a.path   ? WipeView::tr("A")
                            : path == m_b.path ? WipeView::tr("B")
                                               : QString();
        QListWidgetItem* item = m_list->item(row);
        item->setIcon(galleryIcon(m_thumbnails.value(path), tag, devicePixelRatio()));
        item->setSizeHint(galleryCell);
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        item->setData(Qt::AccessibleTextRole, QFileInfo(path).fileName());
    }
    // The list may keep a scroll bar's width free, even without one.
    constexpr int reserved = 14;
    const int columns = std::max((width() - reserved) / galleryCell.width(), 1);
    m_list->setFixedHeight((count + columns - 1) / columns * galleryCell.height() + 2);
}

void CaptureGallery::showEvent(QShowEvent*) {
    if (m_a.path.isEmpty())
        choose(m_a, m_paths.value(0));
    readNextThumbnail();
}

void CaptureGallery::resizeEvent(QResizeEvent*) {
    showList();
}

} // namespace coif

#include "widgets/shell/start_screen.h"

#include "widgets/actions/file_actions.h"
#include "widgets/controls/basics.h"
#include "widgets/model/edits/ready_scenes.h"
#include "widgets/model/files/recent_projects.h"
#include "widgets/model/session/workspace.h"

#include <QBoxLayout>
#include <QDir>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QToolButton>

namespace coif {
namespace {

constexpr QLatin1StringView startScreenKey{"showsStartScreen"};
constexpr int startWidthInLetters = 37;
constexpr int scenePictureSide = 76;
constexpr int tilePadding = 5;
constexpr qsizetype recentShown = 6;

/// A title and a quieter detail, after a picture if there is one.
class StartTile : public QAbstractButton {
public:
    StartTile(const QString& title, const QString& detail, QPixmap picture = {})
        : m_picture(std::move(picture)) {
        setAccessibleName(title);
        setAccessibleDescription(detail);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setFixedHeight(2 * tilePadding +
                       (m_picture.isNull() ? 2 * fontMetrics().height() : scenePictureSide));
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(theme::accent) : Qt::NoPen);
        painter.setBrush(isDown() ? theme::hover : underMouse() ? theme::control : theme::sunken);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::cornerRadius,
                                theme::cornerRadius);

        QRect words = rect().adjusted(tilePadding, tilePadding, -tilePadding, -tilePadding);
        const int line = fontMetrics().height();
        QString detail = accessibleDescription();
        if (m_picture.isNull()) {
            detail = fontMetrics().elidedText(detail, Qt::ElideLeft, words.width());
        } else {
            paintPicture(painter);
            words.adjust(scenePictureSide + theme::margin, tilePadding, 0, tilePadding);
        }
        painter.setPen(theme::muted);
        painter.drawText(words.adjusted(0, line, 0, 0),
                         m_picture.isNull() ? Qt::TextSingleLine : Qt::TextWordWrap, detail);
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        painter.setFont(bold);
        painter.setPen(theme::text);
        painter.drawText(words, Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, words.width()));
    }

private:
    void paintPicture(QPainter& painter) const {
        const QRect place(tilePadding, tilePadding, scenePictureSide, scenePictureSide);
        QPainterPath outline;
        outline.addRoundedRect(place, theme::cornerRadius, theme::cornerRadius);
        painter.setClipPath(outline);
        painter.drawPixmap(place, m_picture.scaled(place.size() * devicePixelRatio(), Qt::KeepAspectRatio,
                                                   Qt::SmoothTransformation));
        painter.setClipping(false);
    }

    QPixmap m_picture;
};

QLabel* startHeading(const QString& text) {
    QLabel* label = plainLabel(text, theme::muted);
    label->setContentsMargins(tilePadding, 6, 0, 2);
    return label;
}

} // namespace

StartScreen::StartScreen(Workspace& workspace, FileActions& files)
    : m_files(files), m_recent(new QVBoxLayout) {
    setObjectName("startScreen");
    setAttribute(Qt::WA_StyledBackground);
    setAccessibleName(tr("Start screen"));
    setFixedWidth(startWidthInLetters * fontMetrics().horizontalAdvance('x'));

    auto* content = new QWidget;
    auto* list = new QVBoxLayout(content);
    list->setContentsMargins(tilePadding, 0, tilePadding, 0);
    list->setSpacing(0);
    list->addWidget(startHeading(tr("Ready scenes")));
    for (const ReadyScene& scene : readyScenes()) {
        auto* tile = new StartTile(scene.label, scene.description, QPixmap(scene.picturePath()));
        tile->setObjectName("start " + scene.name);
        connect(tile, &QAbstractButton::clicked, this, [&files, scene] { files.openReadyScene(scene); });
        list->addWidget(tile);
    }
    list->addWidget(startHeading(tr("Recent projects")));
    list->addLayout(m_recent);
    list->addStretch();

    QLabel* title = plainLabel(tr("Start"), theme::text);
    QFont large = font();
    large.setPointSizeF(1.25 * large.pointSizeF());
    large.setWeight(QFont::DemiBold);
    title->setFont(large);
    QToolButton* close = iconButton("close", tr("Close the start screen"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(theme::margin, 6, 4, 0);
    top->addWidget(title, 1);
    top->addWidget(close);

    auto* open = new QPushButton(tr("Open a Project or a Mesh…"));
    connect(open, &QPushButton::clicked, &files, &FileActions::askToOpen);
    auto* bottom = new QVBoxLayout;
    bottom->setContentsMargins(theme::margin, 6, theme::margin, theme::margin);
    bottom->addWidget(open);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(verticalScroller(content), 1);
    layout->addLayout(bottom);
    content->setAutoFillBackground(false);

    hide();
    connect(&workspace, &Workspace::restarted, this, &QWidget::hide);
    connect(&workspace.toolbox(), &Toolbox::modeChanged, this, &QWidget::hide);
    // Not in a drag, since the viewport would change its size under the pointer.
    connect(&workspace, &Workspace::edited, this, [this] {
        if (!QGuiApplication::mouseButtons())
            hide();
    });
}

bool StartScreen::isWanted() {
    return QSettings().value(startScreenKey, true).toBool();
}

void StartScreen::setWanted(bool isWanted) {
    QSettings().setValue(startScreenKey, isWanted);
}

void StartScreen::showEvent(QShowEvent* event) {
    if (!event->spontaneous())
        listRecentProjects();
}

void StartScreen::listRecentProjects() {
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)})
        delete item->widget();
    // Do not check that the files exist: an unreachable drive could stall the launch.
    for (const QString& path : recentProjects().mid(0, recentShown)) {
        auto* tile = new StartTile(projectTitle(path), QDir::toNativeSeparators(QFileInfo(path).path()));
        tile->setObjectName("recentProject");
        tile->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        connect(tile, &QAbstractButton::clicked, this, [this, path] { m_files.openAny(path); });
        m_recent->addWidget(tile);
    }
    if (m_recent->isEmpty()) {
        QLabel* none = wrappedLabel(tr("None yet. Change the hair in view, or drop a mesh on the window."),
                                    theme::faint);
        none->setContentsMargins(tilePadding, 2, tilePadding, 0);
        m_recent->addWidget(none);
    }
}

} // namespace coif

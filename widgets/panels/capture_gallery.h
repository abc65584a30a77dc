#pragma once

#include <QHash>
#include <QImage>
#include <QPointer>
#include <QWidget>

#include <functional>

class QLabel;
class QListWidget;
class QToolButton;

namespace coif {

class WipeView;
class Workspace;

/// The latest captures, which are remembered between runs. It shows one, or two under a wipe.
class CaptureGallery : public QWidget {
    Q_OBJECT

public:
    explicit CaptureGallery(Workspace& workspace);

    /// Puts the file first, and shows it.
    void add(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Side {
        QString path;
        QImage picture; ///< Null until it has been read.
    };

    QWidget* createButtons();
    void setUpList();
    void read(const QString& path, int longestSide, std::function<void(const QImage&)> done);
    void readNextThumbnail();
    void choose(Side& side, const QString& path);
    void compare(bool compares);
    void forget(const QString& path);
    void remember();
    void enlarge();
    void offerMenu(QPoint position);
    void showState();
    void showList();

    Workspace& m_workspace;
    QStringList m_paths; ///< The latest first.
    QHash<QString, QImage> m_thumbnails;
    bool m_isReadingThumbnail = false;
    Side m_a;
    Side m_b;

    WipeView* m_view;
    QPointer<WipeView> m_largeView;
    QLabel* m_caption;
    QToolButton* m_compare;
    QToolButton* m_copy;
    QListWidget* m_list;
};

} // namespace coif

#include "widgets/shell/docks.h"

#include "widgets/controls/basics.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QScreen>
#include <QSettings>

#include <algorithm>

namespace coif {
namespace {

constexpr QLatin1StringView geometryKey{"window/geometry"};
constexpr QLatin1StringView layoutKey{"window/layout"};

QWidget* titleBar(const QString& title, const QList<QWidget*>& buttons) {
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(theme::margin, 3, 3, 3);
    layout->setSpacing(0);
    layout->addWidget(plainLabel(title, theme::text), 1);
    for (QWidget* button : buttons)
        layout->addWidget(button);
    return bar;
}

/// Gives the keyboard to the first control that Tab would reach in it.
void focusWithin(QWidget& panel) {
    QWidget* widget = panel.focusProxy() ? panel.focusProxy() : &panel;
    const auto isStop = [&](const QWidget* each) {
        return (each == &panel || panel.isAncestorOf(each)) && each->isVisibleTo(&panel) &&
               each->isEnabled() && (each->focusPolicy() & Qt::TabFocus) != 0;
    };
    for (const QWidget* first = widget; !isStop(widget);) {
        widget = widget->nextInFocusChain();
        if (widget == first)
            return;
    }
    widget->activateWindow();
    widget->setFocus(Qt::ShortcutFocusReason);
}

} // namespace

Docks::Docks(QMainWindow& window, QMenu& menu) : QObject(&window), m_window(window), m_menu(menu) {
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

QDockWidget* Docks::create(const char* name, const QString& title, Qt::DockWidgetArea area, QWidget* panel) {
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(name);
    dock->setWidget(panel);
    m_window.addDockWidget(area, dock);
    m_menu.addAction(named(QString("dock ") + name, dock->toggleViewAction()));
    connect(dock->toggleViewAction(), &QAction::triggered, dock, [dock](bool isOpen) {
        if (!isOpen)
            return;
        bringForward(*dock);
        focusWithin(*dock->widget());
    });
    m_docks.append(dock);
    return dock;
}

QDockWidget* Docks::add(const char* name, const QString& title, Qt::DockWidgetArea area, QWidget* panel,
                        const QList<QWidget*>& buttons) {
    QDockWidget* dock = create(name, title, area, panel);
    dock->setTitleBarWidget(titleBar(title, buttons));
    return dock;
}

QDockWidget* Docks::addTab(const char* name, const QString& title, QWidget* panel) {
    QDockWidget* dock = create(name, title, Qt::RightDockWidgetArea, panel);
    // A tabbed dock needs no title bar. A dock without a tab needs one to be dragged by.
    const auto showTitleBar = [this, dock] {
        const bool hasTab = !m_window.tabifiedDockWidgets(dock).isEmpty();
        if (hasTab != (dock->titleBarWidget() != nullptr)) {
            delete dock->titleBarWidget();
            dock->setTitleBarWidget(hasTab ? new QWidget : nullptr);
        }
    };
    connect(dock, &QDockWidget::visibilityChanged, dock, showTitleBar, Qt::QueuedConnection);
    if (m_firstTab)
        m_window.tabifyDockWidget(m_firstTab, dock);
    else
        m_firstTab = dock;
    m_firstTab->raise();
    return dock;
}

void Docks::restore() {
    m_menu.addSeparator();
    named("nextPanel", m_menu.addAction(tr("&Next Panel"), Qt::Key_F6, this, [this] { moveFocus(1); }));
    named("previousPanel",
          m_menu.addAction(tr("&Previous Panel"), Qt::SHIFT | Qt::Key_F6, this, [this] { moveFocus(-1); }));
    named("resetLayout", m_menu.addAction(tr("&Reset Layout"), this, [this, original = m_window.saveState()] {
        m_window.restoreState(original);
        m_firstTab->raise();
        Q_EMIT layoutReset();
    }));

    const QSettings settings;
    if (!m_window.restoreGeometry(settings.value(geometryKey).toByteArray())) {
        constexpr QSize roomy(1680, 1000);
        const QSize fitting = (m_window.screen()->availableSize() * 0.9).boundedTo(roomy);
        m_window.resize(fitting);
        if (fitting.width() < roomy.width())
            m_window.setWindowState(Qt::WindowMaximized);
    }
    m_window.restoreState(settings.value(layoutKey).toByteArray());
    m_firstTab->raise();
}

void Docks::store() const {
    QSettings settings;
    settings.setValue(geometryKey, m_window.saveGeometry());
    settings.setValue(layoutKey, m_window.saveState());
}

void Docks::moveFocus(int step) {
    QList<QWidget*> stops{m_window.centralWidget()};
    for (QDockWidget* dock : std::as_const(m_docks)) {
        if (!dock->isHidden())
            stops.append(dock);
    }
    const auto current = std::ranges::find_if(
        stops, [](const QWidget* stop) { return stop->isAncestorOf(QApplication::focusWidget()); });
    const qsizetype from = current == stops.end() ? 0 : current - stops.begin();
    QWidget* next = stops[(from + step + stops.size()) % stops.size()];
    if (auto* dock = qobject_cast<QDockWidget*>(next)) {
        bringForward(*dock);
        next = dock->widget();
    }
    focusWithin(*next);
}

QDockWidget& dockOf(const QWidget& widget) {
    QWidget* parent = widget.parentWidget();
    auto* dock = qobject_cast<QDockWidget*>(parent);
    return dock ? *dock : dockOf(*parent);
}

void bringForward(QDockWidget& dock) {
    dock.show();
    dock.raise();
}

} // namespace coif

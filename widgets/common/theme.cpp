#include "widgets/common/theme.h"

#include "core/io/disk/files.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleHints>

namespace coif::theme {
namespace {

/// Fusion, with our icons in Qt's own dialogs, where the stock ones vanish against a dark panel.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                       const QWidget* widget) const override {
        const std::pair<StandardPixmap, const char*> ours[] = {
            {SP_ArrowBack, "arrow-left"},
            {SP_ArrowForward, "arrow-right"},
            {SP_FileDialogToParent, "arrow-up"},
            {SP_FileDialogNewFolder, "add"},
            {SP_FileDialogListView, "grid"},
            {SP_FileDialogDetailedView, "list"},
            {SP_DirIcon, "folder"},
            {SP_DirHomeIcon, "folder"},
            {SP_FileIcon, "file"},
            {SP_ComputerIcon, "computer"},
            {SP_LineEditClearButton, "close"},
            {SP_ToolBarVerticalExtensionButton, "chevron-down"},
            {SP_MessageBoxWarning, "warning"}};
        for (const auto& [pixmap, name] : ours) {
            if (pixmap == which)
                return icon(name);
        }
        return QProxyStyle::standardIcon(which, option, widget);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        // On a low screen, this button leads to the brushes that do not fit in the tool strip.
        return metric == PM_ToolBarExtensionExtent ? slimButtonWidth
                                                   : QProxyStyle::pixelMetric(metric, option, widget);
    }

    /// Fusion greys a disabled icon, and ours are grey already.
    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap,
                                const QStyleOption* option) const override {
        if (mode != QIcon::Disabled)
            return QProxyStyle::generatedIconPixmap(mode, pixmap, option);
        QPixmap faded(pixmap.size());
        faded.setDevicePixelRatio(pixmap.devicePixelRatio());
        faded.fill(Qt::transparent);
        QPainter painter(&faded);
        painter.setOpacity(0.3);
        painter.drawPixmap(0, 0, pixmap);
        painter.end();
        return faded;
    }
};

QPalette darkPalette() {
    QPalette palette(control, panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Base, sunken);
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::ToolTipBase, sunken);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, fill);
    palette.setColor(QPalette::Accent, accent);
    palette.setColor(QPalette::Link, accent);
    return palette;
}

QString styleSheet() {
    const std::pair<const char*, QColor> colors[] = {
        {"@sunken", sunken}, {"@panel", panel}, {"@control", control}, {"@hover", hover},
        {"@fill", fill},     {"@faint", faint}, {"@muted", muted},     {"@text", text},
        {"@accent", accent}, {"@error", error}};
    QString sheet = QString::fromUtf8(readFile(":/editor.qss"));
    for (const auto& [name, color] : colors)
        sheet.replace(QLatin1StringView(name), color.name());
    return sheet;
}

} // namespace

void apply() {
    QApplication::styleHints()->setColorScheme(Qt::ColorScheme::Dark);
    QApplication::setStyle(new Style);
    QApplication::setPalette(darkPalette());
    QApplication::setWindowIcon(icon("coif"));
    qApp->setStyleSheet(styleSheet());
}

QIcon icon(const char* name) {
    return QIcon(QString(":/icons/%1.svg").arg(QLatin1StringView(name)));
}

QColor toDisplay(const Color& color) {
    const vec3 rgb = glm::clamp(color.rgb, 0.0f, 1.0f);
    return QColor::fromRgbF(linearToSrgb(rgb.r), linearToSrgb(rgb.g), linearToSrgb(rgb.b));
}

} // namespace coif::theme

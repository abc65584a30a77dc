#include "widgets/theme.h"

#include "core/io/files.h"

#include <QApplication>
#include <QPalette>
#include <QStyleHints>

namespace coif::theme {
namespace {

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
    QApplication::setStyle("Fusion");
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

Color fromDisplay(const QColor& color) {
    return {vec3(srgbToLinear(color.redF()), srgbToLinear(color.greenF()), srgbToLinear(color.blueF()))};
}

} // namespace coif::theme

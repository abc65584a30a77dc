#include "widgets/controls/number_format.h"

#include "core/base/error.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <optional>

namespace coif {
namespace {

constexpr double shortestTravelPixels = 160;
constexpr double stepsTravelPixels = 800;
constexpr double ratioPerPixel = 0.005;

std::optional<double> metresPer(const QString& symbol) {
    const std::pair<const char*, double> lengths[] = {{"m", 1}, {"cm", 0.01}, {"mm", 0.001}, {"in", 0.0254}};
    for (const auto& [name, metres] : lengths) {
        if (symbol == QLatin1StringView(name))
            return metres;
    }
    return std::nullopt;
}

/// A field keeps one unit whatever its value, so that a bare number always means the same in it.
ShownLength shownLengthFor(Range sliderMetres) {
    if (sliderMetres.max <= 0.05)
        return ShownLength::Millimetres;
    return sliderMetres.max <= 2 ? ShownLength::Centimetres : ShownLength::Metres;
}

/// What a number followed by `suffix` is multiplied by.
std::optional<double> suffixFactor(const QString& suffix, const NumberFormat& format) {
    if (suffix.isEmpty() || suffix == shownSymbol(format).toLower().remove(' '))
        return 1 / shownFactor(format);
    if (format.isInteger && suffix == "k")
        return 1000;
    const std::optional<double> metres = metresPer(suffix);
    if (metres && format.unit == Unit::Metres)
        return metres;
    if (metres && format.unit == Unit::Millimetres)
        return *metres * 1000;
    return std::nullopt;
}

std::optional<double> readNumber(QString text, const NumberFormat& format) {
    static const QRegularExpression spaces(R"([\s'\x{2019}])",
                                           QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression numberAndSuffix(R"(^([-+]?[\d.,]+(?:e[-+]?\d+)?)(.*)$)");
    static const QRegularExpression grouped(R"(^[-+]?[1-9]\d{0,2}([.,]\d{2,3})*[.,]\d{3}$)");

    // A Japanese input method types full-width signs.
    text =
        text.normalized(QString::NormalizationForm_KC).toLower().remove(spaces).replace(QChar(0x2212), '-');
    for (QChar& character : text) {
        if (character.isDigit())
            character = QChar('0' + character.digitValue());
    }
    const QRegularExpressionMatch match = numberAndSuffix.match(text);
    const std::optional<double> factor = suffixFactor(match.captured(2), format);
    if (!match.hasMatch() || !factor)
        return std::nullopt;

    QString digits = match.captured(1);
    if (format.isInteger && *factor == 1 && grouped.match(digits).hasMatch())
        digits.remove(',').remove('.');
    bool isNumber = false;
    const double value = digits.replace(',', '.').toDouble(&isNumber) * *factor;
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

double barExponent(const NumberFormat& format) {
    return format.drag == Drag::CurvedBar ? 2 : 1;
}

double exactDraggedValue(double start, double pixels, double width, NumberFormat format) {
    if (format.drag == Drag::Steps)
        return start + pixels * (format.slider.max - format.slider.min) / stepsTravelPixels;
    if (format.drag == Drag::Ratio)
        return start * std::exp(pixels * ratioPerPixel);
    // Extend the range to a typed value beyond the slider's, so that a drag does not make the value jump.
    format.slider = {std::min(format.slider.min, start), std::max(format.slider.max, start)};
    return barValue(barPosition(start, format) + pixels / std::max(width, shortestTravelPixels), format);
}

} // namespace

NumberFormat numberFormat(const FieldInfo& field) {
    if (field.type == FieldType::Direction)
        return {.range = {-1e6, 1e6}, .slider = {-4, 4}, .drag = Drag::Steps};
    if (field.type == FieldType::Position)
        return {.range = {-1e6, 1e6}, .slider = {-0.4, 0.4}, .drag = Drag::Steps};

    const bool isInteger = field.type == FieldType::Int;
    // Stubble and waist-length hair share a slider, as do a breeze and a gale.
    const bool spansMagnitudes = field.unit == Unit::Metres || field.unit == Unit::MetresPerSecond ||
                                 (isInteger && field.slider.max >= 1000);
    return {field.range,
            field.slider,
            field.unit,
            isInteger,
            spansMagnitudes && field.slider.min >= 0 ? Drag::CurvedBar : Drag::Bar,
            shownLengthFor(field.slider)};
}

double shownFactor(const NumberFormat& format) {
    if (format.unit != Unit::Metres || format.shownIn == ShownLength::Metres)
        return 1;
    return format.shownIn == ShownLength::Centimetres ? 100 : 1000;
}

QString shownSymbol(const NumberFormat& format) {
    if (format.unit != Unit::Metres || format.shownIn == ShownLength::Metres)
        return unitSymbol(format.unit);
    return format.shownIn == ShownLength::Centimetres ? Text::tr("cm", "centimetres")
                                                      : unitSymbol(Unit::Millimetres);
}

QString formatNumber(double value, const NumberFormat& format, int digits) {
    QLocale locale;
    QString number;
    if (format.isInteger) {
        number = locale.toString(std::llround(value));
    } else {
        // A group separator would read back as a decimal one.
        locale.setNumberOptions(QLocale::OmitGroupSeparator);
        const double rounded =
            std::abs(value) < 1e-9 ? 0 : QString::number(value * shownFactor(format), 'g', digits).toDouble();
        number = locale.toString(rounded, 'f', QLocale::FloatingPointShortest);
    }
    if (format.unit == Unit::None)
        return number;
    return number + (format.unit == Unit::Degrees ? "" : " ") + shownSymbol(format);
}

double parseNumber(const QString& text, const NumberFormat& format) {
    const std::optional<double> value = readNumber(text, format);
    // The bounds are compared as the floats that fields hold, so that a converted unit can reach them.
    const bool fits = value && std::abs(*value) < 1e30 && float(*value) >= float(format.range.min) &&
                      float(*value) <= float(format.range.max);
    if (fits && !format.isInteger)
        return *value;
    if (fits && std::abs(*value - std::round(*value)) < 1e-6)
        return std::round(*value);
    throw Error((format.isInteger ? Text::tr("Enter a whole number from %1 to %2.")
                                  : Text::tr("Enter a number from %1 to %2."))
                    .arg(formatNumber(format.range.min, format), formatNumber(format.range.max, format)));
}

double barPosition(double value, const NumberFormat& format) {
    const double span = format.slider.max - format.slider.min;
    const double share = span > 0 ? std::clamp((value - format.slider.min) / span, 0.0, 1.0) : 0;
    return std::pow(share, 1 / barExponent(format));
}

double barValue(double position, const NumberFormat& format) {
    return std::lerp(format.slider.min, format.slider.max,
                     std::pow(std::clamp(position, 0.0, 1.0), barExponent(format)));
}

double draggedValue(double start, double pixels, double width, const NumberFormat& format) {
    double value = exactDraggedValue(start, pixels, width, format);
    // Round to a power of ten below the change from half a pixel, so that fine drags still change the value.
    const double resolution = std::abs(exactDraggedValue(start, pixels + 0.5, width, format) - value);
    if (resolution > 0) {
        const double step = std::pow(10.0, std::floor(std::log10(resolution)));
        value = std::round(value / step) * step;
    }
    return std::clamp(format.isInteger ? std::round(value) : value, format.range.min, format.range.max);
}

} // namespace coif

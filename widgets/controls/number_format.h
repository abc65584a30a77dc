#pragma once

#include "core/model/fields/field.h"

namespace coif {

/// How the pointer's travel becomes a value.
enum class Drag {
    Bar,       ///< The field's width covers the slider's range.
    CurvedBar, ///< Likewise, with more of the width for small values.
    Steps,     ///< At a steady rate, through the whole range.
    Ratio,     ///< By a steady factor, so it never reaches zero.
};

enum class ShownLength { Metres, Centimetres, Millimetres };

struct NumberFormat {
    Range range;
    Range slider = range;
    Unit unit = Unit::None;
    bool isInteger = false;
    Drag drag = Drag::Bar;
    /// The unit in which a value of Unit::Metres is shown, and in which a bare number is typed. Values and
    /// ranges stay in metres.
    ShownLength shownIn = ShownLength::Metres;

    bool hasBar() const { return drag == Drag::Bar || drag == Drag::CurvedBar; }
};

/// For the field's value, or for each component of a vector.
NumberFormat numberFormat(const FieldInfo& field);

inline constexpr int shownDigits = 4;

/// In the user's locale, with the unit. A number that is not an integer is rounded to significant `digits`.
QString formatNumber(double value, const NumberFormat& format, int digits = shownDigits);
/// The unit that formatNumber() writes.
QString shownSymbol(const NumberFormat& format);
/// What a value is multiplied by to be in that unit.
double shownFactor(const NumberFormat& format);

/// Takes a decimal point or comma, grouped digits and "k" in a whole number, and any unit of length in a
/// length. Throws an Error that says what is allowed.
double parseNumber(const QString& text, const NumberFormat& format);

/// Where the value lies along the bar, from 0 to 1, and the reverse.
double barPosition(double value, const NumberFormat& format);
double barValue(double position, const NumberFormat& format);

/// The round value that a drag of `pixels` from `start` gives, in a field `width` pixels wide.
double draggedValue(double start, double pixels, double width, const NumberFormat& format);

} // namespace coif

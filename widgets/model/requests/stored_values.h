#pragma once

#include <QSettings>

#include <type_traits>

/// Two visitors that write a struct to the user's settings and read it back. The struct lists its members
/// once, as calls `visit(key, member, lowest, highest)`.
namespace coif {

template <class T>
double storedNumber(T value) {
    if constexpr (std::is_enum_v<T>)
        return double(std::underlying_type_t<T>(value));
    else
        return double(value);
}

struct ValueWriter {
    QSettings& settings;

    template <class T>
    void operator()(const QString& key, const T& value, std::type_identity_t<T>,
                    std::type_identity_t<T>) const {
        settings.setValue(key, storedNumber(value));
    }
};

/// A member whose value is missing, or outside its range, stays as it is.
struct ValueReader {
    const QSettings& settings;

    template <class T>
    void operator()(const QString& key, T& value, std::type_identity_t<T> lowest,
                    std::type_identity_t<T> highest) const {
        bool isNumber = false;
        const double number = settings.value(key).toDouble(&isNumber);
        if (!isNumber || !(number >= storedNumber(lowest) && number <= storedNumber(highest)))
            return;
        if constexpr (std::is_floating_point_v<T>)
            value = T(number);
        else
            value = T(int(number));
    }
};

} // namespace coif

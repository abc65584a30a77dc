#pragma once

#include <QObject>

#include <optional>
#include <utility>

namespace coif {

/// Which lamp the panel and the viewport are working on, and whether the viewport shows lamps at all.
class LampChoice : public QObject {
    Q_OBJECT

public:
    /// The chosen lamp's index, or nothing if that is not below `count`, as after an undo.
    std::optional<std::size_t> among(std::size_t count) const {
        return m_index && *m_index < count ? m_index : std::nullopt;
    }
    void choose(std::optional<std::size_t> index) {
        if (std::exchange(m_index, index) != index)
            Q_EMIT changed();
    }

    bool showsLamps() const { return m_showsLamps; }
    void setShowsLamps(bool shows) {
        if (std::exchange(m_showsLamps, shows) != shows)
            Q_EMIT changed();
    }

Q_SIGNALS:
    void changed();

private:
    std::optional<std::size_t> m_index;
    bool m_showsLamps = true;
};

} // namespace coif

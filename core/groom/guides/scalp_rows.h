#pragma once

#include "core/groom/roots/roots.h"
#include "core/groom/surface/head_frame.h"

namespace coif {

/// Divides a section of the scalp into rows that hold equal amounts of hair.
class ScalpRows {
public:
    /// `samples` are spread evenly over the section, and there is at least one. The rows lie alongside
    /// `path`, a line on the skin. If that is empty, they run from the forehead over the ears to the nape.
    ScalpRows(const Surface& surface, std::span<const Root> samples, std::vector<vec3> path, int count);

    /// No more than were asked for.
    std::size_t count() const { return m_lines.size(); }
    std::size_t rowAt(vec3 point) const;
    /// Along the middle of a row, on the skin.
    const std::vector<vec3>& line(std::size_t row) const { return m_lines[row]; }

private:
    /// In metres, across the rows and along them.
    vec2 coordinatesOf(vec3 point) const;

    HeadFrame m_frame;
    std::vector<vec3> m_path;
    std::vector<float> m_edges; ///< Between the rows, rising.
    std::vector<std::vector<vec3>> m_lines;
};

} // namespace coif

#pragma once

#include "core/io/strands/curve_object.h"
#include "core/io/strands/format.h"

namespace coif::formats {

/// Makes one set of polylines, in metres with Y up, of a file's objects.
class CurveCollector {
public:
    explicit CurveCollector(const FileSpace& space = {}) : m_space(space) {}

    /// Throws an Error that names the object if its counts disagree.
    void add(CurveObject object);

    /// If no object has group ids and there are only a few objects, each becomes a group. If the file has
    /// only guides, they become the strands.
    ImportedStrands finish() &&;

private:
    void place(Strands& strands, const glm::dmat4& toWorld) const;
    void groupByObject();

    FileSpace m_space;
    ImportedStrands m_result;
    bool m_hasGroupIds = false;
    bool m_skippedColors = false;
    std::vector<std::pair<QString, std::size_t>> m_objects; ///< Each one's name, and where its strands end.
};

} // namespace coif::formats

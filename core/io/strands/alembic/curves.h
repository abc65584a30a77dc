#pragma once

#include "core/io/strands/format.h"

/// The schemas AbcGeom_Curve_v2 and AbcGeom_Xform_v3.
namespace coif::formats::alembic {

ImportedStrands readCurves(Input& input, FileColors colors);
QStringList writeCurves(Output& output, const Contents& contents);

/// The first byte of `curveBasisAndType`. The second says whether they are periodic, and the third is the
/// basis.
enum CurveType : std::uint8_t { Cubic, Linear, VariableOrder };

} // namespace coif::formats::alembic

#include "render/common/frame_types.h"

#include "core/base/error.h"

namespace coif {
namespace {

struct PassText {
    const char* name;
    const char* label;
};

constexpr std::array<PassText, passCount> passTexts{{
    {"skinning", QT_TRANSLATE_NOOP("coif::Text", "Skinning")},
    {"simulation", QT_TRANSLATE_NOOP("coif::Text", "Simulation")},
    {"follow", QT_TRANSLATE_NOOP("coif::Text", "Follow guides")},
    {"shadow", QT_TRANSLATE_NOOP("coif::Text", "Shadows")},
    {"stage", QT_TRANSLATE_NOOP("coif::Text", "Stage")},
    {"binning", QT_TRANSLATE_NOOP("coif::Text", "Binning")},
    {"shading", QT_TRANSLATE_NOOP("coif::Text", "Shading")},
    {"raster", QT_TRANSLATE_NOOP("coif::Text", "Raster")},
    {"resolve", QT_TRANSLATE_NOOP("coif::Text", "Resolve")},
}};

constexpr std::array<const char*, viewNames.size()> viewLabels{
    QT_TRANSLATE_NOOP("coif::Text", "Shaded"),         QT_TRANSLATE_NOOP("coif::Text", "Guides"),
    QT_TRANSLATE_NOOP("coif::Text", "Roots"),          QT_TRANSLATE_NOOP("coif::Text", "Clumps"),
    QT_TRANSLATE_NOOP("coif::Text", "Tangents"),       QT_TRANSLATE_NOOP("coif::Text", "Level of detail"),
    QT_TRANSLATE_NOOP("coif::Text", "Overdraw"),       QT_TRANSLATE_NOOP("coif::Text", "Albedo"),
    QT_TRANSLATE_NOOP("coif::Text", "Shading normal"), QT_TRANSLATE_NOOP("coif::Text", "Depth"),
    QT_TRANSLATE_NOOP("coif::Text", "Hair mask")};

} // namespace

QString viewLabel(View view) {
    return Text::tr(viewLabels[std::size_t(view)]);
}

const char* passName(Pass pass) {
    return passTexts[std::size_t(pass)].name;
}

QString passLabel(Pass pass) {
    return Text::tr(passTexts[std::size_t(pass)].label);
}

} // namespace coif

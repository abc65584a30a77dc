#include "widgets/model/requests/brushes.h"

#include "core/base/error.h"

#include <array>

namespace coif {
namespace {

constexpr std::array<BrushEntry, brushIdCount> allBrushEntries = [] {
    using enum BrushId;
    // clang-format off
    return std::array<BrushEntry, brushIdCount>{{
        {Paint, "dab", {1, 0.4f}, Erase, QT_TRANSLATE_NOOP("coif::Text", "Paint"),
         QT_TRANSLATE_NOOP("coif::Text", "Drag to paint"),
         QT_TRANSLATE_NOOP("coif::Text", "Ctrl erases")},
        {Erase, "erase", {1, 0.4f}, Paint, QT_TRANSLATE_NOOP("coif::Text", "Erase"),
         QT_TRANSLATE_NOOP("coif::Text", "Drag to bring the map to 0"),
         QT_TRANSLATE_NOOP("coif::Text", "Ctrl paints")},
        {Blur, "blur", {0.7f, 0.6f}, Blur, QT_TRANSLATE_NOOP("coif::Text", "Smooth"),
         QT_TRANSLATE_NOOP("coif::Text", "Drag to soften the map"),
         nullptr},
        {Clear, "unpaint", {1, 0.4f}, Paint, QT_TRANSLATE_NOOP("coif::Text", "Clear"),
         QT_TRANSLATE_NOOP("coif::Text", "Drag to lift the paint, so that the settings decide again"),
         QT_TRANSLATE_NOOP("coif::Text", "Ctrl paints")},
        {Comb, "sweep", {0.7f, 0.7f}, Comb, QT_TRANSLATE_NOOP("coif::Text", "Comb"),
         QT_TRANSLATE_NOOP("coif::Text", "Drag the way that the hair should go"),
         nullptr},
        {Cut, "cut", {1, 0.1f}, Grow, QT_TRANSLATE_NOOP("coif::Text", "Cut"),
         QT_TRANSLATE_NOOP("coif::Text", "Drag across the hair to cut it"),
         QT_TRANSLATE_NOOP("coif::Text", "Ctrl grows")},
        {Grow, "grow", {0.5f, 0.7f}, Shrink, QT_TRANSLATE_NOOP("coif::Text", "Grow"),
         QT_TRANSLATE_NOOP("coif::Text", "Drag to lengthen the hair"),
         QT_TRANSLATE_NOOP("coif::Text", "Ctrl shrinks")},
        {Shrink, "shrink", {0.5f, 0.7f}, Grow, QT_TRANSLATE_NOOP("coif::Text", "Shrink"),
         QT_TRANSLATE_NOOP("coif::Text", "Drag to shorten the hair"),
         QT_TRANSLATE_NOOP("coif::Text", "Ctrl grows")},
        {Smooth, "smooth", {0.5f, 0.7f}, Smooth, QT_TRANSLATE_NOOP("coif::Text", "Smooth"),
         QT_TRANSLATE_NOOP("coif::Text", "Drag to even out the hair"),
         nullptr},
        {Puff, "puff", {0.5f, 0.7f}, Puff, QT_TRANSLATE_NOOP("coif::Text", "Puff"),
         QT_TRANSLATE_NOOP("coif::Text", "Drag to lift the hair off the skin"),
         QT_TRANSLATE_NOOP("coif::Text", "Ctrl flattens")},
        {Clump, "clump", {0.5f, 0.7f}, Clump, QT_TRANSLATE_NOOP("coif::Text", "Clump"),
         QT_TRANSLATE_NOOP("coif::Text", "Drag to gather the hair into a clump"),
         QT_TRANSLATE_NOOP("coif::Text", "Ctrl spreads")},
        {Curl, "curl", {0.5f, 0.7f}, Curl, QT_TRANSLATE_NOOP("coif::Text", "Curl"),
         QT_TRANSLATE_NOOP("coif::Text", "Drag to curl the hair"),
         QT_TRANSLATE_NOOP("coif::Text", "Ctrl turns the other way")},
        {Noise, "noise", {0.5f, 0.7f}, Noise, QT_TRANSLATE_NOOP("coif::Text", "Noise"),
         QT_TRANSLATE_NOOP("coif::Text", "Drag to tousle the hair"),
         nullptr},
        {Add, "guide-add", {1, 0}, Delete, QT_TRANSLATE_NOOP("coif::Text", "Add Guides"),
         QT_TRANSLATE_NOOP("coif::Text", "Click the skin to add guides, for finer control there"),
         QT_TRANSLATE_NOOP("coif::Text", "Ctrl deletes")},
        {Delete, "guide-delete", {1, 0}, Add, QT_TRANSLATE_NOOP("coif::Text", "Delete Guides"),
         QT_TRANSLATE_NOOP("coif::Text", "Drag over guides to delete them"),
         QT_TRANSLATE_NOOP("coif::Text", "Ctrl adds")},
        {Freeze, "freeze", {1, 0.3f}, Freeze, QT_TRANSLATE_NOOP("coif::Text", "Freeze"),
         QT_TRANSLATE_NOOP("coif::Text", "Drag to keep hair from the other brushes"),
         QT_TRANSLATE_NOOP("coif::Text", "Ctrl unfreezes")},
    }};
    // clang-format on
}();

} // namespace

QString BrushEntry::label() const {
    return Text::tr(labelText);
}

QString BrushEntry::help() const {
    return Text::tr(helpText);
}

QString BrushEntry::oppositeHelp() const {
    return oppositeText ? Text::tr(oppositeText) : QString();
}

std::span<const BrushEntry> brushEntries() {
    return allBrushEntries;
}

const BrushEntry& brushEntry(BrushId brush) {
    return allBrushEntries[std::size_t(brush)];
}

} // namespace coif

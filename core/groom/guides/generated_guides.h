#pragma once

#include "core/groom/guides/guide_style.h"

namespace coif {

/// A groom's guides before any sculpting.
struct GeneratedGuides {
    std::shared_ptr<const GuideStyle> style;
    std::vector<Root> roots;
    std::vector<GuideScales> scales;
    /// Within one style, guides with the same signature have the same root and the same shape.
    std::vector<uint64_t> signatures;
    PaintMap lengthMap;
    Guides guides;
};

/// The style's roots and `extras`, less those that the active layers delete, and with those that they add.
std::vector<Root> guideRootsOf(const GuideStyle& style, std::span<const Root> extras,
                               const PaintAndSculpt& paintAndSculpt);

SkinPoint skinPointOf(const GuideStyle& style, const Root& root);

/// Whether a layer's deleted guide stands for this root.
bool isSameGuide(const GuideStyle& style, const SkinPoint& point, const Root& root);

/// Shapes the guides that `earlier`, which may be null, does not already have.
GeneratedGuides generateGuides(std::shared_ptr<const GuideStyle> style, std::vector<Root> roots,
                               const PaintAndSculpt& paintAndSculpt, const GeneratedGuides* earlier,
                               const Progress& progress);

} // namespace coif

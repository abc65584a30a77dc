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

/// The style's roots and `extras`, without the guides that active sculpt layers delete, and with the guides
/// that they add.
std::vector<Root> guideRootsOf(const GuideStyle& style, std::span<const Root> extras,
                               const PaintAndSculpt& paintAndSculpt);

SkinPoint skinPointOf(const GuideStyle& style, const Root& root);

/// Whether `point`, from a layer's added or deleted guides, refers to the guide at `root`.
bool isSameGuide(const GuideStyle& style, const SkinPoint& point, const Root& root);

/// Shapes a guide at each root. Guides that have not changed since `earlier`, which may be null, are copied
/// from it.
GeneratedGuides generateGuides(std::shared_ptr<const GuideStyle> style, std::vector<Root> roots,
                               const PaintAndSculpt& paintAndSculpt, const GeneratedGuides* earlier,
                               const Progress& progress);

} // namespace coif

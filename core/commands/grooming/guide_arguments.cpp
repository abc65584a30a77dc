#include "core/commands/grooming/guide_arguments.h"

#include "core/base/error.h"

#include <algorithm>
#include <unordered_map>

namespace coif {

Argument layerArgument() {
    return {.name = "layer",
            .help = Text::tr("The sculpt layer, which is made if it is absent. Left out: the top one.")};
}

std::size_t layerToBrush(std::vector<SculptLayer>& layers, const JsonValue& arguments) {
    const QString name = arguments.textOrEmpty("layer");
    const auto found = name.isEmpty() && !layers.empty()
                           ? layers.end() - 1
                           : std::ranges::find(layers, name, &SculptLayer::name);
    if (found == layers.end()) {
        if (!name.isEmpty() && name.trimmed().isEmpty())
            throw Error(Text::tr("A name cannot be empty."));
        // Not translated: a script must find the same name in any language.
        layers.push_back({.name = name.isEmpty() ? "Layer 1" : name});
        return layers.size() - 1;
    }
    if (!found->isActive())
        throw Error(Text::tr("The layer \"%1\" is hidden or has no weight, so brushing it would show "
                             "nothing. Show it, or brush another.")
                        .arg(found->name));
    return std::size_t(found - layers.begin());
}

Argument guideFilterArgument() {
    return {.name = "guides",
            .type = ArgumentType::Ids,
            .help = Text::tr("The ids of the guides that it keeps to, from guide_list. Left out: all.")};
}

GuideFilter guideFilterOf(const JsonValue& arguments, const Guides& guides, bool mayBeGone) {
    const auto ids = arguments.find("guides");
    if (!ids)
        return {};
    GuideFilter filter(guides.count());
    for (const std::size_t guide : guidesWithIds(ids->items(), guides, mayBeGone))
        filter[guide] = true;
    return filter;
}

std::vector<std::size_t> guidesWithIds(std::span<const JsonValue> ids, const Guides& guides, bool mayBeGone) {
    std::unordered_map<int, std::size_t> indices;
    for (std::size_t i = 0; i < guides.count(); ++i)
        indices.emplace(guides.publicId(i), i);
    std::vector<std::size_t> found;
    for (const JsonValue& id : ids) {
        const auto guide = indices.find(id.toInt());
        if (guide != indices.end())
            found.push_back(guide->second);
        else if (!mayBeGone)
            id.refuse(Text::tr("the id of one of the groom's guides"));
    }
    return found;
}

} // namespace coif

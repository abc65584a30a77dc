#pragma once

#include <string_view>

/// Rules for the fields that make up a groom's colour.
namespace coif {

struct GroomFields;

/// Gives `to` the colour of `from`, and changes nothing else. That is the Colour fields and the Fibre fields
/// that describe the fibre itself, but not how much of the picture it covers or how it is shaded.
void copyColor(const GroomFields& from, GroomFields& to);

/// As copyColor(), for a colour that the artist picked. It then counts as set by hand, and shows in place of
/// a strand file's colours.
void chooseColor(const GroomFields& preset, GroomFields& to);

bool hasColorOf(const GroomFields& fields, const GroomFields& preset);

/// Whether the artist set a Colour field by hand, or picked a colour with chooseColor().
bool hasColorSetByHand(const GroomFields& fields);

/// Whether the field is one that a strand file's colours replace while colorFromFile is on.
bool isReplacedByFileColors(std::string_view field);

/// The fields under which strands have exactly the colours of their file.
GroomFields withoutOwnColor(GroomFields fields);

} // namespace coif

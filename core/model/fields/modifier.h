#pragma once

#include "core/model/fields/field.h"

#include <array>
#include <optional>

namespace coif {

struct Modifier;

/// The most modifiers that one groom holds.
inline constexpr std::size_t mostModifiers = 24;

/// What a type of modifier changes. Each kind is applied at its own step of the strand function, so the order
/// of a stack matters only between modifiers of one kind.
enum class ModifierKind { Length, Shape, Width, Color };

struct ModifierField : FieldInfo {
    FieldValue defaultValue;
};

/// The groom's own settings that bear on a modifier.
struct ModifierContext {
    float length = 1;   ///< Of the hair, in metres.
    float disorder = 1; ///< The factor that `messiness` puts on all that is untidy.
    float wetness = 0;
    float meshSize = 1; ///< Its longest side, in metres.
};

/// A modifier's fields as its function in the kernel reads them, and what the rest of the program must know
/// of its effect. The figures are for a strand that it acts on in full, before the ramp.
struct ModifierEffect {
    vec4 a{0}; ///< StackEntry::a.
    vec4 b{0};
    float rampExponent = 0;          ///< The ramp is multiplied by the share of the length, to this power.
    std::optional<ColorRamp> colors; ///< Becomes StackEntry::colors.

    float furthest = 0;      ///< The furthest that it moves a point, in metres.
    float curvature = 0;     ///< The most that it adds, in radians a metre.
    float takeUp = 0;        ///< The mean square slope that it adds, which takes up some of the length.
    float turnsPerMetre = 0; ///< Of a curl, which needs segments to follow it.
};

/// Each type is one file in `modifiers`, which holds this description and the type's function in the kernel.
struct ModifierType {
    std::string_view name;
    const char* labelText = nullptr; ///< Untranslated.
    const char* helpText = nullptr;  ///< Untranslated.
    /// Its own, then those that every type has.
    std::vector<ModifierField> fields;
    ModifierEffect (*effect)(const Modifier&, const ModifierContext&) = nullptr;
    /// It divides the hair into `count` clumps, which other modifiers can vary by.
    bool makesClumps = false;
    ModifierKind kind = ModifierKind::Shape;
    int id = 0; ///< As the kernel knows it.

    QString label() const;
    QString help() const;
    /// The leading part of `fields` that only this type has, and the rest.
    std::span<const ModifierField> ownFields() const;
    std::span<const ModifierField> commonFields() const;
};

std::span<const ModifierType> modifierTypes();
/// The name must be that of a type.
const ModifierType& modifierType(std::string_view name);

/// One step of a groom's stack.
struct Modifier {
    /// With the type's default fields.
    Modifier(const ModifierType& ownType, QString ownName);

    const ModifierType* type;
    QString name; ///< Unique in its groom.
    bool enabled = true;
    /// While any enabled modifier is solo, only those that are take effect.
    bool solo = false;
    std::vector<FieldValue> values; ///< One for each of the type's fields.

    /// The name must be that of one of the type's fields.
    const FieldValue& value(std::string_view field) const;
    Modifier& set(std::string_view field, FieldValue newValue);
    template <class T = float>
    const T& get(std::string_view field) const {
        return std::get<T>(value(field));
    }

    bool operator==(const Modifier&) const = default;
};

/// The groups of strands that a modifier treats alike.
struct ClumpLevel {
    enum Kind { Strand, Clumps, SubClumps, Stack };

    Kind kind = Strand;
    std::size_t modifier = 0; ///< For Stack: the index of the modifier that makes the clumps.
};

/// The values of `per` that name no modifier: each strand, the nearest level above, and the levels of the
/// `clumps` and `subClumps` fields.
inline constexpr std::array<QLatin1StringView, 4> fixedClumpLevels{
    QLatin1StringView("strand"), QLatin1StringView("clump"), QLatin1StringView("clumps"),
    QLatin1StringView("subClumps")};

/// The level that the `per` of a modifier in a stack names. A clump modifier that is off stands for the
/// nearest level above it. Above them all come the sub-clumps, for which the kernel takes a strand's clump if
/// it has no sub-clump.
ClumpLevel clumpLevelOf(std::span<const Modifier> stack, std::size_t index);

/// Every value that `per` may have in the stack.
QStringList clumpLevelNames(std::span<const Modifier> stack);

/// Throws an Error if there are too many modifiers or clumps, a name is unfit, or a `per` names no level.
void checkStack(std::span<const Modifier> stack);

} // namespace coif

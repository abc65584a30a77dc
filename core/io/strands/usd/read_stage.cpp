#include "core/io/strands/usd/openusd.h"

#include <pxr/base/gf/vec2d.h>
#include <pxr/base/gf/vec2f.h>
#include <pxr/base/gf/vec2h.h>
#include <pxr/base/gf/vec3h.h>
#include <pxr/base/gf/vec3i.h>
#include <pxr/usd/ar/packageUtils.h>
#include <pxr/usd/pcp/errors.h>
#include <pxr/usd/sdf/layer.h>
#include <pxr/usd/usd/primRange.h>
#include <pxr/usd/usdGeom/basisCurves.h>
#include <pxr/usd/usdGeom/metrics.h>
#include <pxr/usd/usdGeom/nurbsCurves.h>
#include <pxr/usd/usdGeom/primvar.h>
#include <pxr/usd/usdGeom/xformCache.h>

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace coif::formats::usd {
namespace {

using namespace pxr;

/// Takes the value if it is a `Stored`, or an array of them.
template <class Stored, class Vector>
bool takeAs(const VtValue& value, Vector& values) {
    using Element = typename Vector::value_type;
    std::span<const Stored> stored;
    if (value.IsHolding<VtArray<Stored>>())
        stored = {value.UncheckedGet<VtArray<Stored>>().cdata(), value.GetArraySize()};
    else if (value.IsHolding<Stored>())
        stored = {&value.UncheckedGet<Stored>(), 1};
    else
        return false;
    values.resize(stored.size());
    std::ranges::transform(stored, values.begin(), [](const Stored& each) {
        if constexpr (std::is_arithmetic_v<Element>)
            return Element(each);
        else if constexpr (Element::length() == 2)
            return Element(each[0], each[1]);
        else
            return Element(each[0], each[1], each[2]);
    });
    return true;
}

template <class Vector>
bool take(const VtValue& value, Vector& values) {
    using Element = typename Vector::value_type;
    const auto anyOf = [&]<class... Stored>() { return (takeAs<Stored>(value, values) || ...); };
    if constexpr (std::is_integral_v<Element>)
        return anyOf.template operator()<int, bool, unsigned char, unsigned, int64_t>();
    else if constexpr (std::is_floating_point_v<Element>)
        return anyOf.template operator()<float, double, GfHalf>();
    else if constexpr (std::is_same_v<Element, vec2>)
        return anyOf.template operator()<GfVec2f, GfVec2d, GfVec2h, GfVec3f>();
    else if constexpr (std::is_same_v<Element, vec3>)
        return anyOf.template operator()<GfVec3f, GfVec3d, GfVec3h>();
    else
        return anyOf.template operator()<GfVec3i>();
}

class PrimReader {
public:
    PrimReader(const UsdPrim& prim, UsdTimeCode time) : m_prim(prim), m_time(time) {}

    CurveObject read(bool readsColors) const {
        const UsdGeomCurves curves(m_prim);
        CurveObject object{.name = m_prim.GetName().GetString(),
                           .isGuide = curves.ComputePurpose() == UsdGeomTokens->guide};
        read(curves.GetCurveVertexCountsAttr(), object.pointCounts);
        read(curves.GetPointsAttr(), object.points);
        if (const UsdGeomNurbsCurves nurbs(m_prim); nurbs) {
            object.basis = Basis::Nurbs;
            read(nurbs.GetOrderAttr(), object.orders);
            read(nurbs.GetKnotsAttr(), object.knots);
            read(nurbs.GetPointWeightsAttr(), object.pointWeights);
        } else {
            readBasis(object);
        }
        readAttributes(
            object, readsColors, [&](const char* name) { return bool(find(name)); },
            [&](const char* name, auto& attribute) { readAttribute(find(name), attribute); });
        if (const UsdAttribute name = find("groom_group_name")) {
            VtValue value;
            name.Get(&value, m_time);
            object.groupName = value.GetWithDefault<std::string>();
        }
        return object;
    }

private:
    template <class Vector>
    void read(const UsdAttribute& attribute, Vector& values) const {
        if (VtValue value; attribute.Get(&value, m_time) && !take(value, values))
            throw Failure(attribute.GetPath().GetString() + ": " + value.GetTypeName() + '?');
    }

    TfToken tokenOf(const UsdAttribute& attribute) const {
        TfToken token;
        attribute.Get(&token, m_time);
        return token;
    }

    void readBasis(CurveObject& object) const {
        const UsdGeomBasisCurves curves(m_prim);
        const TfToken basis = tokenOf(curves.GetBasisAttr()), wrap = tokenOf(curves.GetWrapAttr());
        object.basis = tokenOf(curves.GetTypeAttr()) == UsdGeomTokens->linear ? Basis::Linear
                       : basis == UsdGeomTokens->bspline                      ? Basis::BSpline
                       : basis == UsdGeomTokens->catmullRom                   ? Basis::CatmullRom
                       : basis == "hermite"                                   ? Basis::Hermite
                       : basis == "power"                                     ? Basis::Power
                                                                              : Basis::Bezier;
        object.wrap = wrap == UsdGeomTokens->periodic ? Wrap::Periodic
                      : wrap == UsdGeomTokens->pinned ? Wrap::Pinned
                                                      : Wrap::Open;
    }

    /// A primvar, which overrides a plain attribute of its name.
    UsdAttribute find(const std::string& name) const {
        for (const std::string& full : {"primvars:" + name, name}) {
            if (UsdAttribute attribute = m_prim.GetAttribute(TfToken(full));
                attribute && attribute.HasAuthoredValue())
                return attribute;
        }
        return {};
    }

    template <class T>
    void readAttribute(const UsdAttribute& source, Attribute<T>& attribute) const {
        read(source, attribute.values);
        TfToken scope = UsdGeomTokens->vertex;
        if (UsdGeomPrimvar::IsPrimvar(source)) {
            const UsdGeomPrimvar primvar(source);
            scope = primvar.GetInterpolation();
            if (primvar.IsIndexed())
                read(primvar.GetIndicesAttr(), attribute.indices);
        } else {
            source.GetMetadata(UsdGeomTokens->interpolation, &scope);
        }
        attribute.scope = scope == UsdGeomTokens->constant  ? Scope::Constant
                          : scope == UsdGeomTokens->uniform ? Scope::Uniform
                          : scope == UsdGeomTokens->vertex  ? Scope::Vertex
                                                            : Scope::Varying;
    }

    const UsdPrim& m_prim;
    UsdTimeCode m_time;
};

} // namespace

StageFacts readStage(const std::string& path, bool readsColors, const std::function<void(FileSpace)>& begin,
                     const std::function<void(CurveObject)>& add) {
    const Errors errors;
    const UsdStageRefPtr stage = UsdStage::Open(path);
    errors.check(stage);
    const double metres = UsdGeomGetStageMetersPerUnit(stage);
    begin({metres, metres, UsdGeomGetStageUpAxis(stage) == UsdGeomTokens->z});

    StageFacts facts;
    for (const PcpErrorBasePtr& error : stage->GetCompositionErrors())
        facts.problems.push_back(error->ToString());
    const UsdTimeCode time =
        stage->HasAuthoredTimeCodeRange() ? stage->GetStartTimeCode() : UsdTimeCode::EarliestTime();
    UsdGeomXformCache transforms(time);
    for (const UsdPrim& prim : stage->Traverse(UsdTraverseInstanceProxies())) {
        const UsdGeomCurves curves(prim);
        if (!(prim.IsA<UsdGeomBasisCurves>() || prim.IsA<UsdGeomNurbsCurves>()) ||
            curves.ComputePurpose() == UsdGeomTokens->proxy)
            continue;
        CurveObject object = PrimReader(prim, time).read(readsColors);
        object.toWorld = glm::make_mat4(transforms.GetLocalToWorldTransform(prim).data());
        facts.isAnimated = facts.isAnimated || curves.GetPointsAttr().ValueMightBeTimeVarying();
        errors.check();
        add(std::move(object));
    }
    for (const SdfLayerHandle& layer : stage->GetUsedLayers()) {
        if (layer != stage->GetRootLayer() && !layer->IsAnonymous())
            facts.layers.push_back(ArSplitPackageRelativePathOuter(layer->GetRealPath()).first);
    }
    return facts;
}

} // namespace coif::formats::usd

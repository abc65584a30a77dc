#include "core/io/meshes/usd/stage_meshes.h"

#include <pxr/base/gf/vec2f.h>
#include <pxr/usd/ar/asset.h>
#include <pxr/usd/ar/packageUtils.h>
#include <pxr/usd/ar/resolver.h>
#include <pxr/usd/sdf/layerUtils.h>
#include <pxr/usd/usdShade/materialBindingAPI.h>
#include <pxr/usd/usdShade/shader.h>

namespace coif::formats::usd {
namespace {

using namespace pxr;

/// The attribute that an input's value comes from, through any connections.
UsdAttribute sourceOf(const UsdShadeShader& shader, const char* input) {
    const UsdShadeInput own = shader ? shader.GetInput(TfToken(input)) : UsdShadeInput();
    const UsdShadeAttributeVector sources =
        own ? own.GetValueProducingAttributes() : UsdShadeAttributeVector();
    return sources.empty() ? UsdAttribute() : sources.front();
}

template <class T>
std::optional<T> inputOf(const UsdShadeShader& shader, const char* input) {
    VtValue value;
    const UsdAttribute source = sourceOf(shader, input);
    if (!source || !source.Get(&value, UsdTimeCode::EarliestTime()) || !value.IsHolding<T>())
        return std::nullopt;
    return value.UncheckedGet<T>();
}

/// The shader that feeds an input, if it has that id.
UsdShadeShader feeding(const UsdShadeShader& shader, const char* input, const char* id) {
    const UsdAttribute source = sourceOf(shader, input);
    const UsdShadeShader found(source ? source.GetPrim() : UsdPrim());
    TfToken own;
    return found && found.GetShaderId(&own) && own == id ? found : UsdShadeShader();
}

std::string pictureOf(const UsdShadeShader& texture, PolygonScene& scene) {
    const std::optional<SdfAssetPath> asset = inputOf<SdfAssetPath>(texture, "file");
    if (!asset || asset->GetAssetPath().empty())
        return {};
    std::string path = asset->GetResolvedPath();
    if (path.empty()) {
        // A set of UDIM tiles is no file, so it is not resolved. It lies where the layer that names it says.
        const SdfPropertySpecHandleVector opinions = sourceOf(texture, "file").GetPropertyStack();
        const std::string layer =
            opinions.empty() ? std::string() : opinions.front()->GetLayer()->GetRealPath();
        const bool isTiles = asset->GetAssetPath().find("<UDIM>") != std::string::npos;
        return isTiles && !layer.empty() && asset->GetAssetPath()[0] != '/' &&
                       asset->GetAssetPath().find(':') == std::string::npos
                   ? layer.substr(0, layer.find_last_of("/\\") + 1) + asset->GetAssetPath()
                   : asset->GetAssetPath();
    }
    if (ArIsPackageRelativePath(path) && !scene.packedTextures.contains(path)) {
        if (const std::shared_ptr<ArAsset> packed = ArGetResolver().OpenAsset(ArResolvedPath(path))) {
            std::vector<char>& bytes = scene.packedTextures[path];
            bytes.resize(packed->GetSize());
            bytes.resize(packed->Read(bytes.data(), bytes.size(), 0));
        }
    }
    return path;
}

void readPlacement(const UsdShadeShader& texture, PolygonMaterial& material) {
    UsdShadeShader reader = feeding(texture, "st", "UsdPrimvarReader_float2");
    if (const UsdShadeShader transform = feeding(texture, "st", "UsdTransform2d")) {
        const float angle = glm::radians(inputOf<float>(transform, "rotation").value_or(0));
        const GfVec2f scale = inputOf<GfVec2f>(transform, "scale").value_or(GfVec2f(1));
        const GfVec2f offset = inputOf<GfVec2f>(transform, "translation").value_or(GfVec2f(0));
        material.uvTransform = {scale[0] * vec3(std::cos(angle), std::sin(angle), 0),
                                scale[1] * vec3(-std::sin(angle), std::cos(angle), 0),
                                vec3(offset[0], offset[1], 1)};
        reader = feeding(transform, "in", "UsdPrimvarReader_float2");
    }
    material.uvSet = inputOf<std::string>(reader, "varname")
                         .value_or(inputOf<TfToken>(reader, "varname").value_or(TfToken()).GetString());
}

} // namespace

PolygonMaterial materialOf(const UsdPrim& prim, PolygonScene& scene) {
    const UsdShadeMaterial bound =
        UsdShadeMaterialBindingAPI(prim).ComputeBoundMaterial(UsdShadeTokens->preview);
    if (!bound)
        return {};
    PolygonMaterial material{.name = bound.GetPrim().GetName().GetString()};
    const UsdShadeShader surface = bound.ComputeSurfaceSource();
    if (const std::optional<GfVec3f> color = inputOf<GfVec3f>(surface, "diffuseColor"))
        material.color = glm::make_vec3(color->data());
    if (const UsdShadeShader texture = feeding(surface, "normal", "UsdUVTexture")) {
        material.normalMap = pictureOf(texture, scene);
        readPlacement(texture, material);
    }
    if (const UsdShadeShader texture = feeding(surface, "diffuseColor", "UsdUVTexture")) {
        material.texture = pictureOf(texture, scene);
        readPlacement(texture, material);
    }
    return material;
}

} // namespace coif::formats::usd

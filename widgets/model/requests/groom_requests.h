#pragma once

#include "widgets/model/requests/requests.h"

/// The requests of the panels that list a groom's ties and layers, and those on a groom as a whole.
namespace coif {

enum class MirrorFrom;

struct TieName {
    GroomName groom;
    QString tie;
};

namespace requests {

/// Coif chooses its place.
Request addTie(const GroomName& groom, const QString& name, TieStyle style);
Request setTieField(const TieName& tie, const FieldInfo& field, const FieldValue& value);
Request renameTie(const TieName& tie, const QString& name);

Request duplicateLayer(const GroomName& groom, const QString& layer);
Request mergeLayerDown(const GroomName& groom, const QString& layer);
Request mirrorLayer(const GroomName& groom, const QString& layer, MirrorFrom side);

Request mirrorGroom(const GroomName& groom);
/// A new groom whose guides are traced from a mesh of hair.
Request growFromMesh(const GroomName& groom, const QString& path);

Request moveBodyMark(const GroomName& groom, const QString& mark, vec3 position, bool mirrors);

} // namespace requests
} // namespace coif

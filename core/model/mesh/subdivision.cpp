#include "core/model/mesh/subdivision.h"

#include "core/base/error.h"

#include <opensubdiv/far/primvarRefiner.h>
#include <opensubdiv/far/topologyDescriptor.h>

#include <algorithm>
#include <map>
#include <memory>
#include <tuple>
#include <unordered_map>

namespace coif {
namespace {

namespace Far = OpenSubdiv::Far;
using Rules = OpenSubdiv::Sdc::Options;

/// A weighted sum of the cage's vertices. OpenSubdiv names the functions.
struct VertexSum {
    std::vector<Stencils::Term> terms;

    // NOLINTBEGIN(readability-identifier-naming)
    void Clear() { terms.clear(); }
    void AddWithWeight(const VertexSum& other, float weight) {
        for (const Stencils::Term& term : weight == 0 ? std::span<const Stencils::Term>() : other.terms) {
            const auto known = std::ranges::find(terms, term.source, &Stencils::Term::source);
            if (known == terms.end())
                terms.push_back({term.source, weight * term.weight});
            else
                known->weight += weight * term.weight;
        }
    }
    // NOLINTEND(readability-identifier-naming)
};

class Subdivider {
public:
    Subdivider(const Cage& cage, int levels) : m_cage(cage), m_levels(levels) {}

    SubdividedCage run() && {
        const std::unique_ptr<Far::TopologyRefiner> refiner = refined();
        const Far::PrimvarRefiner primvars(*refiner);
        std::vector<uint32_t> parents = m_faces;
        for (int level = 1; level <= m_levels; ++level) {
            const Far::TopologyLevel& topology = refiner->GetLevel(level);
            std::vector<VertexSum> points(std::size_t(topology.GetNumVertices()));
            std::vector<VertexSum> values(std::size_t(topology.GetNumFVarValues()));
            std::vector<uint32_t> faces(std::size_t(topology.GetNumFaces()));
            primvars.Interpolate(level, m_points, points);
            primvars.InterpolateFaceVarying(level, m_values, values);
            primvars.InterpolateFaceUniform(level, parents, faces);
            m_points = std::move(points);
            m_values = std::move(values);
            parents = std::move(faces);
        }
        std::vector<VertexSum> points(m_points.size()), values(m_values.size());
        primvars.Limit(m_points, points);
        primvars.LimitFaceVarying(m_values, values);
        m_points = std::move(points);
        m_values = std::move(values);
        collect(refiner->GetLevel(m_levels), parents);
        return std::move(m_result);
    }

private:
    std::unique_ptr<Far::TopologyRefiner> refined() {
        const Mesh& mesh = m_cage.mesh;
        std::unordered_map<uint32_t, int> pointIndices;
        std::map<std::tuple<uint32_t, float, float, float, float>, int> valueIndices;
        std::vector<int> sizes, points, values;
        for (std::size_t part = 0; part < mesh.parts.size(); ++part) {
            for (uint32_t k = 0; m_cage.isSubdivisionSurface[part] && k < mesh.parts[part].triangleCount;
                 ++k) {
                const uint32_t face = m_faces.emplace_back(mesh.parts[part].firstTriangle + k);
                sizes.push_back(int(m_cage.face(face).size()));
                for (const uint32_t vertex : m_cage.face(face)) {
                    const auto indexIn = [vertex](auto& indices, const auto& key,
                                                  std::vector<VertexSum>& sums) {
                        const auto [place, isNew] = indices.try_emplace(key, int(sums.size()));
                        if (isNew)
                            sums.push_back({{{vertex}}});
                        return place->second;
                    };
                    const vec2 uv = mesh.uvs[vertex], textureUv = mesh.uvsOfTextures()[vertex];
                    points.push_back(indexIn(pointIndices, m_cage.points[vertex], m_points));
                    values.push_back(indexIn(
                        valueIndices, std::tuple(m_cage.points[vertex], uv.x, uv.y, textureUv.x, textureUv.y),
                        m_values));
                }
            }
        }
        std::vector<int> edges, corners;
        std::vector<float> edgeSharpness, cornerSharpness;
        for (const auto& [ends, sharpness] : m_cage.creases) {
            if (!pointIndices.contains(ends.x) || !pointIndices.contains(ends.y))
                continue;
            (ends.x == ends.y ? cornerSharpness : edgeSharpness).push_back(sharpness);
            if (ends.x == ends.y)
                corners.push_back(pointIndices[ends.x]);
            else
                edges.insert(edges.end(), {pointIndices[ends.x], pointIndices[ends.y]});
        }

        Far::TopologyDescriptor::FVarChannel channel;
        channel.numValues = int(m_values.size());
        channel.valueIndices = values.data();
        Far::TopologyDescriptor topology;
        topology.numVertices = int(m_points.size());
        topology.numFaces = int(sizes.size());
        topology.numVertsPerFace = sizes.data();
        topology.vertIndicesPerFace = points.data();
        topology.numCreases = int(edgeSharpness.size());
        topology.creaseVertexIndexPairs = edges.data();
        topology.creaseWeights = edgeSharpness.data();
        topology.numCorners = int(corners.size());
        topology.cornerVertexIndices = corners.data();
        topology.cornerWeights = cornerSharpness.data();
        topology.numFVarChannels = 1;
        topology.fvarChannels = &channel;
        Rules rules;
        rules.SetVtxBoundaryInterpolation(Rules::VTX_BOUNDARY_EDGE_AND_CORNER);
        rules.SetFVarLinearInterpolation(Rules::FVAR_LINEAR_BOUNDARIES);
        std::unique_ptr<Far::TopologyRefiner> refiner(
            Far::TopologyRefinerFactory<Far::TopologyDescriptor>::Create(
                topology, {OpenSubdiv::Sdc::SCHEME_CATMARK, rules}));
        if (!refiner)
            throw Error(Text::tr("Its faces cannot be subdivided. Set subdivision to 0."));
        Far::TopologyRefiner::UniformOptions uniform(m_levels);
        uniform.fullTopologyInLastLevel = true;
        refiner->RefineUniform(uniform);
        return refiner;
    }

    /// `parents` has the cage's face for each of the new ones.
    void collect(const Far::TopologyLevel& topology, std::span<const uint32_t> parents) {
        std::vector<std::vector<int>> children(m_cage.faceCount());
        for (std::size_t face = 0; face < parents.size(); ++face)
            children[parents[face]].push_back(int(face));
        std::vector<std::optional<uint32_t>> ofValue(m_values.size()), ofVertex(m_cage.points.size());
        Cage& cage = m_result.cage;
        for (MeshPart part : m_cage.mesh.parts) {
            const uint32_t first = std::exchange(part.firstTriangle, cage.faceCount());
            for (uint32_t face = first; face < first + part.triangleCount; ++face) {
                for (const int child : children[face]) {
                    for (int k = 0; k < 4; ++k) {
                        const auto value = std::size_t(topology.GetFaceFVarValues(child)[k]);
                        addCorner(ofValue[value], m_points[std::size_t(topology.GetFaceVertices(child)[k])],
                                  m_values[value], vec3(0));
                    }
                    cage.endFace();
                }
                if (!children[face].empty())
                    continue;
                for (const uint32_t vertex : m_cage.face(face))
                    addCorner(ofVertex[vertex], {{{vertex}}}, {{{vertex}}}, m_cage.mesh.normals[vertex]);
                cage.endFace();
            }
            part.triangleCount = cage.faceCount() - part.firstTriangle;
            cage.mesh.parts.push_back(std::move(part));
        }
    }

    /// Makes the corner's vertex, unless `vertex` names it already.
    void addCorner(std::optional<uint32_t>& vertex, const VertexSum& point, const VertexSum& value,
                   vec3 normal) {
        const Mesh& from = m_cage.mesh;
        Mesh& mesh = m_result.cage.mesh;
        const auto append = [](auto& to, const auto& sources, const VertexSum& sum) {
            if (sources.empty())
                return;
            to.emplace_back(0);
            for (const Stencils::Term& term : sum.terms)
                to.back() += term.weight * sources[term.source];
        };
        if (!vertex) {
            vertex = uint32_t(mesh.positions.size());
            m_result.vertices.add(point.terms);
            mesh.normals.push_back(normal);
            append(mesh.positions, from.positions, point);
            append(mesh.uvs, from.uvs, value);
            append(mesh.textureUvs, from.textureUvs, value);
            append(mesh.colors, from.colors, value);
        }
        m_result.cage.corners.push_back(*vertex);
    }

    const Cage& m_cage;
    int m_levels;
    std::vector<uint32_t> m_faces; ///< Those of the cage that are subdivided.
    std::vector<VertexSum> m_points;
    std::vector<VertexSum> m_values; ///< One for each point, and more along the seams of the UVs.
    SubdividedCage m_result;
};

} // namespace

SubdividedCage subdivided(const Cage& cage, int levels) {
    return Subdivider(cage, levels).run();
}

std::uint64_t trianglesAfter(const Cage& cage, int levels) {
    std::uint64_t triangles = 0;
    for (std::size_t i = 0; i < cage.mesh.parts.size(); ++i) {
        const MeshPart& part = cage.mesh.parts[i];
        const std::uint64_t corners =
            cage.faceStarts[part.firstTriangle + part.triangleCount] - cage.faceStarts[part.firstTriangle];
        triangles += levels > 0 && cage.isSubdivisionSurface[i]
                         ? corners << (2 * levels - 1)
                         : corners - 2 * std::uint64_t(part.triangleCount);
    }
    return triangles;
}

} // namespace coif

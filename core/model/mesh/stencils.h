#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace coif {

/// A list of points, each of which is a weighted sum of the points of another list.
class Stencils {
public:
    struct Term {
        uint32_t source = 0;
        float weight = 1;
    };

    std::size_t size() const { return m_starts.size() - 1; }
    std::span<const Term> operator[](std::size_t i) const {
        return std::span(m_terms).subspan(m_starts[i], m_starts[i + 1] - m_starts[i]);
    }

    void add(std::span<const Term> terms) {
        m_terms.insert(m_terms.end(), terms.begin(), terms.end());
        m_starts.push_back(m_terms.size());
    }

    template <class T>
    T sumAt(std::size_t i, const std::vector<T>& sources) const {
        T sum(0);
        for (const Term& term : (*this)[i])
            sum += term.weight * sources[term.source];
        return sum;
    }

private:
    std::vector<std::size_t> m_starts{0};
    std::vector<Term> m_terms;
};

} // namespace coif

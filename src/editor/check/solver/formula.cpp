#include "editor/check/solver/formula.hpp"

#include <array>

namespace gg::check {
namespace {

Formula joined_terms(Formula a, const Formula& b, FormulaOp op) {
    a.insert(a.end(), b.begin(), b.end());
    a.push_back({op});
    return a;
}

}  // namespace

Formula flag_on(FlagId flag) {
    return {{FormulaOp::On, flag}};
}

Formula flag_off(FlagId flag) {
    return {{FormulaOp::Off, flag}};
}

Formula never() {
    return {{FormulaOp::False}};
}

Formula negated(Formula formula) {
    constexpr std::array kOpposites{FormulaOp::Off,  FormulaOp::On, FormulaOp::False,
                                    FormulaOp::True, FormulaOp::Or, FormulaOp::And};
    if (formula.empty()) return never();
    for (FormulaTerm& term : formula) term.op = kOpposites[static_cast<std::size_t>(term.op)];
    return formula;
}

Formula both(Formula a, const Formula& b) {
    if (a.empty()) return b;
    if (b.empty()) return a;
    return joined_terms(std::move(a), b, FormulaOp::And);
}

Formula either(Formula a, const Formula& b) {
    if (a.empty() || b.empty()) return {};
    return joined_terms(std::move(a), b, FormulaOp::Or);
}

bool holds(const Formula& formula, const FlagValues& flags) {
    std::uint64_t stack = 1;
    for (const FormulaTerm& term : formula) {
        const std::uint64_t top = stack & 1U;
        switch (term.op) {
            case FormulaOp::On:
                stack = (stack << 1U) | flags[term.flag];
                break;
            case FormulaOp::Off:
                stack = (stack << 1U) | (flags[term.flag] ^ 1U);
                break;
            case FormulaOp::True:
                stack = (stack << 1U) | 1U;
                break;
            case FormulaOp::False:
                stack <<= 1U;
                break;
            case FormulaOp::And:
                stack = (stack >> 1U) & (top | ~std::uint64_t{1});
                break;
            case FormulaOp::Or:
                stack = (stack >> 1U) | top;
                break;
        }
    }
    return (stack & 1U) != 0;
}

}  // namespace gg::check

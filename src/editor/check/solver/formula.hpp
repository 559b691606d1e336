#pragma once

#include <cstdint>
#include <vector>

// Boolean formulas over numbered flags. Only a flag can be negated, so each term shows whether
// turning its flag on helps or hinders.
namespace gg::check {

using FlagId = std::int32_t;
using FlagValues = std::vector<std::uint8_t>;  // by FlagId

enum class FormulaOp : std::uint8_t { On, Off, True, False, And, Or };

struct FormulaTerm {
    FormulaOp op = FormulaOp::True;
    FlagId flag = 0;  // only for On and Off

    bool reads_flag() const { return op == FormulaOp::On || op == FormulaOp::Off; }
    bool operator==(const FormulaTerm&) const = default;
};

// The terms are in postfix order. An empty formula holds.
using Formula = std::vector<FormulaTerm>;

Formula flag_on(FlagId flag);
Formula flag_off(FlagId flag);
Formula never();
Formula negated(Formula formula);
Formula both(Formula a, const Formula& b);
Formula either(Formula a, const Formula& b);

bool holds(const Formula& formula, const FlagValues& flags);

}  // namespace gg::check

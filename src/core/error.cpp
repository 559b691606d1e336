#include "core/error.hpp"

#include <fmt/format.h>

namespace gg {

std::string format_diagnostic(const SourceLocation& where, const std::string& problem) {
    if (where.line == 0) return fmt::format("{}: {}", where.file, problem);
    return fmt::format("{}:{}: {}", where.file, where.line, problem);
}

}  // namespace gg

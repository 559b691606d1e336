#include "content/fault.hpp"

#include <algorithm>
#include <tuple>

namespace gg {

void sort_faults(Faults& faults, const std::string& map_file) {
    const auto sort_key = [&](const Fault& fault) {
        return std::tuple(fault.where.file != map_file, std::string_view(fault.where.file),
                          fault.where.line);
    };
    std::stable_sort(faults.begin(), faults.end(),
                     [&](const Fault& a, const Fault& b) { return sort_key(a) < sort_key(b); });
}

std::string strip_location(const InputError& error, const SourceLocation& where) {
    return std::string(error.what()).substr(format_diagnostic(where, "").size());
}

}  // namespace gg

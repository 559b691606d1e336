#include "core/output_file.hpp"

#include <fmt/core.h>

#include <fstream>

#include "core/error.hpp"

namespace gg {

void require_replaceable(const std::filesystem::path& path, const OutputKind& kind) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) return;

    std::ifstream file(path, std::ios::binary);
    std::string start(kind.signature.size(), '\0');
    file.read(start.data(), std::ssize(start));
    start.resize(static_cast<std::size_t>(file.gcount()));
    // A file that ends within the signature was cut short, and holds nothing to lose.
    if (file.is_open() && kind.signature.starts_with(start)) return;
    throw InputError(
        {path.string()},
        fmt::format("this file is not {}, so it is left as it is; choose another name", kind.noun));
}

}  // namespace gg

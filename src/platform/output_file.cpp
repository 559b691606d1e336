#include "platform/output_file.hpp"

#include <fmt/format.h>

#include <fstream>
#include <iostream>

#include "core/error.hpp"

namespace gg {

void require_replaceable(const std::filesystem::path& path, const OutputKind& kind) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) return;

    // A file that ends inside the signature is empty or truncated, so it is safe to replace.
    const std::string start = read_first_bytes(path, kind.offset + kind.signature.size());
    if (start.empty()) return;
    if (start.size() > kind.offset && kind.signature.starts_with(start.substr(kind.offset))) return;
    throw InputError(
        {path.string()},
        fmt::format("this file is not {}, so it was not overwritten; choose another name",
                    kind.noun));
}

void back_up_foreign_file(const std::filesystem::path& path) {
    std::error_code error;
    std::filesystem::path copy;
    for (int number = 1; copy.empty() || std::filesystem::exists(copy, error); ++number)
        copy = fmt::format("{}.old-{}", path.string(), number);
    std::filesystem::copy_file(path, copy, error);
    if (error) throw InputError({copy.string()}, "cannot write: " + error.message());
    std::cerr << format_diagnostic({path.string()},
                                   "the file that was here is kept as " + copy.string())
              << '\n';
}

std::string read_first_bytes(const std::filesystem::path& path, std::size_t count) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw InputError({path.string()}, "it cannot be read, so it was not overwritten");
    std::string bytes(count, '\0');
    file.read(bytes.data(), std::ssize(bytes));
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return bytes;
}

}  // namespace gg

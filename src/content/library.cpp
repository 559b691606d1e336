#include "content/library.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/files.hpp"

namespace gg {
namespace fs = std::filesystem;

bool has_mod_part(const fs::path& folder) {
    return std::any_of(kModParts.begin(), kModParts.end(), [&](std::string_view subfolder) {
        std::error_code ignored;
        return fs::is_directory(resolve_path(folder, subfolder), ignored);
    });
}

void add_mod(Library& library, const fs::path& folder, const Where& named_at) {
    const auto fail = [&](const std::string& reason) {
        if (named_at.file.empty()) throw InputError({folder.string()}, reason);
        throw InputError(named_at, fmt::format("{}: {}", folder.string(), reason));
    };

    std::error_code ignored;
    if (!fs::is_directory(folder, ignored)) fail("there is no such mod folder");

    // Without this check, the folder would load as a mod that does nothing.
    if (!has_mod_part(folder)) {
        const std::string layout =
            fmt::format("a mod keeps its files in the folders {}", fmt::join(kModParts, ", "));
        for (const fs::path& inner : folders_in(folder)) {
            if (has_mod_part(inner))
                fail(fmt::format("{}; did you mean \"{}\"?", layout, inner.string()));
        }
        if (!files_in(folder, ".xml").empty()) fail(layout);
    }
    library.mods.push_back(folder);
}

std::vector<fs::path> asset_roots(const Library& library) {
    std::vector<fs::path> roots{library.home / "assets"};
    roots.insert(roots.end(), library.mods.begin(), library.mods.end());
    return roots;
}

fs::path find_level(const Library& library, std::string_view name, const fs::path& folder) {
    std::vector<fs::path> search_folders(library.mods.rbegin(), library.mods.rend());
    search_folders.insert(search_folders.end(), {folder, fs::path{}, library.home});

    std::error_code ignored;
    for (const fs::path& base : search_folders) {
        fs::path path = resolve_path(base, name);
        if (fs::exists(path, ignored)) return path;
    }
    return name;
}

}  // namespace gg

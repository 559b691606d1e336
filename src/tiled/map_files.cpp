#include "tiled/map_files.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/text.hpp"
#include "tiled/read_context.hpp"

namespace gg::tiled {
namespace fs = std::filesystem;
namespace {

// In order of preference.
constexpr std::array<std::string_view, 3> kMapExtensions{".tmx", ".tmj", ".json"};

// Automapping's layers have names such as "input_floor", "inputnot_floor" and "output2_floor".
bool has_rule_layer(const xml::Element& group, std::string_view prefix) {
    const std::vector<xml::Element> layers = group.children();
    return std::any_of(layers.begin(), layers.end(), [prefix](const xml::Element& layer) {
        if (layer.name() == "group") return has_rule_layer(layer, prefix);
        const std::string name = trim_lower(layer.text("name"));
        return (layer.name() == "layer" || layer.name() == "objectgroup") &&
               name.starts_with(prefix) && name.find('_') != std::string::npos;
    });
}

// Searching the text first saves parsing most files.
bool is_listed_map(const FileSystem& files, const fs::path& path) {
    const bool may_be_other = trim_lower(path.extension().string()) == ".json";
    std::string text;
    const auto mentions = [&text](std::string_view word) {
        return text.find(word) != std::string::npos;
    };
    try {
        text = trim_lower(files.read_bytes(path, {}));
        if (may_be_other && !mentions("\"layers\"")) return false;
        if (!may_be_other && !mentions("output")) return true;

        const xml::Document document = read_document(files, path, "map", {});
        const xml::Element root = document.root();
        if (may_be_other && !root.find("tilewidth")) return false;
        return !has_rule_layer(root, "input") || !has_rule_layer(root, "output");
    } catch (const InputError&) {
        return !may_be_other || mentions("\"tilelayer\"") || mentions("\"objectgroup\"");
    }
}

// Returns a key that is the same for a map and its exports.
std::string stem_key(fs::path path) {
    return trim_lower(path.replace_extension().lexically_normal().generic_string());
}

// Returns the stem_key of each map that Automapping's rules.txt names, if `path` is that file.
std::vector<std::string> named_rule_maps(const FileSystem& files, const fs::path& path) {
    if (trim_lower(path.filename().string()) != "rules.txt") return {};
    std::string text;
    try {
        text = files.read_text(path, {});
    } catch (const InputError&) {
        return {};  // The game does not need the file, so a damaged one must not stop it.
    }
    std::replace(text.begin(), text.end(), '\\', '/');
    std::vector<std::string> keys;
    for (const std::string_view line : split(text, '\n')) {
        if (has_map_extension(trimmed(line)))
            keys.push_back(stem_key(path.parent_path() / trimmed(line)));
    }
    return keys;
}

// `list` returns the files that have an extension.
std::vector<fs::path> select_maps(const FileSystem& files, const auto& list) {
    std::set<std::string> skipped;
    for (const fs::path& file : list(".txt")) {
        const std::vector<std::string> keys = named_rule_maps(files, file);
        skipped.insert(keys.begin(), keys.end());
    }

    // Sort as if all were .tmx files, so that a map's format does not change a seed's plots.
    std::multimap<fs::path, fs::path> sorted;
    for (const std::string_view extension : kMapExtensions) {
        const std::vector<fs::path> candidates = list(extension);
        for (const fs::path& file : candidates) {
            if (!skipped.contains(stem_key(file)) && is_listed_map(files, file))
                sorted.emplace(fs::path(file).replace_extension(".tmx"), file);
        }
        for (const fs::path& file : candidates) skipped.insert(stem_key(file));
    }

    std::vector<fs::path> maps;
    maps.reserve(sorted.size());
    for (const auto& [key, file] : sorted) maps.push_back(file);
    return maps;
}

}  // namespace

bool has_map_extension(const fs::path& path) {
    const std::string extension = trim_lower(path.extension().string());
    return std::find(kMapExtensions.begin(), kMapExtensions.end(), extension) !=
           kMapExtensions.end();
}

std::vector<fs::path> list_maps(const FileSystem& files, const fs::path& folder) {
    return select_maps(files.unrecorded(), [&](std::string_view extension) {
        return files.list_files(folder, extension);
    });
}

std::vector<fs::path> list_maps_recursive(const FileSystem& files, const fs::path& folder) {
    return select_maps(files.unrecorded(), [&](std::string_view extension) {
        return files.list_files_recursive(folder, extension);
    });
}

}  // namespace gg::tiled

#include "persistence/sources.hpp"

#include "content/level/linked_levels.hpp"
#include "content/level/parse_level.hpp"
#include "platform/files.hpp"
#include "sim/load_rules.hpp"

namespace gg::persistence {
namespace fs = std::filesystem;
namespace {

std::vector<fs::path> numbered_roots(std::int32_t count) {
    std::vector<fs::path> roots;
    roots.reserve(count);
    for (std::int32_t root = 0; root < count; ++root) roots.emplace_back(std::to_string(root));
    return roots;
}

std::optional<Rules> try_load_rules(const Bundle& files, const std::vector<fs::path>& roots) {
    try {
        const BundleFileSystem bundle(files);
        return load_rules({roots, &bundle});
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::optional<Rules> try_load_as_mod(const RulesSource& old, const RulesSource& current) {
    const fs::path base = "present";
    Bundle files = old.files;
    for (const auto& [name, bytes] : current.files) files[(base / name).string()] = bytes;

    std::vector<fs::path> roots = numbered_roots(old.roots);
    roots.insert(roots.begin(), base / "0");
    return try_load_rules(files, roots);
}

Level read_bundled_level(const LevelSource& source, const Rules& rules) {
    const BundleFileSystem files(source.files);
    Level level = parse_level(files, source.file, rules, {}, source.assembly).level;
    level.file = source.file;
    if (level.starts.empty()) level.starts.push_back(centre_of(level.bounds));

    // Images are loaded later, when the map is drawn, so embed their bytes in the map.
    std::size_t embedded = 0;
    for (tiled::Image& image : level.map.images) {
        image.is_optional = true;  // a level inside a save cannot be fixed
        if (image.path.empty()) continue;
        image.embedded = files.read_bytes(std::exchange(image.path, {}), image.where);
        embedded += image.embedded.size();
        if (embedded > kMaxFileBytes)
            throw InputError(image.where, "the pictures are larger than the limit of 64 MiB");
    }
    return level;
}

// A mod's plots are read by absolute paths, which must not end up in a file that is shared.
std::vector<Mount> level_mounts(const FileSystem& files, const fs::path& level,
                                const Rules& rules) {
    std::vector<Mount> mounts;
    const std::string own_prefix = (level.parent_path() / "").generic_string();
    for (std::size_t root = 1; root < rules.roots.size(); ++root) {
        const fs::path mod = files.canonical(rules.roots[root]);
        if (level.is_relative() || !mod.generic_string().starts_with(own_prefix))
            mounts.push_back({mod, mod.filename()});
    }
    mounts.push_back({level.parent_path(), {}});
    return mounts;
}

BundledMap bundled_map_of(const LinkedLevel& linked, const fs::path& first_folder,
                          const std::vector<Mount>& mounts) {
    BundledMap map{linked.level.file, linked.seed, linked.level.plots};
    for (std::string& plot : map.plots) {
        if (fs::path(plot).is_relative()) continue;
        plot = (first_folder / name_in_bundle(plot, mounts))
                   .lexically_proximate(fs::path(map.file).parent_path())
                   .generic_string();
    }
    return map;
}

}  // namespace

std::shared_ptr<const RulesSource> capture_rules(const AssetPaths& assets) {
    const std::vector<fs::path> roots = asset_roots(assets).folders;
    auto source = std::make_shared<RulesSource>();
    source->roots = static_cast<std::int32_t>(roots.size());

    std::vector<Mount> mounts;
    for (const fs::path& name : numbered_roots(source->roots))
        mounts.push_back({roots[mounts.size()], name});
    const RecordingFileSystem recording(*assets.files, source->files, mounts);
    source->rules = load_rules({roots, &recording});
    return source;
}

LoadedLevel capture_level(const FileSystem& files, std::shared_ptr<const RulesSource> rules,
                          const fs::path& level, std::uint64_t seed,
                          const SourceLocation& named_at) {
    Bundle read_files;
    const std::vector<Mount> mounts = level_mounts(files, level, rules->rules);
    const RecordingFileSystem recording(files, read_files, mounts);
    LinkedLevels linked = load_linked_levels(recording, level, rules->rules, seed, named_at);

    auto source = std::make_shared<LevelSource>();
    for (auto& [name, bytes] : read_files)
        source->files[(linked.first_folder / name).lexically_normal().generic_string()] =
            std::move(bytes);
    Level& first = linked.levels.front().level;
    for (const LinkedLevel& each : linked.levels) {
        source->linked_maps.push_back(bundled_map_of(each, linked.first_folder, mounts));
        if (&each.level == &first) continue;
        first.warnings.insert(first.warnings.end(), each.level.warnings.begin(),
                              each.level.warnings.end());
    }
    source->file = first.file;
    source->assembly = {seed, source->linked_maps.front().plots};
    if (linked.levels.size() == 1) source->linked_maps.clear();
    auto context = std::make_shared<LevelContext>(rules->rules, std::move(first));
    return {std::move(context), {std::move(rules), std::move(source)}};
}

const BundledMap* find_linked_map(const LevelSource& source, std::string_view key) {
    for (const BundledMap& map : source.linked_maps) {
        if (map_key({}, map.file) == key) return &map;
    }
    return nullptr;
}

LoadedLevel load_linked_map(const GameSources& sources, const BundledMap& map) {
    auto source = std::make_shared<LevelSource>(*sources.level);
    source->file = map.file;
    source->assembly = {map.seed, map.plots};
    return reload_level({sources.rules, std::move(source)}, {map.file});
}

bool reload_rules(RulesSource& source, const AssetPaths& assets) {
    std::optional<Rules> rules = try_load_rules(source.files, numbered_roots(source.roots));
    const bool is_exact = rules.has_value();
    if (!rules) {
        const std::shared_ptr<const RulesSource> current =
            capture_rules({.home = assets.home, .files = assets.files});
        rules = try_load_as_mod(source, *current).value_or(current->rules);
    }
    source.rules = std::move(*rules);

    // The current menus need the current strings.
    for (const fs::path& root : asset_roots(assets).folders)
        read_strings(source.rules.strings, *assets.files, root);
    return is_exact;
}

LoadedLevel reload_level(GameSources sources, const SourceLocation& where) {
    const Rules& rules = sources.rules->rules;
    try {
        return {std::make_shared<LevelContext>(rules, read_bundled_level(*sources.level, rules)),
                std::move(sources)};
    } catch (const InputError& error) {
        throw InputError(where, fmt::format("the level in it cannot be read: {}", error.what()));
    }
}

}  // namespace gg::persistence

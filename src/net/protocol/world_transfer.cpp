#include "net/protocol/world_transfer.hpp"

#include <sodium.h>

#include "persistence/formats.hpp"
#include "persistence/records.hpp"
#include "persistence/snapshot.hpp"

namespace gg::net {
namespace {

using FileContents = std::map<FileDigest, std::string>;

struct ListedFile {
    std::string name{};
    FileDigest digest = 0;
    GG_FIELDS(name, digest)
};

struct RulesListing {
    std::int32_t roots = 0;
    std::vector<ListedFile> files{};
    GG_FIELDS(roots, files)
};

struct LevelListing {
    persistence::BundledMap map{};
    std::vector<persistence::BundledMap> linked_maps{};
    std::vector<ListedFile> files{};
    GG_FIELDS(map, linked_maps, files)
};

struct WorldData {
    RulesListing rules{};
    LevelListing level{};
    std::vector<std::string> new_files{};
    std::optional<std::string> snapshot{};
    GG_FIELDS(rules, level, new_files, snapshot)
};

constexpr persistence::FileKind kWorldData{"world", 1, 1};

SourceLocation from_the_host() {
    return {"the host's game"};
}

FileDigest digest_of(std::string_view bytes) {
    init_crypto();
    std::array<unsigned char, crypto_generichash_BYTES_MIN> hash{};
    crypto_generichash(hash.data(), hash.size(),
                       reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), nullptr,
                       0);
    FileDigest digest = 0;
    for (std::size_t byte = 0; byte < sizeof digest; ++byte) digest = digest << 8U | hash[byte];
    return digest;
}

// Copies each listed file into the bundle and into `used`.
Bundle bundle_of(const std::vector<ListedFile>& listed, const FileContents& files,
                 FileContents& used) {
    Bundle bundle;
    std::uint64_t size = 0;
    for (const auto& [name, digest] : listed) {
        const auto found = files.find(digest);
        if (found == files.end())
            throw ProtocolError("the host listed a file that it did not send");
        size += found->second.size();
        persistence::check_unpacked_size(size, from_the_host());
        bundle[name] = found->second;
        used.insert(*found);
    }
    return bundle;
}

std::shared_ptr<const persistence::RulesSource> load_hosts_rules(std::int32_t roots, Bundle files,
                                                                 const AssetPaths& assets) {
    constexpr std::int32_t kMaxRoots = 1'000;
    if (roots < 1 || roots > kMaxRoots) throw ProtocolError("the host has too many mods");
    auto source = std::make_shared<persistence::RulesSource>();
    source->roots = roots;
    source->files = std::move(files);
    if (!persistence::reload_rules(*source, assets))
        throw ProtocolError("the host's rules do not load");
    return source;
}

}  // namespace

std::string WorldEncoder::encode(const persistence::GameSources& sources, const Game* game) {
    WorldData data;
    std::set<FileDigest> used;
    const auto list = [&](const Bundle& bundle) {
        std::vector<ListedFile> listed;
        for (const auto& [name, bytes] : bundle) {
            const FileDigest digest = digest_of(bytes);
            listed.push_back({name, digest});
            if (used.insert(digest).second && !known_.contains(digest))
                data.new_files.push_back(bytes);
        }
        return listed;
    };
    const persistence::LevelSource& level = *sources.level;
    data.rules = {sources.rules->roots, list(sources.rules->files)};
    data.level = {{level.file, level.assembly.seed, level.assembly.plots},
                  level.linked_maps,
                  list(level.files)};
    if (game) data.snapshot = json_of(persistence::Snapshot{*game}, sources.rules->rules);
    known_ = std::move(used);
    return header_line_of(kWorldData) + pack_record(persistence::RecordKind::End, to_bytes(data));
}

WorldDecoder::WorldDecoder(AssetPaths assets) : assets_(std::move(assets)) {
    const std::shared_ptr<const persistence::RulesSource> own = persistence::capture_rules(assets_);
    for (const auto& [name, bytes] : own->files) files_[digest_of(bytes)] = bytes;
}

std::vector<FileDigest> WorldDecoder::known_files() const {
    std::vector<FileDigest> digests;
    for (const auto& [digest, bytes] : files_) {
        if (digests.size() < kMaxListedDigests) digests.push_back(digest);
    }
    return digests;
}

DecodedWorld WorldDecoder::decode(std::string_view bytes) {
    const SourceLocation where = from_the_host();
    const persistence::RecordList records = parse_records(bytes, kWorldData, where);
    if (!records.is_complete()) throw ProtocolError("the host's game is cut short");
    auto data = from_bytes<WorldData>(unpack_record(records.valid.back(), where));

    for (std::string& file : data.new_files) {
        const FileDigest digest = digest_of(file);
        files_[digest] = std::move(file);
    }
    FileContents used;
    Bundle rules_files = bundle_of(data.rules.files, files_, used);
    Bundle level_files = bundle_of(data.level.files, files_, used);
    files_ = std::move(used);

    persistence::GameSources sources = level_.sources;
    const std::string rules_key = to_bytes(data.rules);
    const std::string level_key = to_bytes(data.level);
    if (rules_key != rules_key_)
        sources.rules = load_hosts_rules(data.rules.roots, std::move(rules_files), assets_);
    if (rules_key != rules_key_ || level_key != level_key_) {
        const persistence::BundledMap& map = data.level.map;
        sources.level = std::make_shared<const persistence::LevelSource>(persistence::LevelSource{
            map.file, {map.seed, map.plots}, std::move(level_files), data.level.linked_maps});
        level_ = persistence::reload_level(std::move(sources), where);
        rules_key_ = rules_key;
        level_key_ = level_key;
    }
    DecodedWorld world{level_};
    if (data.snapshot)
        world.game = persistence::read_snapshot(*data.snapshot, *level_.context, where).game;
    return world;
}

}  // namespace gg::net

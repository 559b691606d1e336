#include "fuzz/targets.hpp"

#include "content/level/parse_level.hpp"
#include "fuzz/online_targets.hpp"
#include "fuzz/parts.hpp"
#include "persistence/profile/profile_file.hpp"
#include "persistence/save/save.hpp"
#include "persistence/serialize/json_node.hpp"
#include "platform/files.hpp"
#include "script/json.hpp"
#include "script/tokenize.hpp"
#include "session/replay_player.hpp"
#include "session/session.hpp"
#include "sim/load_rules.hpp"
#include "support/busy_scene.hpp"
#include "tiled/describe.hpp"
#include "tiled/map_files.hpp"

namespace gg::fuzz {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kLargestSeed = 64'000;
constexpr int kTicksPlayed = 8;
const SourceLocation kInput{"input"};

fs::path project_file(const fs::path& relative) {
    return GG_PROJECT_DIR / relative;
}

std::vector<fs::path> project_files(const fs::path& folder, std::string_view extension) {
    return disk().list_files_recursive(project_file(folder), extension);
}

// With small pools, so that a snapshot is short.
const persistence::LoadedLevel& small_level() {
    static const persistence::LoadedLevel loaded = [] {
        auto source = std::make_shared<persistence::RulesSource>(
            *persistence::capture_rules({GG_PROJECT_DIR}));
        for (const ItemId item : source->rules.items.ids()) source->rules.items[item].pool = 1;
        return persistence::capture_level(disk(), source, project_file("tests/support/cramped.tmx"),
                                          1);
    }();
    return loaded;
}

const Rules& small_rules() {
    return small_level().context->rules;
}

// A session with a game for two on the small level.
struct SmallSession : Session {
    explicit SmallSession(Mode mode = Mode::Level) : Session({GG_PROJECT_DIR}) {
        auto level = std::make_shared<LevelContext>(small_rules(), small_level().context->level);
        Game started = new_game(*level, {.players = 2, .mode = mode});
        load({{std::move(level), small_level().sources}, {std::move(started)}}, kInput);
    }
};

// Every button is pressed, and then let go, unless a bot has the controls.
void play_briefly(Game& game, LevelContext& context,
                  std::optional<persistence::SavedBot> first_player = {}) {
    std::optional<bot::Bot> bot;
    if (first_player) bot = bot::Bot{first_player->skill, first_player->state};
    Input input;
    for (int done = 0; done < kTicksPlayed; ++done) {
        const auto buttons = static_cast<Buttons>(done % 4 == 1 ? ~0U : 0U);
        input.controls.fill({.move = {1.0f, 0.0f}, .held = buttons, .pressed = buttons});
        input.commands.clear();
        if (bot) bot::play(*bot, game, context, 0, input);
        Events events;
        tick(game, context, input, events);
    }
    script::one_line(script::state_json(game, context));
}

// A huge level is allowed, but would take all of the fuzzer's time.
void play_if_small(const Rules& rules, const Level& level) {
    constexpr float kLargestSide = 1024.0f;
    if (std::max(size_of(level.bounds).x, size_of(level.bounds).y) > kLargestSide) return;
    LevelContext context(rules, level);
    Game game = new_game(context, {});
    play_briefly(game, context);
}

// Tiled: a map, then the files that it names.

void run_tiled(std::string_view input) {
    const std::vector<Part> parts = parts_of(input);
    Bundle files;
    for (const Part& part : parts) files[part.name] = part.bytes;

    const Rules& rules = small_rules();
    const BundleFileSystem bundle(files);
    tiled::list_maps_recursive(bundle, {});
    const ParsedLevel reading = parse_level(bundle, parts.empty() ? "" : parts.front().name, rules);
    tiled::describe_as_json(reading.level.map);
    if (std::none_of(reading.faults.begin(), reading.faults.end(), std::mem_fn(&Fault::is_fatal)))
        play_if_small(rules, reading.level);
}

std::vector<std::string> tiled_seeds() {
    std::vector<std::string> seeds;
    std::vector<fs::path> maps;
    for (const std::string_view extension : {".tmx", ".tmj", ".json"}) {
        const std::vector<fs::path> found = project_files("tests", extension);
        maps.insert(maps.end(), found.begin(), found.end());
    }
    for (const fs::path& map : maps) {
        Bundle files;
        try {
            const RecordingFileSystem recording(disk(), files, {{map.parent_path(), {}}});
            parse_level(recording, map, small_rules());
        } catch (const InputError&) {
            continue;  // some are there to be refused, and some are not maps
        }
        std::vector<Part> parts{{map.filename(), files.extract(map.filename()).mapped()}};
        for (const auto& [name, bytes] : files) parts.push_back({name, bytes});
        if (joined(parts).size() <= kLargestSeed) seeds.push_back(joined(parts));
    }
    return seeds;
}

// Data: one file of a mod.

void run_data(std::string_view input) {
    Bundle files = small_level().sources.rules->files;
    std::erase_if(files, [](const auto& file) { return file.first.starts_with("0/text/"); });
    files["mod/data/mod.xml"] = input;
    files["room.tmx"] = small_level().sources.level->files.at("cramped.tmx");

    const BundleFileSystem bundle(files);
    const Rules rules = load_rules({{"0", "mod"}, &bundle});
    LevelContext context(rules, load_level(bundle, "room.tmx", rules));
    Game game = new_game(context, {});
    Input gifts;
    for (const ItemId item : rules.items.ids()) gifts.commands.emplace_back(Give{0, item, 1});
    Events events;
    tick(game, context, gifts, events);
    play_briefly(game, context);
}

std::vector<std::string> data_seeds() {
    std::vector<std::string> seeds;
    for (const fs::path& file : project_files("assets/data", ".xml"))
        seeds.push_back(read_text(file));
    return seeds;
}

// Scripts. They see no disk, write nothing, and are stopped after a while.

struct StepLimitReached {};

class StepLimit final : public GameListener {
public:
    void after_step(const Simulation& /*simulation*/, const Input& /*input*/,
                    const Events& /*events*/) override {
        constexpr int kMaxSteps = 100;
        if (++steps_ > kMaxSteps) throw StepLimitReached{};
    }

private:
    int steps_ = 0;
};

bool touches_files(std::string_view line) {
    const std::vector<std::string> words = script::split_words(line, kInput);
    const std::string command = words.empty() ? "" : trim_lower(words.front());
    return command == "save" || command == "load" || command == "level" || command == "mode" ||
           command == "difficulty" || command == "mod" || command == "screenshot";
}

void run_script(std::string_view input) {
    StepLimit limit;
    SmallSession session;
    session.loop().add_listener(limit);
    std::ostringstream out;
    script::Script script{session, out, [](const std::string&) {}};

    const Bundle files{{"input.play", std::string(input)}};
    const BundleFileSystem bundle(files);
    const std::string text = bundle.read_text("input.play", {});
    try {
        for (const std::string_view line : split(text, '\n')) {
            if (!touches_files(line)) script::run_line(script, line, kInput);
        }
    } catch (const StepLimitReached&) {
    }
    // Whatever a script can arrange, a save must hold exactly.
    const std::string saved = persistence::json_of({.game = session.game()}, small_rules());
    const std::string loaded = persistence::json_of(
        persistence::read_snapshot(saved, session.context(), kInput), small_rules());
    if (const auto lost = persistence::first_difference(saved, loaded, "game"))
        throw std::logic_error(
            fmt::format("{} was {}, and loads as {}", lost->path, lost->first, lost->second));
}

std::vector<std::string> script_seeds() {
    std::vector<std::string> seeds{testing::busy_script(small_rules(), {160.0f, 120.0f}),
                                   "state\nlook\nstep 2\nevents\n"};
    for (const fs::path& file : project_files("tests/play", ".play")) {
        const std::string text = read_text(file);
        // Some need a level or a mod of their own.
        if (text.size() <= kLargestSeed && is_accepted({"", run_script, nullptr}, text))
            seeds.push_back(text);
    }
    return seeds;
}

// Saves: a bare snapshot, or a file as its parts, or as it is.

void run_save(std::string_view input) {
    if (input.starts_with('{')) {
        LevelContext context(small_rules(), small_level().context->level);
        persistence::Snapshot snapshot = persistence::read_snapshot(input, context, kInput);
        play_briefly(snapshot.game, context, snapshot.bots[0]);
        return;
    }
    const std::vector<Part> parts = parts_of(input);
    persistence::LoadedSave resumed = persistence::decode_save(
        parts.empty() ? std::string(input) : repacked(parts, persistence::kSaveFile),
        small_level().sources.rules, kInput);
    play_briefly(resumed.snapshot.game, *resumed.loaded_level.context);
}

std::vector<std::string> save_seeds() {
    std::vector<std::string> seeds;
    for (std::size_t mode = 0; mode < kModeNames.size(); ++mode) {
        SmallSession session(static_cast<Mode>(mode));
        if (mode == 0) testing::make_busy(session);
        testing::run_lines(session,
                           "bot on\nplayer 1\nhold shovel\npress powerup\npress fire\nstep 5");
        seeds.push_back(persistence::json_of(session.snapshot(), small_rules()));
    }
    const SmallSession session;
    const std::string file = persistence::encode_save({session.game()}, session.sources(), kInput);
    seeds.insert(seeds.end(), {file, joined(unpacked(file, persistence::kSaveFile))});
    return seeds;
}

// Replays: a bare list of inputs, or a file as its parts, or as it is.

void run_replay(std::string_view input) {
    if (input.starts_with('[')) {
        SmallSession session;
        Events events;
        for (const Input& each : persistence::read_inputs(input, session.context(), kInput))
            tick(session.game(), session.context(), each, events);
        play_briefly(session.game(), session.context());
        return;
    }
    const std::vector<Part> parts = parts_of(input);
    ReplayPlayer replay_player(
        {GG_PROJECT_DIR},
        parts.empty() ? std::string(input) : repacked(parts, persistence::kReplayFile), kInput);
    replay_player.seek(kTicksPlayed);
    replay_player.seek(replay_player.length() - kTicksPlayed);
    while (replay_player.step()) {
    }
}

template <class... Played, class... Debug>
std::vector<std::string> command_seeds(const std::variant<Played...>& /*any*/,
                                       const std::variant<Debug...>& /*any*/) {
    const auto seed = [](const Command& command) {
        return persistence::json_of(std::vector<Input>{{.commands = {command}}}, small_rules());
    };
    std::vector<std::string> seeds;
    for (const Command& command : {Command(Played{})..., Command(Debug{})...}) {
        if (is_accepted({"", run_replay, nullptr}, seed(command))) seeds.push_back(seed(command));
    }
    for (const LevelObject& object : small_level().context->level.objects)
        seeds.push_back(seed(PlaceObject{object}));
    seeds.push_back(seed(TossLoot{{}, 3, {100.0f, 100.0f}, {1.0f, 2.0f}, 3.0f}));
    seeds.push_back(seed(Give{1, {}, 3}));
    seeds.push_back(seed(PlaceObject{{WallDef{}, {}, outline_of(Box{{20, 20}, {40, 30}})}}));
    return seeds;
}

std::vector<std::string> replay_seeds() {
    std::vector<std::string> seeds = command_seeds(PlayerCommand{}, DebugCommand{});
    for (const fs::path& path : project_files("tests/fixtures/replay", ".replay")) {
        const std::string file = read_bytes(path);
        seeds.insert(seeds.end(), {file, joined(unpacked(file, persistence::kReplayFile))});
    }
    return seeds;
}

// Profiles: the part that the checksum covers, or a whole file.

constexpr std::string_view kCovered = R"("profile": )";

void run_profile(std::string_view input) {
    const std::string text = input.starts_with(kCovered)
                                 ? fmt::format(R"({{"format": 2, "checksum": {}, {})",
                                               persistence::checksum_of(input), input)
                                 : std::string(input);
    persistence::Profile profile = persistence::decode_profile(text, kInput);
    const std::string written = persistence::encode_profile(profile);
    if (persistence::encode_profile(persistence::decode_profile(written, kInput)) != written)
        throw std::logic_error("the profile changes each time that it is written");
    persistence::add_changes(profile.progress, {}, persistence::Progress(profile.progress));
}

std::vector<std::string> profile_seeds() {
    const std::string full = persistence::encode_profile(
        {.progress = {{{"ring", 1}}, {250, {"lamp"}}, {{.score = 9, .difficulty = "hard"}}, 3, 1},
         .games = {{{Mode::Night, "level.lodge"}, "a save"}}});
    return {read_text(project_file("tests/fixtures/profile/format-1/profile.json")), full,
            full.substr(full.find(kCovered))};
}

constexpr std::array kTargets{
    Target{"tiled", run_tiled, tiled_seeds},
    Target{"script", run_script, script_seeds},
    Target{"save", run_save, save_seeds},
    Target{"replay", run_replay, replay_seeds},
    Target{"profile", run_profile, profile_seeds},
    Target{"data", run_data, data_seeds},
    Target{"packet", run_packet, packet_seeds},
    Target{"guest", run_guest_messages, guest_message_seeds},
    Target{"host", run_host_messages, host_message_seeds},
    Target{"world", run_world, world_seeds},
};

constexpr std::array<std::string_view, 16> kEdgeCaseNumbers{
    "0",       "-1",        "1",          "2",           "5",    "100",  "10000", "-10000",
    "1000000", "999999999", "2147483647", "-2147483648", "1e-7", "0.01", "1e30",  "-999999"};

}  // namespace

std::span<const Target> targets() {
    return kTargets;
}

bool is_accepted(const Target& target, std::string_view input) {
    try {
        target.run(input);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

std::span<const std::string_view> edge_case_numbers() {
    return kEdgeCaseNumbers;
}

std::string with_edge_case_number(std::string text, Random& random) {
    constexpr std::string_view kInNumber = "0123456789.-";
    const std::size_t digit =
        text.find_first_of("0123456789", roll_bits(random) % (text.size() + 1));
    if (digit == std::string::npos) return text;
    const std::size_t first = text.find_last_not_of(kInNumber, digit) + 1;
    return text.replace(first, text.find_first_not_of(kInNumber, digit) - first,
                        kEdgeCaseNumbers[roll_bits(random) % kEdgeCaseNumbers.size()]);
}

}  // namespace gg::fuzz

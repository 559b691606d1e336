#include "script/from_replay/replay_to_script.hpp"

#include <fmt/format.h>

#include "persistence/save/save.hpp"
#include "platform/files.hpp"
#include "script/from_replay/game_start.hpp"
#include "script/from_replay/script_writer.hpp"
#include "script/json.hpp"
#include "script/tokenize.hpp"
#include "session/replay_player.hpp"
#include "sim/runs/seats.hpp"

namespace gg::script {
namespace {

std::filesystem::path folder_of(const std::filesystem::path& file) {
    return std::filesystem::absolute(file).parent_path();
}

void write_expectation(ScriptWriter& writer, const std::string& path, const Json& value,
                       std::string_view tolerance = {}) {
    const std::optional<std::string> path_word = quote_word(path);
    const std::optional<std::string> value_word =
        quote_word(value.is_string() ? value.get<std::string>() : one_line(value));
    if (path_word && value_word && path.find('[') == std::string::npos)
        writer.write_line(fmt::format("expect {} == {}{}", *path_word, *value_word, tolerance));
}

// The hash is left out, because any change to the data changes it.
void write_expectations(ScriptWriter& writer, const Simulation& simulation, bool is_final) {
    const Json state = state_json(simulation.game(), simulation.context());
    for (const char* const key : {"outcome", "level"}) write_expectation(writer, key, state[key]);
    for (const char* const key : {"stop", "kills", "chests"})
        write_expectation(writer, fmt::format("run.{}", key), state["run"][key]);
    for (std::size_t seat = 0; seat < state["players"].size(); ++seat) {
        const auto expect_key = [&](const char* key, std::string_view tolerance = {}) {
            write_expectation(writer, fmt::format("players.{}.{}", seat, key),
                              state["players"][seat][key], tolerance);
        };
        for (const char* const key : {"hp", "coins", "clips"}) expect_key(key);
        if (!is_final) continue;
        for (const char* const key : {"x", "y"}) expect_key(key, " 0.5");
    }
    if (!is_final) return;
    for (const char* const list : {"enemies", "loot"})
        write_expectation(writer, fmt::format("{}.length", list), state[list].size());
    for (const auto& signal : state["signals"].items())
        write_expectation(writer, "signals." + signal.key(), signal.value());
}

// Another version of the game starts a game differently, so its hash says nothing there.
bool is_from_other_version(const AssetPaths& assets, const std::filesystem::path& replay) {
    ReplayPlayer player(assets, replay);
    player.step();
    return player.approximate();
}

// Follows a replay, and writes what it hears as a script.
class ReplayConverter final : private GameListener {
public:
    ReplayConverter(const AssetPaths& assets, const ConversionOptions& options)
        : options_(&options), where_{options.replay.string()}, player_(assets, options.replay) {
        if (const auto warning = persistence::require_undamaged(player_.records(), where_))
            result_.notes.push_back(*warning);
        player_.loop().add_listener(*this);
    }

    ConvertedReplay convert() {
        write_header();
        write_game_start();
        while (player_.step()) {
            if (writer_.size() > kMaxFileBytes)
                throw InputError(where_, "its script would be larger than the limit of 64 MiB");
        }
        write_result(player_.loop().simulation());
        result_.script = writer_.finish();
        return std::move(result_);
    }

private:
    void after_step(const Simulation& simulation, const Input& input,
                    const Events& events) override {
        writer_.write_input(input, simulation.game(), events, simulation.context().rules);
    }

    // Each level and each game of a replay begins with a snapshot. A jump at any other time only
    // corrects a game that has drifted.
    void on_game_ending(const Simulation& simulation) override { ended_ = simulation; }
    void on_jump(const Simulation& simulation) override { on_game_started(simulation); }
    void on_game_started(const Simulation& simulation) override {
        const std::optional<Simulation> ended = std::exchange(ended_, std::nullopt);
        if (!ended) return;
        if (!is_next_level(*ended, simulation.game())) {
            write_result(*ended);
            write_game_start();
            return;
        }
        writer_.write_line("");
        writer_.write_comment(
            fmt::format("The players enter a map at tick {}.", simulation.game().tick));
        write_expectations(writer_, simulation, false);
    }

    bool is_next_level(const Simulation& ended, const Game& next) const {
        const Game& before = ended.game();
        return next.tick == before.tick && next.seed == before.seed &&
               (ended.next_level() || (player_.approximate() && next.tick > 0));
    }

    void write_header() {
        writer_.write_comment(fmt::format("{}{}.", kConvertedScriptFile.signature.substr(2),
                                          options_->replay.filename().string()));
        const std::vector<std::filesystem::path>& mods = player_.assets().mods;
        for (const std::filesystem::path& mod : mods)
            write_setting(
                "mod",
                std::filesystem::proximate(mod, folder_of(options_->script)).generic_string());
        const std::int32_t recorded_mods = player_.sources().rules->roots - 1;
        if (recorded_mods > std::ssize(mods)) {
            add_note(
                fmt::format("the number of mods in the replay is {}, and in the script {}; name "
                            "each with --mod",
                            recorded_mods, mods.size()));
        }
    }

    void write_result(const Simulation& simulation) {
        writer_.write_line("");
        writer_.write_comment(
            fmt::format("This is how the recorded game stood at tick {}.", simulation.game().tick));
        write_expectations(writer_, simulation, true);
    }

    void write_game_start() {
        const Game& game = player_.game();
        writer_.write_line("");
        const bool is_new =
            is_new_game(game, player_.context()) ||
            (game.tick == 0 && is_from_other_version(player_.assets(), options_->replay));
        if (!is_new) {
            write_load("a recorded game was continued from a save");
        } else if (!game.run.keeps_level) {
            write_new_game(setup_of(game), {});
        } else if (const std::optional<std::filesystem::path> level = find_level_file()) {
            write_new_game(setup_of(game),
                           name_for_level(*level, player_.assets(), folder_of(options_->script)));
        } else {
            write_load(fmt::format("it is not clear which file is {}, and --level would say",
                                   player_.sources().level->file));
        }
        has_written_game_ = true;
    }

    std::optional<std::filesystem::path> find_level_file() const {
        const persistence::LevelSource& recorded = *player_.sources().level;
        const std::filesystem::path& given = options_->level;
        if (given.filename() == std::filesystem::path(recorded.file).filename()) return given;
        std::optional<std::filesystem::path> found =
            find_recorded_level(recorded, player_.assets(),
                                {folder_of(options_->replay), folder_of(options_->script),
                                 std::filesystem::current_path()});
        return found || given.empty() ? found : given;
    }

    void write_new_game(const Setup& setup, const std::string& level) {
        writer_.write_line(fmt::format("seed {}", setup.seed));
        write_setting("difficulty", setup.difficulty);
        if (setup.writ != 0 || has_written_game_)
            writer_.write_line(fmt::format("writ {}", setup.writ));
        if (setup.rivals != 0 || setup.mode == Mode::Arena)
            writer_.write_line(fmt::format("rivals {}", setup.rivals));
        write_party(setup);
        const persistence::Carryover carryover{setup.savings, setup.persistent_pickups};
        if (carryover != persistence::Carryover{} || has_written_game_)
            writer_.write_line("savings " + persistence::json_of(carryover));

        // `level` keeps the mode of the game before it.
        if (setup.mode == Mode::Campaign) {
            write_setting("campaign", setup.campaign);
        } else if (setup.mode != Mode::Level || has_written_game_ || level.empty()) {
            writer_.write_line(fmt::format("mode {}{}", name_in(kModeNames, setup.mode),
                                           setup.stop == 0 ? "" : fmt::format(" {}", setup.stop)));
        }
        if (!level.empty()) write_setting("level", level);
        writer_.begin_game();
        for (PlayerIndex seat = setup.players; seat < setup.players + setup.rivals; ++seat) {
            writer_.select_player(seat);
            writer_.write_line("bot off");
        }
    }

    void write_party(const Setup& setup) {
        // Once there is a game, `player` accepts only its seats and those that `players` asks for.
        if (has_written_game_ && setup.rivals > 0)
            writer_.write_line(fmt::format("players {}", kMaxPlayers));
        if (setup.rivals == 0) writer_.write_line(fmt::format("players {}", setup.players));
        for (PlayerIndex seat = 0; seat < std::ssize(setup.characters); ++seat) {
            if (setup.characters[seat] == kDefaultCharacter && !has_written_game_) continue;
            writer_.select_player(seat);
            write_setting("character", setup.characters[seat]);
        }
        if (setup.rivals > 0) writer_.write_line(fmt::format("players {}", setup.players));
    }

    void write_load(const std::string& reason) {
        std::filesystem::path save = options_->script;
        // `load` looks in the working folder first, where another game's save must not have this
        // name.
        save.replace_filename(fmt::format("{}-{:08x}.save", save.stem().string(),
                                          static_cast<std::uint32_t>(hash_of(player_.game()))));
        result_.saves[save] = persistence::encode_save({player_.game()}, player_.sources(), where_);
        add_note(fmt::format("{}, so the script loads {}, which has its own copy of that level",
                             reason, save.string()));
        writer_.select_player(0);
        write_setting("load", save.filename().string());
        writer_.begin_game();
    }

    void add_note(const std::string& text) {
        result_.notes.push_back(format_diagnostic({options_->script.string()}, text));
    }

    // A replay may come from anyone, so none of its names may break out of its line.
    void write_setting(std::string_view command, const std::string& value) {
        const std::optional<std::string> word = quote_word(value);
        if (!word)
            throw InputError(
                where_, fmt::format("a script cannot name the {} {}", command, one_line(value)));
        writer_.write_line(fmt::format("{} {}", command, *word));
    }

    const ConversionOptions* options_;
    SourceLocation where_;
    ReplayPlayer player_;

    ScriptWriter writer_;
    ConvertedReplay result_;
    std::optional<Simulation> ended_;  // the game as it was before the snapshot that comes next
    bool has_written_game_ = false;
};

}  // namespace

ConvertedReplay convert_replay(const AssetPaths& assets, const ConversionOptions& options) {
    return ReplayConverter(assets, options).convert();
}

}  // namespace gg::script

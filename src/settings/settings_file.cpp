#include "settings/settings_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/limits.hpp"
#include "core/text.hpp"
#include "platform/atomic_file.hpp"
#include "platform/files.hpp"

namespace gg::settings {
namespace {

constexpr std::string_view kModEntry = "mod";
constexpr std::string_view kWritEntry = "writ";
constexpr std::array kTextEntries{std::pair{"name", &Settings::name},
                                  std::pair{"stun_server", &Settings::stun_server}};
constexpr Names<kMaxPlayers> kCharacterEntries{"character.1", "character.2", "character.3",
                                               "character.4"};

std::string binding_entry_name(InputAction action, std::size_t slot) {
    return fmt::format("{}.{}", kSlotNames[slot], name_in(kActionNames, action));
}

std::int32_t parse_option(const Option& option, std::string_view text,
                          const SourceLocation& where) {
    std::vector<std::string_view> names;
    for (const OptionChoice& choice : option.choices) {
        if (choice.name == trim_lower(text)) return choice.value;
        names.push_back(choice.name);
    }
    const std::optional<std::int64_t> number = parse_int(text);
    if (names.empty() && number && *number >= option.min && *number <= option.max)
        return static_cast<std::int32_t>(*number);

    const std::string expected =
        names.empty() ? fmt::format("a whole number from {} to {}", option.min, option.max)
                      : fmt::format("one of {}", fmt::join(names, ", "));
    throw InputError(where, fmt::format("{} is \"{}\"; expected {}", option.name, text, expected));
}

// Parses a binding entry. Returns false if `name` is not the name of a binding.
bool read_binding(Bindings& bindings, std::string_view name, std::string_view text,
                  const SourceLocation& where) {
    for (const InputAction action : all_actions()) {
        for (const Slot slot : kAllSlots) {
            if (binding_entry_name(action, slot) != name) continue;
            const std::optional<Binding> binding = parse_binding(text, slot);
            if (!binding)
                throw InputError(where, fmt::format("{} cannot be bound to \"{}\"", name, text));
            bindings[action][slot] = *binding;
            return true;
        }
    }
    return false;
}

// Parses a choice of the setup screen. Returns false if `name` is not the name of one.
bool read_setup_choice(Settings& settings, std::string_view name, std::string_view text,
                       const SourceLocation& where) {
    if (name == kWritEntry) {
        settings.writ = parse_option(
            {.name = kWritEntry, .topic = {}, .field = &Settings::writ, .max = kMaxDefinitions},
            text, where);
        return true;
    }
    const auto* const entry = std::find(kCharacterEntries.begin(), kCharacterEntries.end(), name);
    if (entry == kCharacterEntries.end()) return false;
    settings.characters[entry - kCharacterEntries.begin()] = trim_lower(text);
    return true;
}

void read_entry(Settings& settings, std::string_view line, const SourceLocation& where) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) throw InputError(where, "expected NAME = VALUE");
    const std::string name = trim_lower(line.substr(0, equals));
    const std::string_view text = trimmed(line.substr(equals + 1));

    for (const Option& option : all_options()) {
        if (option.name != name) continue;
        set_value(settings, option, parse_option(option, text, where));
        return;
    }
    for (const auto& [entry, field] : kTextEntries) {
        if (name != entry) continue;
        settings.*field = text;
        return;
    }
    if (name == kModEntry && !text.empty()) {
        settings.mods.emplace_back(text);
    } else if (!read_setup_choice(settings, name, text, where) &&
               !read_binding(settings.bindings, name, text, where)) {
        throw InputError(where, fmt::format("there is no setting \"{}\"", name));
    }
}

bool is_entry(std::string_view line) {
    return !trimmed(line).empty() && !trimmed(line).starts_with('#');
}

// Returns the name of the line's setting, or an empty string for a comment or a blank line.
std::string entry_name(std::string_view line) {
    return is_entry(line) ? trim_lower(line.substr(0, line.find('='))) : "";
}

// A file that is older than the mark action may have given its default key or button another job.
void drop_conflicting_mark_defaults(Bindings& bindings, std::span<const std::string_view> lines) {
    for (const Slot slot : kAllSlots) {
        const bool is_in_file = std::any_of(lines.begin(), lines.end(), [&](std::string_view line) {
            return entry_name(line) == binding_entry_name(InputAction::Mark, slot);
        });
        Binding& binding = bindings[InputAction::Mark][slot];
        if (!is_in_file && actions_of(bindings, binding).size() > 1) binding = {};
    }
}

// Returns one line for each setting, apart from the mods.
std::vector<std::string> lines_for(const Settings& settings) {
    std::vector<std::string> lines;
    for (const Option& option : all_options()) {
        const std::string value =
            option.choices.empty() ? std::to_string(value_of(settings, option))
                                   : std::string(option.choices[choice_of(settings, option)].name);
        lines.push_back(fmt::format("{} = {}", option.name, value));
    }
    for (const InputAction action : all_actions()) {
        for (const Slot slot : kAllSlots) {
            lines.push_back(fmt::format("{} = {}", binding_entry_name(action, slot),
                                        name_of(settings.bindings[action][slot])));
        }
    }
    for (std::size_t seat = 0; seat < kCharacterEntries.size(); ++seat)
        lines.push_back(fmt::format("{} = {}", kCharacterEntries[seat], settings.characters[seat]));
    lines.push_back(fmt::format("{} = {}", kWritEntry, settings.writ));
    for (const auto& [entry, field] : kTextEntries)
        lines.push_back(fmt::format("{} = {}", entry, settings.*field));
    return lines;
}

void set_line(std::vector<std::string>& lines, const std::string& line) {
    const std::string name = entry_name(line);
    const auto last = std::find_if(lines.rbegin(), lines.rend(), [&](const std::string& candidate) {
        return entry_name(candidate) == name;
    });
    (last == lines.rend() ? lines.emplace_back() : *last) = line;
}

// Applies only the difference between `before` and `after`, so that mods enabled or disabled by
// another running instance stay that way.
void set_mod_lines(std::vector<std::string>& lines, const std::vector<std::string>& before,
                   const std::vector<std::string>& after) {
    const auto remove_line_of = [&](const std::string& mod) {
        return std::erase_if(lines, [&](std::string_view line) {
                   return entry_name(line) == kModEntry &&
                          trimmed(line.substr(line.find('=') + 1)) == mod;
               }) > 0;
    };
    for (const std::string& mod : before) {
        if (std::find(after.begin(), after.end(), mod) == after.end()) remove_line_of(mod);
    }
    for (const std::string& mod : after) {
        if (remove_line_of(mod) || std::find(before.begin(), before.end(), mod) == before.end())
            lines.push_back(fmt::format("{} = {}", kModEntry, mod));
    }
}

}  // namespace

LoadedSettings read_settings(const std::filesystem::path& path) {
    LoadedSettings loaded;
    std::error_code ignored;
    if (!std::filesystem::exists(path, ignored)) return loaded;

    std::string text;
    try {
        text = normalize_text(read_bytes(path));
    } catch (const InputError& error) {
        loaded.errors.emplace_back(error.what());
    }
    SourceLocation where{path.string()};
    const std::vector<std::string_view> lines = split(text, '\n');
    for (const std::string_view line : lines) {
        ++where.line;
        try {
            require_utf8(line, where);
            if (is_entry(line)) read_entry(loaded.settings, line, where);
        } catch (const InputError& error) {
            loaded.errors.emplace_back(error.what());
        }
    }
    drop_conflicting_mark_defaults(loaded.settings.bindings, lines);
    return loaded;
}

void write_settings(const std::filesystem::path& path, const Settings& settings,
                    const Settings& before) {
    const AtomicFileWriter writer(path);
    std::error_code ignored;
    const std::string text =
        std::filesystem::exists(path, ignored) ? normalize_text(read_bytes(path)) : "";
    // Lines cannot be appended to a UTF-16 file, or to one that a crash filled with zeros.
    const bool is_unusable = text.find('\0') != std::string::npos;
    const bool is_new_file = text.empty() || is_unusable;

    std::vector<std::string> lines{"# Grave Goods. Remove a line to get its usual value back."};
    if (!is_new_file) {
        const std::vector<std::string_view> old_lines = split(text, '\n');
        lines.assign(old_lines.begin(), old_lines.end());
        if (lines.back().empty()) lines.pop_back();
    }
    const std::vector<std::string> lines_before = lines_for(before);
    const std::vector<std::string> lines_after = lines_for(settings);
    for (std::size_t index = 0; index < lines_after.size(); ++index) {
        if (is_new_file || lines_after[index] != lines_before[index])
            set_line(lines, lines_after[index]);
    }
    if (is_new_file || settings.mods != before.mods)
        set_mod_lines(lines, is_new_file ? Settings{}.mods : before.mods, settings.mods);

    writer.replace(fmt::format("{}\n", fmt::join(lines, "\n")),
                   is_unusable ? BackupPolicy::KeepAsDamaged : BackupPolicy::Discard);
}

}  // namespace gg::settings

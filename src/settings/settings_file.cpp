#include "settings/settings_file.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "store/atomic_file.hpp"

namespace gg::settings {
namespace {

constexpr std::string_view kModEntry = "mod";

std::string entry_for(Action action, std::size_t slot) {
    return fmt::format("{}.{}", kSlotNames[slot], name_in(kActionNames, action));
}

std::int32_t parse_option(const Option& option, std::string_view text, const Where& where) {
    std::vector<std::string_view> names;
    for (const Option::Choice& choice : option.choices) {
        if (choice.name == folded(text)) return choice.value;
        names.push_back(choice.name);
    }
    const std::optional<std::int64_t> number = parse_whole(text);
    if (names.empty() && number && *number >= option.least && *number <= option.most)
        return static_cast<std::int32_t>(*number);

    const std::string expected =
        names.empty() ? fmt::format("a whole number from {} to {}", option.least, option.most)
                      : fmt::format("one of {}", fmt::join(names, ", "));
    throw InputError(where, fmt::format("{} is \"{}\"; expected {}", option.name, text, expected));
}

// Returns whether the entry is a binding.
bool read_binding(Bindings& bindings, std::string_view name, std::string_view text,
                  const Where& where) {
    for (const Action action : all_actions()) {
        for (const Slot slot : kAllSlots) {
            if (entry_for(action, slot) != name) continue;
            const std::optional<Binding> binding = binding_named(text, slot);
            if (!binding)
                throw InputError(where, fmt::format("{} cannot be bound to \"{}\"", name, text));
            bindings[action][slot] = *binding;
            return true;
        }
    }
    return false;
}

void read_entry(Settings& settings, std::string_view line, const Where& where) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) throw InputError(where, "expected NAME = VALUE");
    const std::string name = folded(line.substr(0, equals));
    const std::string_view text = trimmed(line.substr(equals + 1));

    for (const Option& option : all_options()) {
        if (option.name != name) continue;
        set_value(settings, option, parse_option(option, text, where));
        return;
    }
    if (name == kModEntry && !text.empty()) {
        settings.mods.emplace_back(text);
    } else if (!read_binding(settings.bindings, name, text, where)) {
        throw InputError(where, fmt::format("there is no setting \"{}\"", name));
    }
}

}  // namespace

Reading read_settings(const std::filesystem::path& path) {
    Reading reading;
    std::error_code ignored;
    if (!std::filesystem::exists(path, ignored)) return reading;

    std::string text;
    try {
        text = read_text(path);
    } catch (const InputError& error) {
        reading.faults.emplace_back(error.what());
    }
    Where where{path.string()};
    for (const std::string_view line : split(text, '\n')) {
        ++where.line;
        if (trimmed(line).empty() || trimmed(line).starts_with('#')) continue;
        try {
            read_entry(reading.settings, line, where);
        } catch (const InputError& error) {
            reading.faults.emplace_back(error.what());
        }
    }
    return reading;
}

void write_settings(const std::filesystem::path& path, const Settings& settings) {
    std::string text = "# Grave Goods. Remove a line to get its usual value back.\n";
    for (const Option& option : all_options()) {
        const std::string value =
            option.choices.empty() ? std::to_string(value_of(settings, option))
                                   : std::string(option.choices[choice_of(settings, option)].name);
        text += fmt::format("{} = {}\n", option.name, value);
    }
    for (const Action action : all_actions()) {
        for (const Slot slot : kAllSlots) {
            text += fmt::format("{} = {}\n", entry_for(action, slot),
                                name_of(settings.bindings[action][slot]));
        }
    }
    for (const std::string& mod : settings.mods) text += fmt::format("{} = {}\n", kModEntry, mod);
    store::replace_file(path, text);
}

}  // namespace gg::settings

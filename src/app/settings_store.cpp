#include "app/settings_store.hpp"

#include <utility>

#include "core/error.hpp"

namespace gg::app {

SettingsStore::SettingsStore(std::filesystem::path file)
    : file_(std::move(file)), stored_(settings::read_settings(file_)), current_(stored_.settings) {}

void SettingsStore::set(settings::Settings settings) {
    current_ = std::move(settings);
    has_changed_ = true;
}

void SettingsStore::set_mods(std::vector<std::string> mods) {
    current_.mods = std::move(mods);
    has_changed_ = true;
}

std::optional<std::string> SettingsStore::save() {
    if (!std::exchange(has_changed_, false) || file_.empty()) return std::nullopt;
    try {
        settings::write_settings(file_, current_, stored_.settings);
        stored_.settings = current_;
        return std::nullopt;
    } catch (const InputError& error) {
        return error.what();
    }
}

}  // namespace gg::app
